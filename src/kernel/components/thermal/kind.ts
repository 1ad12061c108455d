import type { ComponentKind } from '../../model/kind.ts';
import { group } from '../../model/schema.ts';

export const thermal: ComponentKind = {
  name: 'thermal',
  label: 'Thermal',
  summary: 'Thermal',
  inputs: [],
  output: 'heat',
  parameters: group({}),
  laws: group({}),
  initialState: null,
  operations: [],
  outline: [],
};
