import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const crystallization: ComponentKind = {
  name: 'crystallization',
  label: 'Crystallization',
  summary: 'Crystallization',
  inputs: [
    { name: 'material', accepts: ['material'], required: true },
    { name: 'heat', accepts: ['heat'], required: true },
  ],
  output: 'material',
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
