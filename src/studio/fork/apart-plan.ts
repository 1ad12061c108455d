// What Tell apart is asked, and what it keeps of the answer.
import type { Change, RunSpec, Separation } from '../../worker/forks.ts';

export interface ApartPlan {
  readonly spec: RunSpec;
  readonly change: Change;
  /** The name of the present protocol. */
  readonly source: string;
}

export interface ApartResult {
  readonly plan: ApartPlan;
  readonly separation: Separation;
  /** The best protocol in words. */
  readonly steps: readonly { readonly name: string; readonly values: string }[];
  /** The instruments' labels, by name. */
  readonly instruments: Readonly<Record<string, string>>;
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function isInUse({ separation }: ApartResult, { spec }: ApartPlan): boolean {
  return same(separation.best?.actions, spec.actions);
}

/** What has changed since the search, if anything has. To take up its own protocol is no change. */
export function staleness(result: ApartResult, now: ApartPlan): string | null {
  const { spec, change } = result.plan;
  if (spec.worldText !== now.spec.worldText) return 'The parent has been edited';
  if (!same([change.path, change.value], [now.change.path, now.change.value])) return 'The child has changed';
  if (spec.seed !== now.spec.seed) return 'The seed has changed';
  return same(spec.actions, now.spec.actions) || isInUse(result, now) ? null : 'The actions have changed';
}
