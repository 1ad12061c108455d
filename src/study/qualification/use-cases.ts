// The paper's eight deterministic use cases (its Table 5), and the lifecycle of its agent study.
import type { Action } from '../../contract/action.ts';
import type { JsonObject } from '../../contract/json.ts';
import type { TransactionStatus } from '../../contract/reply.ts';
import { generateCases } from './coverage.ts';
import { PATTERNS } from './patterns.ts';
import { midpointRecipe, REFERENCE_TASKS } from './recipes.ts';
import * as s from './steps.ts';

export interface UseCase {
  readonly id: string;
  /** Its name in the paper. */
  readonly paper: string;
  readonly world: JsonObject;
  readonly seed: number;
  readonly actions: readonly Action[];
  readonly statuses: readonly TransactionStatus[];
}

function useCase(id: string, paper: string, world: JsonObject, actions: readonly Action[], seed = 0): UseCase {
  return { id, paper, world, seed, actions, statuses: actions.map(() => 'committed') };
}

function onTask(id: string, paper: string, task: string, seed = 0): UseCase {
  return useCase(id, paper, s.taskDocument(task), midpointRecipe(REFERENCE_TASKS[task]), seed);
}

const ACIDITY_WORLD = s.composition(
  'acidity-in-five-actions',
  { phase: { phases: ['aqueous', 'organic'] }, observation: { instruments: ['ph_meter', 'uvvis', 'final_assay'] } },
  {
    budget: 5,
    operations: ['add_solvent', 'add_reagent', 'measure', 'terminate'],
    resources: { sample_volume_L: 0.001, instrument_uses: 3, final_assays: 1 },
  },
);

const RECOVERY_WORLD = s.composition(
  'purification-after-a-false-start',
  {
    reaction: {},
    thermal: { temperature_range_K: [280, 420], duration_range_s: [1, 3600] },
    phase: { phases: ['reactor_liquid', 'aqueous', 'organic'] },
    separation: {},
    observation: { instruments: ['hplc', 'final_assay'] },
  },
  { budget: 20, resources: { sample_volume_L: 0.001, time_s: 3600, instrument_uses: 2, final_assays: 1 } },
);

/** Its first action separates layers that do not exist yet. */
const RECOVERY = useCase('recovery', 'U03/E01', RECOVERY_WORLD, [
  s.KEEP_ORGANIC,
  s.solvent(2, 0.025),
  s.reagent(0.01),
  s.catalyst(1, 0.0002),
  s.heat(370, 1200, 650),
  s.QUENCH,
  s.HPLC,
  s.addPhase('aqueous', 0.015),
  s.extractant(1, 0.0175),
  s.mix(180, 650),
  s.settle(360),
  s.KEEP_ORGANIC,
  s.wash(0.0065),
  s.DRY,
  s.concentrate(600),
  s.transfer(0.8),
  s.HPLC,
  ...s.CLOSE,
]);

export const USE_CASES: readonly UseCase[] = [
  onTask('crystallization', 'U01', 'reaction-to-crystallization'),
  useCase('acidity', 'U02', ACIDITY_WORLD, [s.solvent(0, 0.025), s.reagent(0.01), s.PH, ...s.CLOSE]),
  { ...RECOVERY, statuses: ['rolled_back', ...RECOVERY.statuses.slice(1)] },
  onTask('flow', 'U06-flow', 'flow-reaction-optimization'),
  onTask('electrolysis', 'U06-electro', 'electrochemical-conversion'),
  onTask('distillation', 'U06-distillation', 'reaction-to-distillation'),
  onTask('partition', 'U06-partition', 'partition-discovery'),
  onTask('second-crystallization', 'U06-crystallization', 'reaction-to-crystallization', 1),
];

const AGENT_CARD = {
  operation_attempt_limit: 16,
  vessel_start_limit: 1,
  final_assay_limit: 1,
  nonfinal_instrument_use_limit: 3,
  per_instrument_limits: { gc: 3, hplc: 3 },
  stock_limits: { catalyst_mol: 0.08, reagent_mol: 0.64, solvent_L: 1.28 },
} as const;

/** The first generated distillation world and the 15 actions that the paper's agent chose there. `world` holds the card. */
export const AGENT_LIFECYCLE: UseCase & { readonly resourceCard: JsonObject } = {
  resourceCard: AGENT_CARD,
  ...useCase('agent', 'D.2', { ...generateCases(PATTERNS.distillation)[0].document, resource_card: AGENT_CARD }, [
    s.reagent(0.04),
    s.solvent(2, 0.08),
    s.catalyst(1, 0.002),
    s.heat(375, 1500, 800),
    s.HPLC,
    s.heat(395, 1800, 900),
    s.HPLC,
    s.wait(2400, 900),
    s.QUENCH,
    s.evaporate(345, 600),
    s.distill(365, 1800, 2.5),
    s.collect(0.7),
    s.GC,
    ...s.CLOSE,
  ]),
};
