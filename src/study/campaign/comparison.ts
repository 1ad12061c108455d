// Many runs side by side: means over seeds, and the two metrics that compare splits.
import { uniformStream } from '../../kernel/numerics/noise.ts';
import { type Estimate, estimate, meanOf, present } from '../statistics.ts';
import type { Metrics } from './metrics.ts';
import type { Profile } from './profile.ts';

export const PUBLIC_SPLIT = 'public-test';
export const PRIVATE_SPLIT = 'private-eval';

export interface GroupSummary {
  readonly runs: number;
  readonly best_score: Estimate | null;
  /** The best score so far after each number of actions. */
  readonly curve: { readonly steps: readonly number[]; readonly best: readonly (Estimate | null)[] };
  readonly coordinates: Readonly<Record<string, Estimate | null>>;
  readonly metrics: Readonly<Record<string, Estimate | null>>;
}

const CURVE_POINTS = 200;
const RESAMPLES = 1000;

/** A run that has no eligible assay yet has achieved 0. */
export function bestBy({ experiments }: Profile, step: number): number {
  return experiments.reduce((best, { last_step, score }) => (last_step <= step ? Math.max(best, score ?? 0) : best), 0);
}

function bestOfRun(profile: Profile): number {
  return profile.best_score ?? 0;
}

function estimates(rows: readonly Metrics[]): Record<string, Estimate | null> {
  return Object.fromEntries(
    Object.keys(rows[0] ?? {}).map((name) => [name, estimate(rows.map((row) => row[name] ?? null))]),
  );
}

export function summarizeGroup(profiles: readonly Profile[], budget: number): GroupSummary {
  const points = Math.min(budget, CURVE_POINTS);
  const steps = Array.from({ length: points + 1 }, (_, i) => Math.round((budget * i) / points));
  return {
    runs: profiles.length,
    best_score: estimate(profiles.map(bestOfRun)),
    curve: { steps, best: steps.map((step) => estimate(profiles.map((profile) => bestBy(profile, step)))) },
    coordinates: estimates(profiles.map(({ coordinates }) => coordinates)),
    metrics: estimates(profiles.map(({ metrics }) => metrics)),
  };
}

/** The mean over shared seeds of the first group's best score less the second's. */
export function pairedMargin(first: readonly Profile[], second: readonly Profile[]): Estimate | null {
  const others = new Map(second.map((profile) => [profile.seed, bestOfRun(profile)]));
  return estimate(first.map((run) => (others.has(run.seed) ? bestOfRun(run) - (others.get(run.seed) ?? 0) : null)));
}

/** One method's best scores on the public splits and on the private one. */
type Scores = readonly [open: readonly number[], held: readonly number[]];

function scoresByMethod(profiles: readonly Profile[]): Scores[] {
  const methods = [...new Set(profiles.map(({ agent }) => agent))].sort();
  return methods.flatMap((method) => {
    const [open, held] = [false, true].map((isPrivate) =>
      profiles
        .filter(({ agent, split }) => agent === method && (split === PRIVATE_SPLIT) === isPrivate)
        .sort((a, b) => a.seed - b.seed)
        .map(bestOfRun),
    );
    return open.length > 0 && held.length > 0 ? [[open, held] as const] : [];
  });
}

/** The share of pairs of methods that both splits put in the same order, in one resampling of the runs. */
function resampledAgreement(methods: readonly Scores[], uniform: () => number): number | null {
  const resampled = (scores: readonly number[]): number =>
    meanOf(scores.map(() => scores[Math.floor(uniform() * scores.length)])) ?? 0;
  const means = methods.map((method) => method.map(resampled));
  const pairs = means.flatMap((a, i) =>
    means.slice(i + 1).map((b) => Math.sign(a[0] - b[0]) === Math.sign(a[1] - b[1])),
  );
  return meanOf(pairs.map(Number));
}

/** The gap needs a method that ran on both splits, and the rank confidence needs two. */
export function splitMetrics(profiles: readonly Profile[]): Metrics {
  const methods = scoresByMethod(profiles);
  const uniform = uniformStream(['bootstrap']);
  return {
    public_private_gap: meanOf(methods.map(([open, held]) => Math.abs((meanOf(open) ?? 0) - (meanOf(held) ?? 0)))),
    rank_confidence: meanOf(present(Array.from({ length: RESAMPLES }, () => resampledAgreement(methods, uniform)))),
  };
}
