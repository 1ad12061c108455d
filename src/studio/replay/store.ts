// The one pairing that the worker holds. It is worked out again from the opened files whenever it is wanted.
import { create } from 'zustand';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Answer } from '../../worker/replay.ts';
import { useRoute } from '../app/route.ts';
import { kernel, useGeneration } from '../kernel-client/client.ts';
import { messageOf } from '../ui/index.ts';
import { atHandNow } from './at-hand.ts';
import { chooseView, fileOf, type OpenRun, type Source, shownIn, useOpened } from './opened.ts';

export type Outcome =
  | { readonly phase: 'working'; readonly done: number; readonly total: number }
  | { readonly phase: 'cancelled' }
  | { readonly phase: 'failed'; readonly reason: string }
  | { readonly phase: 'done'; readonly answer: Answer };

const STARTING: Outcome = { phase: 'working', done: 0, total: 0 };

export const useOutcome = create<Outcome>(() => STARTING);

let lastId = 0;
/** What the last question was about, and what else its answer depends on. */
let asked: { readonly subject: string; readonly generation: number; readonly lessons: string } | null = null;

function askedOf({ source, against }: OpenRun): NonNullable<typeof asked> {
  const { worldText, lessonIds } = atHandNow();
  const other = typeof against !== 'string' ? against.key : against === 'replay' ? null : [against, worldText];
  return {
    subject: JSON.stringify([source.key, other]),
    generation: useGeneration.getState(),
    lessons: lessonIds.join(),
  };
}

async function answerTo(
  id: number,
  { source, against }: OpenRun,
  onProgress: (done: number, total: number) => void,
): Promise<Result<Answer>> {
  const file = await fileOf(source);
  if (!file.ok) return file;
  const other = typeof against === 'string' ? ok(against) : await fileOf(against);
  if (!other.ok) return fail(`The second run cannot be opened. ${other.reason}`);
  // The worker holds one pairing, which must be the last that was asked for.
  if (id !== lastId) return fail('Another run was opened.');
  const question = { ...atHandNow(), id, file: file.value, against: other.value };
  return kernel.replay.open(question, onProgress).catch((error) => fail(messageOf(error)));
}

async function ask(run: OpenRun, moveCursor: boolean): Promise<void> {
  const id = ++lastId;
  asked = askedOf(run);
  const report = (outcome: Outcome): void => {
    if (id === lastId) useOutcome.setState(outcome, true);
  };
  report(STARTING);
  const result = await answerTo(id, run, (done, total) => {
    // Progress travels apart from the answer, and may arrive after it.
    if (useOutcome.getState().phase === 'working') report({ phase: 'working', done, total });
  });
  if (id === lastId && result.ok && moveCursor) {
    const step = result.value.differing[0] ?? null;
    useRoute.setState(({ steps }) => ({ steps: { ...steps, replay: step } }));
  }
  report(result.ok ? { phase: 'done', answer: result.value } : { phase: 'failed', reason: result.reason });
}

export function show(source: Source, against: OpenRun['against'] = 'replay'): void {
  chooseView({ key: source.key, against: typeof against === 'string' ? against : { key: against.key } });
  void ask({ source, against }, true);
}

/** Asks about the run that is showing, unless the answer in hand still holds. A reload keeps the address's step. */
export function refresh(): void {
  const shown = shownIn(useOpened.getState());
  if (shown === null && asked) {
    cancel();
    asked = null;
  }
  if (shown === null || shown === 'class') return;
  const { subject, generation, lessons } = askedOf(shown);
  const { phase } = useOutcome.getState();
  if (!asked) void ask(shown, (useRoute.getState().steps.replay ?? null) === null);
  else if (asked.subject !== subject) void ask(shown, true);
  else if (phase !== 'cancelled' && (asked.generation !== generation || asked.lessons !== lessons))
    void ask(shown, phase !== 'done');
}

export function cancel(): void {
  lastId++;
  useOutcome.setState({ phase: 'cancelled' }, true);
  kernel.replay.close().catch(() => {});
}
