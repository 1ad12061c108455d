// A parent, a child that differs in one law, and an unknown that is one of the two.

import { fail, ok, type Result } from '../../contract/result.ts';
import type { QuestionOf } from '../../formats/lesson-schema.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { Reading } from '../../kernel/model/operation.ts';
import { ratio, sum } from '../../kernel/numerics/math.ts';
import { type NoiseKey, uniformStream } from '../../kernel/numerics/noise.ts';
import { withChange } from '../fork/change.ts';
import { intervened } from '../interventions.ts';
import { type Run, runActions } from '../run.ts';
import { type Answer, type PlannedExperiment, rounded, type Verdict } from './answer.ts';

/** Two worlds this many noise deviations apart are mistaken for each other about once in forty readings. */
export const TELLING_GAP = 4;
/** An instrument that has no noise is taken to read this finely. */
const FINEST_SD = 1e-6;
const SEEDS = 1e9;

export type Relative = 'parent' | 'child';
export type Relatives = Readonly<Record<Relative, CompiledWorld>>;

export interface Discrimination {
  /** The noise-free value in each world, and what the unknown read. */
  readonly parent: number;
  readonly child: number;
  readonly unknown: number;
  readonly sd: number;
  /** The distance from parent to child, in noise deviations. */
  readonly gap: number;
  readonly tells: boolean;
}

export interface ExperimentResult extends PlannedExperiment {
  /** Null if the protocol did not read the channel. */
  readonly discrimination: Discrimination | null;
  /** The steps that did not commit on the unknown. */
  readonly failures: readonly string[];
}

export interface IdentifyTurn {
  readonly kind: 'identify';
  readonly question: QuestionOf<'identify'>;
  readonly results: readonly ExperimentResult[];
  readonly tellingGap: number;
  /** Null until the student has answered. */
  readonly truth: Relative | null;
  readonly verdict: Verdict | null;
}

/** The seed is kept from varying the laws, so that each experiment can have a seed, and so noise, of its own. */
export function relativesOf(world: CompiledWorld, { law, value }: QuestionOf<'identify'>): Result<Relatives> {
  const steady = withChange(world, { path: 'instance.spread', value: 0 });
  if (!steady.ok) return steady;
  const child = intervened(steady.value, [{ experiment: 0, path: law, value }]);
  if (!child.ok) return child;
  if (child.value.worldId === steady.value.worldId) return fail('The parent has this value already.');
  if (child.value.contractId !== steady.value.contractId) return fail('This value changes the public contract.');
  return ok({ parent: steady.value, child: child.value });
}

export function lastReading({ records }: Run, channel: string): Reading | undefined {
  return records.flatMap(({ environment_outcome: { readings } }) => readings?.[channel] ?? []).at(-1);
}

/** Which world is the unknown, and the seed of each experiment on it. */
export function drawUnknown(key: NoiseKey, count: number): { readonly hidden: Relative; readonly seeds: number[] } {
  const uniform = uniformStream(key);
  const hidden = uniform() < 0.5 ? 'parent' : 'child';
  return { hidden, seeds: Array.from({ length: count }, () => Math.floor(uniform() * SEEDS)) };
}

function discriminate(runs: Readonly<Record<Relative, Run>>, hidden: Relative, channel: string): Discrimination | null {
  const [parent, child] = [lastReading(runs.parent, channel), lastReading(runs.child, channel)];
  if (!parent || !child) return null;
  const sd = Math.max(parent.sd, child.sd, FINEST_SD);
  const gap = ratio(Math.abs(parent.true_value - child.true_value), sd);
  const unknown = { parent, child }[hidden].reading;
  return { parent: parent.true_value, child: child.true_value, unknown, sd, gap, tells: gap >= TELLING_GAP };
}

function failuresOf({ records }: Run): string[] {
  return records.flatMap(({ step, environment_outcome: { receipt } }) =>
    receipt.stopped_by ? `Step ${step} did not commit. ${receipt.stopped_by.reason}` : [],
  );
}

/** Independent experiments add their gaps in quadrature, so repeats of a weak one count. */
function judge(named: string, hidden: Relative, results: readonly ExperimentResult[]): Verdict {
  const gap = Math.sqrt(
    sum(results.map(({ discrimination }) => (discrimination ? discrimination.gap * discrimination.gap : 0))),
  );
  const supported = gap >= TELLING_GAP;
  const apart = `Your experiments set the two worlds ${rounded(Math.round(10 * gap) / 10)} noise deviations apart`;
  const evidence = `The unknown was the ${hidden}. ${apart}${supported ? '.' : `, and telling them apart takes ${TELLING_GAP}.`}`;
  if (named !== hidden) return { right: false, headline: `Not the ${named}`, evidence };
  return { right: supported, headline: supported ? `Yes, the ${hidden}` : 'A lucky guess', evidence };
}

export function playIdentify(
  relatives: Relatives,
  question: QuestionOf<'identify'>,
  { picked, trials = [] }: Answer,
  key: NoiseKey,
): IdentifyTurn {
  const allowed = trials.slice(0, question.experiments);
  const { hidden, seeds } = drawUnknown(key, allowed.length);
  const results = allowed.map((experiment, index): ExperimentResult => {
    const runOn = (world: CompiledWorld): Run => runActions(world, experiment.protocol, { seed: seeds[index] });
    const runs = { parent: runOn(relatives.parent), child: runOn(relatives.child) };
    return {
      ...experiment,
      discrimination: discriminate(runs, hidden, question.channel),
      failures: failuresOf(runs[hidden]),
    };
  });
  return {
    kind: question.kind,
    question,
    results,
    tellingGap: TELLING_GAP,
    truth: picked ? hidden : null,
    verdict: picked ? judge(picked[0], hidden, results) : null,
  };
}
