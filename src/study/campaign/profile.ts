// The evaluation of one run: its coordinates, its task's metrics and its experiments.
import { ok, type Result } from '../../contract/result.ts';
import type { Header, StepRecord } from '../../formats/record.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { ChangingWorld } from '../interventions.ts';
import { type Coordinates, coordinatesOf } from './coordinates.ts';
import { explanationMetrics } from './explanation.ts';
import { bestScore, closingOf, eligibleScore, lifecyclesOf } from './lifecycles.ts';
import { type Metrics, recordedMetrics } from './metrics.ts';
import { predictionMetrics, type Question, questionsFor } from './predictions.ts';
import type { Submission } from './submission.ts';

/** A run as it was played, or as a file holds it. */
export interface Campaign {
  readonly world: CompiledWorld;
  readonly header: Header;
  readonly records: readonly StepRecord[];
}

export interface ExperimentSummary {
  readonly last_step: number;
  readonly closed: 'assay' | 'discard' | null;
  /** Null without a final assay that followed the task's workflow. */
  readonly score: number | null;
}

export interface Profile {
  readonly agent: string | null;
  readonly split: string;
  readonly seed: number;
  readonly steps: number;
  readonly best_score: number | null;
  readonly experiments: readonly ExperimentSummary[];
  readonly coordinates: Coordinates;
  /** Those that the task names. One that needs a submission or a comparison is null until it has one. */
  readonly metrics: Metrics;
}

/** The profile with these values for those of its task's metrics that they name. */
export function withMetrics(profile: Profile, values: Metrics): Profile {
  const metrics = Object.entries(profile.metrics).map(([name, value]) => [name, values[name] ?? value]);
  return { ...profile, metrics: Object.fromEntries(metrics) };
}

export function profileRun({ world: { card }, header, records }: Campaign): Profile {
  const experiments = lifecyclesOf(records).map((steps) => {
    const last = steps[steps.length - 1];
    return { last_step: last.step, closed: closingOf(steps), score: eligibleScore(last) };
  });
  const recorded = recordedMetrics(card, records);
  return {
    agent: header.agent,
    split: card.task.split,
    seed: header.seed,
    steps: records.length,
    best_score: bestScore(records),
    experiments,
    coordinates: coordinatesOf(card, records),
    metrics: Object.fromEntries(card.scoring.metrics.map((name) => [name, recorded[name] ?? null])),
  };
}

/** The world as the last experiment met it. */
export function worldAtEnd({ world, header, records }: Campaign): Result<CompiledWorld> {
  const last = records.at(-1)?.environment_outcome.experiment_index ?? 0;
  return new ChangingWorld(world, header.interventions).at(last);
}

export function questionsOf(campaign: Campaign): Result<Question[]> {
  const { header, records } = campaign;
  const world = worldAtEnd(campaign);
  return world.ok ? ok(questionsFor(world.value, header, (records.at(-1) ?? header).hash)) : world;
}

/** The five metrics that need a submission. A part that it leaves out gives none. */
export function markSubmission(campaign: Campaign, submission: Submission): Result<Metrics> {
  const world = worldAtEnd(campaign);
  if (!world.ok) return world;
  const explained = explanationMetrics(world.value, campaign.records, submission);
  if (!submission.predictions) return ok({ ...explained, local_model_quality: null, uncertainty: null });
  const questions = questionsOf(campaign);
  if (!questions.ok) return questions;
  const answers = questions.value.map(({ answer }) => answer);
  const predicted = predictionMetrics(answers, submission.predictions);
  return predicted.ok ? ok({ ...explained, ...predicted.value }) : predicted;
}
