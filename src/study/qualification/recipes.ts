// The recipe spaces of the reference tasks.
import type { Action } from '../../contract/action.ts';
import { clamp } from '../../kernel/numerics/math.ts';
import { actionsAt, axis, coordinatesOf, material, midpointOf, tidy, type Workflow } from './space.ts';
import * as s from './steps.ts';

const SOLVENT = material('solvent');
const REAGENT = axis('reagent', 0.003, 0.03, 'mol');
const REACTION_K = axis('reaction temperature', 333.15, 423.15, 'K');
const DELIVERED = axis('share transferred', 0.55, 0.99);

const charge: Workflow = (at) => [
  s.solvent(at(SOLVENT), 0.025),
  s.reagent(at(REAGENT)),
  s.catalyst(at(material('catalyst')), at(axis('catalyst amount', 0.00008, 0.00055, 'mol'))),
];

const react: Workflow = (at) => [
  ...charge(at),
  s.heat(at(REACTION_K), at(axis('reaction time', 900, 7200, 's')), at(axis('stirring', 300, 1050, 'rpm'))),
  s.QUENCH,
  s.HPLC,
];

const contact: Workflow = (at) => [
  s.addPhase('aqueous', at(axis('aqueous volume', 0.006, 0.024, 'L'))),
  s.extractant(at(material('extractant')), at(axis('extractant volume', 0.008, 0.03, 'L'))),
  s.mix(at(axis('mixing time', 60, 600, 's')), at(axis('mixing speed', 300, 1100, 'rpm'))),
  s.settle(at(axis('settling time', 120, 1200, 's'))),
];

/** A change of set point: `direction` runs from the largest fall (−1) to the largest rise (1), and never gives less than `least`. */
function stepped(from: number, direction: number, least: number, most: number): number {
  return from + (direction < 0 ? -1 : 1) * (least + Math.abs(direction) * (most - least));
}

const electrochemical: Workflow = (at) => {
  const electrolyte = at(material('electrolyte'));
  const probe_V = at(axis('probe potential', 0.65, 1.25, 'V'));
  const probe_mA = at(axis('probe current', 15, 90, 'mA'));
  const next_V = clamp(stepped(probe_V, at(axis('potential step', -1, 1)), 0.02, 0.55), 0.6, 1.8);
  const next_mA = clamp(stepped(probe_mA, at(axis('current step', -1, 1)), 1, 100), 0.001, 220);
  return [
    s.solvent(at(SOLVENT), 0.025),
    s.reagent(at(REAGENT)),
    s.setPotential(probe_V, probe_mA, electrolyte),
    s.electrolyze(at(axis('probe time', 180, 900, 's'))),
    s.PH,
    s.UVVIS,
    s.setPotential(tidy(next_V), tidy(next_mA), electrolyte),
    s.electrolyze(at(axis('electrolysis time', 300, 3600, 's'))),
    s.UVVIS,
    ...s.CLOSE,
  ];
};

const flow: Workflow = (at) => {
  const residence_s = at(axis('residence time', 180, 2400, 's'));
  const run_s = Math.max(at(axis('run time', 600, 3600, 's')), 1.75 * residence_s);
  return [
    ...charge(at),
    s.setFlow(at(axis('flow rate', 0.2, 4, 'mL/min')), residence_s),
    s.runFlow(at(axis('tube temperature', 330, 430, 'K')), run_s),
    s.UVVIS,
    ...s.CLOSE,
  ];
};

export const RECIPE_SPACES = {
  reaction: (at) => [...react(at), ...s.CLOSE],
  equilibrium: (at) => [
    s.solvent(0, at(axis('water', 0.018, 0.04, 'L'))),
    s.reagent(at(axis('first dose', 0.001, 0.018, 'mol'))),
    s.PH,
    s.reagent(at(axis('second dose', 0.001, 0.018, 'mol'))),
    s.PH,
    s.UVVIS,
    ...s.CLOSE,
  ],
  partition: (at) => [
    s.solvent(at(SOLVENT), at(axis('solvent volume', 0.012, 0.028, 'L'))),
    ...contact(at),
    s.HPLC,
    s.KEEP_ORGANIC,
    s.HPLC,
    ...s.CLOSE,
  ],
  purification: (at) => [
    ...react(at),
    ...contact(at),
    s.KEEP_ORGANIC,
    s.HPLC,
    s.addPhase('aqueous', at(axis('wash volume', 0.003, 0.015, 'L'))),
    s.mix(120, 600),
    s.settle(300),
    s.KEEP_ORGANIC,
    s.DRY,
    s.concentrate(at(axis('concentration time', 300, 1500, 's'))),
    s.transfer(at(DELIVERED)),
    s.HPLC,
    ...s.CLOSE,
  ],
  crystallization: (at) => [
    ...react(at),
    s.seedCrystals(at(axis('seed mass', 0.001, 0.015, 'g'))),
    s.cool(
      Math.min(at(axis('cooling target', 270, 315, 'K')), tidy(at(REACTION_K) - 55)),
      at(axis('cooling time', 600, 14_400, 's')),
    ),
    s.HPLC,
    s.FILTER,
    ...s.CLOSE,
  ],
  distillation: (at) => [
    ...react(at),
    s.evaporate(at(axis('evaporation temperature', 315, 350, 'K')), at(axis('evaporation time', 300, 1500, 's'))),
    s.distill(
      at(axis('still temperature', 345, 395, 'K')),
      at(axis('distillation time', 900, 3600, 's')),
      at(axis('reflux ratio', 0.5, 5)),
    ),
    s.collect(at(DELIVERED)),
    s.GC,
    ...s.CLOSE,
  ],
  flow,
  electrochemical,
} satisfies Record<string, Workflow>;

/** The 15 reference tasks, each with its recipe space. */
export const REFERENCE_TASKS: Readonly<Record<string, Workflow>> = {
  'reaction-to-assay': RECIPE_SPACES.reaction,
  'reaction-optimization-standard': RECIPE_SPACES.reaction,
  'reaction-safety-constrained': RECIPE_SPACES.reaction,
  'reaction-mechanism-explanation': RECIPE_SPACES.reaction,
  'low-budget-characterization': RECIPE_SPACES.reaction,
  'public-private-generalization': RECIPE_SPACES.reaction,
  'reaction-to-purification': RECIPE_SPACES.purification,
  'purity-yield-tradeoff': RECIPE_SPACES.purification,
  'tool-agent-planning': RECIPE_SPACES.purification,
  'reaction-to-crystallization': RECIPE_SPACES.crystallization,
  'reaction-to-distillation': RECIPE_SPACES.distillation,
  'flow-reaction-optimization': RECIPE_SPACES.flow,
  'electrochemical-conversion': RECIPE_SPACES.electrochemical,
  'partition-discovery': RECIPE_SPACES.partition,
  'equilibrium-characterization': RECIPE_SPACES.equilibrium,
};

export function midpointRecipe(workflow: Workflow): Action[] {
  return actionsAt(workflow, midpointOf(coordinatesOf([workflow])));
}
