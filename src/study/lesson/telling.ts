// An author writes about their own run. Where the student's has gone another way, the words come from the student's.
import { isObject, type Json } from '../../contract/json.ts';
import type { Gate } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Question } from '../../formats/lesson-schema.ts';
import type { StepRecord } from '../../formats/record.ts';
import { canonicalJson } from '../../kernel/numerics/hash.ts';
import type { Run } from '../run.ts';
import type { AchieveTurn, PredictTurn } from './on-bench.ts';

export interface Telling extends Pick<Question, 'title' | 'text' | 'why'> {
  /** Says how far the author's text still holds, where the student changed an earlier action. */
  readonly caveat: string | null;
}

/** How a question went in the author's rehearsal. */
export type Course = Pick<PredictTurn, 'setUp' | 'course'>;

const EXPLAINED: Readonly<Record<Gate | 'none', string>> = {
  preflight:
    '**Preflight** holds a request against the public contract and against what the run can afford. Yours stopped there, so no model ran and the vessel is untouched. The attempt still goes on the ledger.',
  preconditions:
    'Your request was valid, but a **precondition** found the experiment not ready for it. It was rolled back before any candidate was made. The attempt still goes on the ledger.',
  candidate:
    'Your request was admitted, but the model could not work out a **candidate**. The old state stays, and the attempt goes on the ledger.',
  validation:
    'The kernel worked out a **candidate** for your action, and **validation** refused it. It was discarded whole: the old state stays, and only the ledger remembers.',
  commit: 'The **candidate** was not installed. The old state stays, and the attempt goes on the ledger.',
  none: 'The kernel first worked out a **candidate**, a copy of the vessel with your action carried out. The copy passed validation, and only then replaced the real state. That replacement is the **commit**.',
};

const OWN_TITLES = { predict: 'The next action', achieve: 'Reach the goal' } as const;

/** The form sends a choice by its label, which an author may have given by its index. */
function spelledOut({ operations }: TaskCard, action: Json): string {
  if (!isObject(action)) return canonicalJson(action);
  const fields = operations.find(({ name }) => name === action.operation)?.fields ?? {};
  const entries = Object.entries(action).map(([key, value]) => {
    const field = fields[key];
    return [key, (field?.type === 'choice' && field.choices.find(({ index }) => index === value)?.label) || value];
  });
  return canonicalJson(Object.fromEntries(entries));
}

function stepInWords({ step, environment_outcome: { operation, receipt } }: StepRecord): string {
  const fate = receipt.stopped_by ? `was stopped at ${receipt.stopped_by.gate}` : 'committed';
  return `At step ${step}, ${operation === null ? 'your action' : `\`${operation}\``} ${fate}.`;
}

function setUpInWords(count: number): string {
  return count === 0 ? '' : ` ${count} more ${count === 1 ? 'step has' : 'steps have'} been run for you.`;
}

/** Follows one student's run through the questions that add to it. */
export class Narrator {
  /** The first question whose action the student changed, from 1. */
  private varied: number | null = null;
  /** Where the run took another course than the author's. */
  private parting: string | null = null;

  constructor(private readonly run: Run) {}

  /** Call it when the question has just been played. `start` is how many steps the run had before. */
  tell(turn: PredictTurn | AchieveTurn, authored: Course, number: number, start: number): Telling {
    const { question } = turn;
    const { records, world } = this.run;
    const stray = turn.setUp.findIndex((fate, index) => fate !== authored.setUp[index]);
    if (stray >= 0) this.parting ??= stepInWords(records[start + stray]);
    const opening = this.opening(turn, number);
    const last = records[records.length - 1];
    let fits = this.parting === null;
    if (turn.kind === 'predict' && turn.verdict) {
      const changed = spelledOut(world.card, last.action) !== spelledOut(world.card, question.action);
      if (changed) this.varied ??= number;
      if (turn.course !== authored.course) this.parting ??= stepInWords(last);
      fits = !changed && this.parting === null;
    }
    if (fits || !turn.verdict) return { ...opening, why: question.why };
    return { ...opening, why: EXPLAINED[last.environment_outcome.receipt.stopped_by?.gate ?? 'none'] };
  }

  private opening({ kind, question, setUp }: PredictTurn | AchieveTurn, number: number): Omit<Telling, 'why'> {
    if (this.parting === null) {
      const caveat = `You changed the action of question ${this.varied}. Names and figures here are those of the lesson's own run.`;
      return { title: question.title, text: question.text, caveat: this.varied === null ? null : caveat };
    }
    const back = this.varied === null ? 'an earlier question' : `question ${this.varied}`;
    return {
      title: `${OWN_TITLES[kind]} (question ${number})`,
      text: `${this.parting} The run is now your own, so go by the bench and the timeline.${setUpInWords(setUp.length)} The form holds the lesson's next action.`,
      caveat: `To follow the lesson's story, try ${back} again with its own action.`,
    };
  }
}
