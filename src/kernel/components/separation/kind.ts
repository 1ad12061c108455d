import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const separation: ComponentKind = {
  name: 'separation',
  label: 'Separation',
  summary: 'Separation',
  inputs: [{ name: 'phases', accepts: ['phases'], required: true }],
  output: 'material',
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
