// Process-time policies (the paper's A.2): derived from the workflows that they must admit, and checked as written.
import type * as z from 'zod';
import type { Action } from '../../contract/action.ts';
import type { JsonPath } from '../../contract/json.ts';
import { sum } from '../numerics/math.ts';
import type { Report } from './report.ts';
import { POLICY_VERSION, type policySchema } from './sections.ts';

export const RESOURCES = ['task', 'resources'];

export type Tally = Readonly<Record<string, number>>;

export type TimePolicy = z.output<typeof policySchema>;

export interface PolicyPlan {
  readonly policy_id: string;
  readonly pattern_id: string;
  /** With each duration at its longest. */
  readonly workflows: readonly (readonly Action[])[];
  /** The time reserved for each use of an operation that has no duration field. */
  readonly implicit_s: Tally;
  /** How often each operation may be used beyond its workflow. */
  readonly repeats: Tally;
}

/** The greatest figure of each operation over the workflows, where that is above zero. */
export function mostIn(workflows: PolicyPlan['workflows'], figure: (uses: readonly Action[]) => number): Tally {
  const operations = new Set(workflows.flat().map(({ operation }) => operation));
  const entries = [...operations].map((name) => {
    const figures = workflows.map((actions) => figure(actions.filter(({ operation }) => operation === name)));
    return [name, Math.max(...figures)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value > 0));
}

/** The limit is the longest workflow's timed steps, plus its reserve, plus each repeat at its longest. */
export function timePolicy({ policy_id, pattern_id, workflows, implicit_s, repeats }: PolicyPlan): TimePolicy {
  const timed = (action: Action): number => Number(action.duration_s ?? 0);
  const taken = (action: Action): number => Number(action.duration_s ?? implicit_s[action.operation] ?? 0);
  const longest = workflows.reduce((best, next) => (sum(next.map(taken)) > sum(best.map(taken)) ? next : best));
  const required = mostIn(workflows, (uses) => uses.length);
  const reference_s = mostIn(workflows, (uses) => uses.reduce((most, use) => Math.max(most, taken(use)), 0));
  const required_s = sum(longest.map(taken));
  const timed_s = sum(longest.map(timed));
  const repeat_s = sum(Object.entries(repeats).map(([name, count]) => count * (reference_s[name] ?? 0)));
  return {
    schema_version: POLICY_VERSION,
    policy_id,
    pattern_id,
    timed_stage_max_s: timed_s,
    implicit_stage_reserve_s: required_s - timed_s,
    required_stage_max_s: required_s,
    repeat_allowance_s: repeat_s,
    process_time_limit_s: required_s + repeat_s,
    implicit_operation_allowance_s: implicit_s,
    required_operation_counts: required,
    additional_repeat_limits: repeats,
    operation_repeat_limits: Object.fromEntries(
      Object.entries(required).map(([name, count]) => [name, count + (repeats[name] ?? 0)]),
    ),
    operation_reference_max_s: reference_s,
  };
}

export function checkPolicy(report: Report, policy: TimePolicy, time_s: number | null | undefined): void {
  const inPolicy = (key: string): JsonPath => [...RESOURCES, 'process_time_policy', key];
  const sums: [JsonPath, number | null | undefined, number, string][] = [
    [
      inPolicy('required_stage_max_s'),
      policy.required_stage_max_s,
      policy.timed_stage_max_s + policy.implicit_stage_reserve_s,
      'timed_stage_max_s + implicit_stage_reserve_s',
    ],
    [
      inPolicy('process_time_limit_s'),
      policy.process_time_limit_s,
      policy.required_stage_max_s + policy.repeat_allowance_s,
      'required_stage_max_s + repeat_allowance_s',
    ],
    [[...RESOURCES, 'time_s'], time_s, policy.process_time_limit_s, "the policy's process_time_limit_s"],
  ];
  for (const [at, given, value, formula] of sums) {
    if (typeof given === 'number' && Math.abs(given - value) <= 1e-6) continue;
    const fix = { title: `Set it to ${value}`, edits: [{ at, value }] };
    report.error({
      code: 'invalid_parameter',
      at,
      message: `${at.at(-1)} must equal ${formula}, which is ${value} s.`,
      fix,
    });
  }
}
