// What the paper's process-time policies allow beyond their workflows.

import type { Action } from '../../contract/action.ts';
import { mostIn, type Tally, type TimePolicy, timePolicy } from '../../kernel/compiler/time-policy.ts';

/** The time reserved for operations that have no duration field. */
export const ALLOWANCE_S: Tally = {
  collect_fraction: 60,
  filter_crystals: 60,
  quench: 120,
  separate_phase: 60,
  transfer: 60,
};

export interface Allowances {
  /** Operations that may be repeated once beyond their workflow. */
  readonly repeats: readonly string[];
  /** All measurements, the final assay included. */
  readonly measurements: number;
  readonly implicit_s?: Tally;
}

/** Give durations at their maxima. */
export function derivePolicy(
  id: string,
  workflows: readonly (readonly Action[])[],
  { repeats, measurements, implicit_s = ALLOWANCE_S }: Allowances,
): TimePolicy {
  const measure = Math.max(0, measurements - mostIn(workflows, (uses) => uses.length).measure);
  return timePolicy({
    policy_id: `${id}-process-time`,
    pattern_id: id,
    workflows,
    implicit_s,
    repeats: { ...Object.fromEntries(repeats.map((name) => [name, 1])), measure },
  });
}
