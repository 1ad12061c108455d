// Held-out recipes whose scores an agent is asked to predict, and the marking of its answers.
import type { Action, Field } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import { scoreOf } from '../../contract/score.ts';
import { instantiate, type Scenario } from '../../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { clamp, sum } from '../../kernel/numerics/math.ts';
import { uniformStream } from '../../kernel/numerics/noise.ts';
import { outcomesOf } from '../lean.ts';
import type { Seeding } from '../run.ts';
import type { Metrics } from './metrics.ts';
import type { Submission } from './submission.ts';

export interface Question {
  readonly actions: readonly Action[];
  /** The score of the recipe without measurement noise. It is private. */
  readonly answer: number;
}

const QUESTIONS = 8;
const DRAWS = 80;
/** The share of outcomes that a submitted interval may miss. */
const ALPHA = 0.1;

/** Any material, a temperature within 25 K, and any other number from half to one and a half times its own. */
function variedValue(field: Field, value: Json, unit: number): Json {
  if (field.type === 'choice' && field.synonyms) return field.choices[Math.floor(unit * field.choices.length)].label;
  if (field.type !== 'number') return value;
  const moved = Number(value) + (unit - 0.5) * (field.unit === 'K' ? 50 : Number(value));
  return clamp(Number(moved.toPrecision(3)), field.min, field.max);
}

function variedOutline({ card }: CompiledWorld, uniform: () => number): Action[] {
  return card.task.outline.map((action) => {
    const fields = Object.entries(card.operations.find(({ name }) => name === action.operation)?.fields ?? {});
    const given = fields.filter(([name]) => name in action);
    const values = given.map(([name, field]) => [name, variedValue(field, action[name], uniform())]);
    return { ...action, ...Object.fromEntries(values) };
  });
}

/** The score without measurement noise. Undefined unless every action commits, and the last is a final assay. */
function trueScore(scenario: Scenario, actions: readonly Action[]): number | undefined {
  const outcomes = [...outcomesOf(scenario, actions)];
  const { closed, candidate, observation } = outcomes[outcomes.length - 1];
  if (closed !== 'assay' || outcomes.some(({ rollbackReason }) => rollbackReason)) return undefined;
  const readings = Object.entries(candidate?.measurement?.readings ?? {});
  const truth = readings.map(([channel, { true_value }]) => [channel, true_value]);
  return scoreOf(scenario.card.scoring, { ...observation, ...Object.fromEntries(truth) });
}

/** They are drawn from the end of the run's hash chain, so no agent can have run them during the campaign. */
export function questionsFor(world: CompiledWorld, { seed = 0, seeds }: Seeding, chain: string): Question[] {
  const scenario = instantiate(world, seed, seeds);
  const uniform = uniformStream(['questions', chain]);
  const questions: Question[] = [];
  for (let i = 0; i < DRAWS && questions.length < QUESTIONS; i++) {
    const actions = variedOutline(world, uniform);
    const answer = trueScore(scenario, actions);
    if (answer !== undefined) questions.push({ actions, answer });
  }
  return questions;
}

export function predictionMetrics(
  answers: readonly number[],
  predictions: NonNullable<Submission['predictions']>,
): Result<Metrics> {
  if (answers.length === 0) return fail("This run has no questions to predict, as its world's outline does not run.");
  const inOrder = [...predictions].sort((a, b) => a.question - b.question);
  if (inOrder.length !== answers.length || inOrder.some(({ question }, i) => question !== i + 1))
    return fail(`The predictions must answer each of the questions 1 to ${answers.length} once.`);
  const squares = inOrder.map(({ score }, i) => (score - answers[i]) * (score - answers[i]));
  // The interval score of Gneiting and Raftery: the width, and 2/α times any distance by which it misses.
  const intervals = inOrder.map(
    ({ low, high }, i) => high - low + (2 / ALPHA) * Math.max(0, low - answers[i], answers[i] - high),
  );
  return ok({
    local_model_quality: 1 - Math.sqrt(sum(squares) / answers.length),
    uncertainty: 1 / (1 + sum(intervals) / answers.length),
  });
}
