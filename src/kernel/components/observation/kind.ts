import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const observation: ComponentKind = {
  name: 'observation',
  label: 'Observation',
  summary: 'Observation',
  inputs: [{ name: 'sample', accepts: ['material', 'phases'], required: true, many: true }],
  output: null,
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
