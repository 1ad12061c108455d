import type { ComponentKind } from '../../model/kind.ts';
import { durationField, LONGEST_STEP_S } from '../../model/operation.ts';
import { display } from './display.ts';
import { waitingFeed } from './feed.ts';
import { type Laws, laws, type Parameters, parameters, type State } from './laws.ts';
import { runFlowUpTo, setFlowRate } from './operations.ts';
import { rigFor } from './rig.ts';

export const continuousFlow: ComponentKind<Parameters, Laws, State> = {
  name: 'continuous_flow',
  label: 'Continuous flow',
  summary: 'A plug-flow tube with its own heated wall: residence time, hot spots and pressure drop.',
  inputs: [{ name: 'material', accepts: ['material'], required: false }],
  output: 'material',
  parameters,
  laws,
  lawFamilies: { '*': 'equipment', solvents: 'constitutive_law' },
  usesHeatCapacity: true,
  initialState: { setting: null, run: null },
  operations: [setFlowRate, runFlowUpTo(durationField(1800).max)],
  onShelf: () => ({ operations: [setFlowRate, runFlowUpTo(LONGEST_STEP_S)] }),
  outline: [{ operation: 'set_flow_rate' }, { operation: 'run_flow' }],
  requires: ['set_flow_rate', 'run_flow'],
  delivers: 'run_flow',
  workflow: [['set_flow_rate'], ['run_flow']],
  channels: [
    {
      name: 'flow_conversion',
      meaning: 'The share of the reactant that was converted between inlet and outlet on the last flow run.',
      noise: { uvvis: 0.04, final_assay: 0.012 },
      read: ({ state }) => state.run?.conversion ?? 0,
    },
  ],
  scores: [
    {
      family: 'continuous_flow',
      rank: 5,
      chosenBy: ['flow_conversion'],
      weights: { flow_conversion: 0.4, yield: 0.3, selectivity: 0.2, cost: -0.04, safety_risk: -0.06 },
    },
  ],
  narrows: (given) => ({
    'set_flow_rate.flow_rate_mL_min': given.flow_rate_range_mL_min,
    'set_flow_rate.residence_time_s': given.residence_time_range_s,
    'run_flow.target_temperature_K': given.temperature_range_K,
  }),
  minimum: ({ parameters: given }) => ({ actions: 2, time_s: given.residence_time_range_s?.[0] ?? 1 }),
  hottest: ({ run }) => run?.T_max_K,
  process: waitingFeed,
  display: (context) => display(context, rigFor),
};
