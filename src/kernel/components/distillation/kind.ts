import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const distillation: ComponentKind = {
  name: 'distillation',
  label: 'Distillation',
  summary: 'Distillation',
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
