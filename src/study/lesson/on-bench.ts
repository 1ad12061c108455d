// The two kinds of question that add to the lesson's one run: a prediction, and a goal to reach.

import { type Json, valueAt } from '../../contract/json.ts';
import type { TransactionStatus } from '../../contract/reply.ts';
import { counted } from '../../contract/words.ts';
import type { QuestionOf } from '../../formats/lesson-schema.ts';
import { asSteps, rerun, rerunAll } from '../rerun.ts';
import type { Run } from '../run.ts';
import type { Answer, Verdict } from './answer.ts';
import { askOf, type Choice, lastOutcome } from './asks.ts';
import { aroundLastStep, quantitiesOf, withUnit } from './quantities.ts';

interface OnBench {
  /** The whole run up to this question's last action. */
  readonly actions: readonly Json[];
  readonly ended: boolean;
  /** How each of the steps that were run for the student fared. */
  readonly setUp: readonly string[];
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
  /** The attempts that failed or fell short. A step that commits on the way to the goal is none. */
  readonly misses: number;
}

function benchOf(run: Run): Pick<OnBench, 'actions' | 'ended'> {
  return { actions: run.records.map(({ action }) => action), ended: run.ended };
}

function runSetUp(run: Run, before: readonly Json[]): string[] {
  return rerunAll(run, asSteps(before)).map(
    ({ environment_outcome }) => environment_outcome.receipt.stopped_by?.check ?? 'committed',
  );
}

export function playPredict(run: Run, question: QuestionOf<'predict'>, answer: Answer): PredictTurn {
  const { picked = [], actions = [] } = answer;
  const setUp = runSetUp(run, question.before);
  const { prompt, choices, several = false, find } = askOf(question, run.world);
  const asked = { kind: question.kind, question, prompt: question.prompt ?? prompt, choices, several, setUp };
  if (rerunAll(run, asSteps(actions.slice(0, 1))).length === 0) {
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

function effortInWords(tries: number, actions: number): string {
  return `It took ${counted(tries, 'attempt')}${actions > tries ? `, in ${actions} actions` : ''}.`;
}

export function playAchieve(run: Run, question: QuestionOf<'achieve'>, { actions = [] }: Answer): AchieveTurn {
  const setUp = runSetUp(run, question.before);
  const attempts: Attempt[] = [];
  let verdict: Verdict | null = null;
  let misses = 0;
  // The goal's operation may fall short as often as it does in the author's example.
  let stages = question.example.filter((action) => valueAt(action, ['operation']) === question.goal.operation).length;
  for (const { step, environment_outcome } of rerun(run, asSteps(actions))) {
    const { met, note } = judgeAttempt(run, question.goal);
    const { operation, transaction_status: status } = environment_outcome;
    attempts.push({ step, status, note });
    if (met) {
      verdict = { right: true, headline: 'Goal reached', evidence: effortInWords(misses + 1, attempts.length) };
      break;
    }
    if (status !== 'committed' || (operation === question.goal.operation && --stages < 1)) misses++;
  }
  const goal = goalInWords(run, question.goal);
  return { kind: question.kind, question, goal, setUp, attempts, misses, ...benchOf(run), verdict };
}
