// The two kinds of question that add to the lesson's one run: a prediction, and a goal to reach.
import type { Json } from '../../contract/json.ts';
import type { TransactionStatus } from '../../contract/reply.ts';
import type { QuestionOf } from '../../formats/lesson-schema.ts';
import type { Run } from '../run.ts';
import type { Answer, Verdict } from './answer.ts';
import { askOf, type Choice, lastOutcome } from './asks.ts';
import { aroundLastStep, quantitiesOf, withUnit } from './quantities.ts';

interface OnBench {
  /** The whole run up to this question's last action. */
  readonly actions: readonly Json[];
  readonly ended: boolean;
  readonly verdict: Verdict | null;
}

export interface PredictTurn extends OnBench {
  readonly kind: 'predict';
  readonly question: QuestionOf<'predict'>;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  readonly several: boolean;
  /** Empty until the action has been submitted. */
  readonly truth: readonly string[];
  /** How the action fared. Where this is not as the author's own run had it, their explanation does not fit. */
  readonly course: string;
}

export interface Attempt {
  readonly step: number;
  readonly status: TransactionStatus;
  readonly note: string;
}

export interface AchieveTurn extends OnBench {
  readonly kind: 'achieve';
  readonly question: QuestionOf<'achieve'>;
  readonly goal: string;
  readonly attempts: readonly Attempt[];
}

function benchOf(run: Run): Omit<OnBench, 'verdict'> {
  return { actions: run.records.map(({ action }) => action), ended: run.ended };
}

export function playPredict(run: Run, question: QuestionOf<'predict'>, answer: Answer): PredictTurn {
  const { picked = [], actions = [] } = answer;
  for (const action of question.before) run.step(action);
  const { prompt, choices, several = false, find } = askOf(question, run.world);
  const asked = { kind: question.kind, question, prompt: question.prompt ?? prompt, choices, several };
  if (actions.length === 0 || !run.step(actions[0])) {
    return { ...asked, ...benchOf(run), truth: [], course: '', verdict: null };
  }
  const { truth, evidence } = find(run);
  const right = picked.length >= (several ? truth.length : 1) && picked.every((id) => truth.includes(id));
  const { operation, receipt } = lastOutcome(run);
  return {
    ...asked,
    ...benchOf(run),
    truth,
    course: JSON.stringify([operation, receipt.stopped_by?.check, truth]),
    verdict: { right, headline: right ? 'You predicted it' : 'Not what you predicted', evidence },
  };
}

type Goal = QuestionOf<'achieve'>['goal'];

function goalInWords({ world }: Run, { operation, quantity: name, at_least, at_most }: Goal): string {
  const commit = `Get \`${operation}\` to commit`;
  if (name === undefined) return `${commit}.`;
  const quantity = quantitiesOf(world)[name];
  const bounds = [
    at_least !== undefined && `at least ${withUnit(at_least, quantity)}`,
    at_most !== undefined && `at most ${withUnit(at_most, quantity)}`,
  ];
  return `${commit}, and bring ${quantity.label} to ${bounds.filter(Boolean).join(' and ')}.`;
}

function judgeAttempt(run: Run, goal: Goal): { readonly met: boolean; readonly note: string } {
  const { operation, receipt } = lastOutcome(run);
  if (receipt.stopped_by) return { met: false, note: receipt.stopped_by.reason };
  if (operation !== goal.operation) return { met: false, note: `That was ${operation}, not ${goal.operation}.` };
  if (goal.quantity === undefined) return { met: true, note: 'It passed every gate.' };
  const quantity = quantitiesOf(run.world)[goal.quantity];
  const value = quantity.read(aroundLastStep(run).after);
  return {
    met: value >= (goal.at_least ?? value) && value <= (goal.at_most ?? value),
    note: `It brought ${quantity.label} to ${withUnit(value, quantity)}.`,
  };
}

export function playAchieve(run: Run, question: QuestionOf<'achieve'>, { actions = [] }: Answer): AchieveTurn {
  for (const action of question.before) run.step(action);
  const attempts: Attempt[] = [];
  let verdict: Verdict | null = null;
  for (const action of actions) {
    if (verdict || !run.step(action)) break;
    const { met, note } = judgeAttempt(run, question.goal);
    attempts.push({ step: run.records.length, status: lastOutcome(run).transaction_status, note });
    const evidence = `It took ${attempts.length} ${attempts.length === 1 ? 'attempt' : 'attempts'}.`;
    if (met) verdict = { right: true, headline: 'Goal reached', evidence };
  }
  return { kind: question.kind, question, goal: goalInWords(run, question.goal), attempts, ...benchOf(run), verdict };
}
