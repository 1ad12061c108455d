import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const phase: ComponentKind = {
  name: 'phase',
  label: 'Phase',
  summary: 'Phase',
  inputs: [
    { name: 'material', accepts: ['material'], required: false },
    { name: 'heat', accepts: ['heat'], required: false },
  ],
  output: 'phases',
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
