// Process-time policies, derived from the workflows that they must admit (the paper's A.2).
import type { Action } from '../../contract/action.ts';
import type { JsonObject } from '../../contract/json.ts';
import { POLICY_VERSION } from '../../kernel/compiler/sections.ts';
import { sum } from '../../kernel/numerics/math.ts';

type Tally = Readonly<Record<string, number>>;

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

/** The limit is the longest workflow's timed steps, plus its reserve, plus the repeats. Give durations at their maxima. */
export function derivePolicy(
  id: string,
  workflows: readonly (readonly Action[])[],
  { repeats, measurements, implicit_s = ALLOWANCE_S }: Allowances,
): JsonObject & { readonly process_time_limit_s: number } {
  const timed = (action: Action): number => Number(action.duration_s ?? 0);
  const taken = (action: Action): number => Number(action.duration_s ?? implicit_s[action.operation] ?? 0);
  const longest = workflows.reduce((best, next) => (sum(next.map(taken)) > sum(best.map(taken)) ? next : best));
  const most = (of: (uses: readonly Action[]) => number): Record<string, number> => {
    const operations = new Set(workflows.flat().map(({ operation }) => operation));
    const entries = [...operations].map((name) => {
      const values = workflows.map((actions) => of(actions.filter(({ operation }) => operation === name)));
      return [name, Math.max(...values)] as const;
    });
    return Object.fromEntries(entries.filter(([, value]) => value > 0));
  };
  const required = most((uses) => uses.length);
  const reference_s = most((uses) => Math.max(0, ...uses.map(taken)));
  const extra: Tally = {
    ...Object.fromEntries(repeats.map((name) => [name, 1])),
    measure: Math.max(0, measurements - required.measure),
  };
  const required_s = sum(longest.map(taken));
  const timed_s = sum(longest.map(timed));
  const repeat_s = sum(repeats.map((name) => reference_s[name] ?? 0));
  return {
    schema_version: POLICY_VERSION,
    policy_id: `${id}-process-time`,
    pattern_id: id,
    timed_stage_max_s: timed_s,
    implicit_stage_reserve_s: required_s - timed_s,
    required_stage_max_s: required_s,
    repeat_allowance_s: repeat_s,
    process_time_limit_s: required_s + repeat_s,
    implicit_operation_allowance_s: implicit_s,
    required_operation_counts: required,
    additional_repeat_limits: extra,
    operation_repeat_limits: Object.fromEntries(
      Object.entries(required).map(([name, count]) => [name, count + (extra[name] ?? 0)]),
    ),
    operation_reference_max_s: reference_s,
  };
}
