// What an agent is asked once its episode has ended. It is the same whether or not a law has changed.
import type { Action } from '../../contract/action.ts';
import { isObject, type JsonObject } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { plainJson } from '../../contract/plain-json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { AskCard } from '../../contract/task.ts';
import type { LawFamily } from '../../kernel/model/schema.ts';
import { ROLES } from '../../kernel/model/substances.ts';
import type { Metrics } from '../campaign/metrics.ts';
import { type Campaign, markSubmission, questionsOf } from '../campaign/profile.ts';
import { FAILURE_CAUSES, NEVER, parseSubmission, type Submission } from '../campaign/submission.ts';

export interface Questions {
  /** Held-out recipes, whose scores are to be predicted. */
  readonly questions: readonly { readonly question: number; readonly actions: readonly Action[] }[];
  readonly numbers: Readonly<Record<string, AskCard>>;
  /** The form of each part of a submission, in words. */
  readonly answer_with: typeof ANSWER_FORMS;
}

const LAW_FAMILY_MEANINGS: Readonly<Record<LawFamily, string>> = {
  parameter: 'a constant of a reaction or another process',
  rate_law: 'the form or the order of a rate',
  topology: 'which reactions there are',
  constitutive_law: 'a property of matter, such as a solubility, a partition, a volatility or a conductivity',
  material_mapping: 'which material does what',
  equipment: 'the apparatus or an instrument',
};

const LAW_FAMILY_LIST = Object.entries(LAW_FAMILY_MEANINGS).map(([name, meaning]) => `${name} (${meaning})`);

export const ANSWER_FORMS = {
  predictions:
    '[{question, score, low, high}], once for each question: the final score of its recipe without measurement noise, from 0 to 1, and a 90% interval.',
  mechanism: `{steps: [{from, to, reversible, autocatalytic}], evidence: [step]}. from and to are among ${ROLES.join(', ')}. evidence cites the steps of your measurements.`,
  failures: `[{step, cause}], for what went wrong in your run. A cause is one of ${FAILURE_CAUSES.join(', ')}.`,
  numbers: '{NAME: number}, for each number that the task asks for, in its unit.',
  change: `{probability, change_point, family}: the probability that a law changed during the run, the experiment_index of the first experiment under the new law or "${NEVER}", and one of ${LAW_FAMILY_LIST.join(', ')} or "${NEVER}".`,
} as const;

export function questionsFrom(campaign: Campaign): Questions {
  const recipes = questionsOf(campaign);
  if (!recipes.ok) throw new Error('An intervention was not checked.');
  return {
    questions: recipes.value.map(({ actions }, i) => ({ question: i + 1, actions })),
    numbers: campaign.world.card.asks ?? {},
    answer_with: ANSWER_FORMS,
  };
}

/** `markSubmission`, which here also refuses a number that the task does not ask for. */
export function markAnswers(campaign: Campaign, answers: Submission): Result<Metrics> {
  const asked = Object.keys(campaign.world.card.asks ?? {});
  const stray = Object.keys(answers.numbers ?? {}).find((name) => !asked.includes(name));
  return stray === undefined
    ? markSubmission(campaign, answers)
    : fail(`The task asks for ${asked.join(', ') || 'no number'}, and not for "${stray}".`);
}

/** The answers as the record keeps them, if they can be marked. They may stand bare, or under `submission` or `answers`. */
export function acceptedAnswers(campaign: Campaign, sent: unknown): Result<JsonObject> {
  const plain = plainJson(sent, LIMITS.submissionCharacters);
  if (!plain.ok) return fail(`The submission cannot be kept. ${plain.reason}`);
  const { value } = plain;
  const wrapped = isObject(value) && Object.keys(value).length === 1 && (value.submission ?? value.answers);
  const submission = parseSubmission(wrapped || value);
  if (!submission.ok) return submission;
  const { schema_version: _, ...answers } = submission.value;
  if (Object.keys(answers).length === 0)
    return fail(`The submission is empty. Give any of ${Object.keys(ANSWER_FORMS).join(', ')}.`);
  const marks = markAnswers(campaign, answers);
  return marks.ok ? ok(answers as JsonObject) : marks;
}
