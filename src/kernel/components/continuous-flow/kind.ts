import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const continuousFlow: ComponentKind = {
  name: 'continuous_flow',
  label: 'Continuous flow',
  summary: 'Continuous flow',
  inputs: [{ name: 'material', accepts: ['material'], required: true }],
  output: 'material',
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
