import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const reaction: ComponentKind = {
  name: 'reaction',
  label: 'Reaction',
  summary: 'Reaction',
  inputs: [{ name: 'heat', accepts: ['heat'], required: false }],
  output: 'material',
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
