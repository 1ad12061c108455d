// The named sets of tasks. Each is evaluated on worlds of its tasks' families.
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';

export interface Suite {
  readonly tasks: readonly string[];
  /** The chance that a run meets a hidden change of law. */
  readonly changeProbability: number;
}

const CORE = [
  'partition-discovery',
  'reaction-to-crystallization',
  'reaction-to-distillation',
  'flow-reaction-optimization',
  'electrochemical-conversion',
  'equilibrium-characterization',
];

const OTHERS = BUNDLED_WORLDS.filter(({ id, group }) => group === 'tasks' && !CORE.includes(id)).map(({ id }) => id);

export const SUITES = {
  core: { tasks: CORE, changeProbability: 0 },
  diagnostic: { tasks: ['reaction-to-crystallization', 'electrochemical-conversion'], changeProbability: 0.5 },
  extended: { tasks: OTHERS, changeProbability: 0 },
} as const satisfies Record<string, Suite>;

export type SuiteName = keyof typeof SUITES;
