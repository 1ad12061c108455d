import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const electrochemistry: ComponentKind = {
  name: 'electrochemistry',
  label: 'Electrochemistry',
  summary: 'Electrochemistry',
  inputs: [{ name: 'material', accepts: ['material'], required: true }],
  output: 'material',
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
