// The class table. Its files are checked by a job, which goes on while another screen is shown.

import { fail } from '../../contract/result.ts';
import { counted } from '../../contract/words.ts';
import { askFirst } from '../app/ask.ts';
import type { Delivery } from '../app/inbox.ts';
import { kernel } from '../kernel-client/client.ts';
import { type Kernel, WorkerLost } from '../kernel-client/connection.ts';
import { defineJob } from '../kernel-client/jobs.ts';
import { pool } from '../kernel-client/pool.ts';
import { messageOf, toast } from '../ui/index.ts';
import { atHandNow, type OwnAtHand } from './at-hand.ts';
import type { ClassRow } from './class-rows.ts';
import {
  addMembers,
  addSource,
  type Check,
  chooseView,
  classOf,
  close,
  fileOf,
  type Incoming,
  type Source,
  shownIn,
  useOpened,
} from './opened.ts';
import { show } from './store.ts';

/** A hand-in that could not be marked, and a lesson has come since. */
function mayNowBeMarked(check: Check | undefined, { lessonIds }: OwnAtHand): boolean {
  return Boolean(
    check?.result.ok &&
      check.result.value.marking?.marks === null &&
      lessonIds.some((id) => !check.lessons.includes(id)),
  );
}

export const classJob = defineJob({
  name: 'replay.class',
  label: 'Verifying a class’s files',
  screen: 'replay',
  store: useOpened,
  async run(atHand: OwnAtHand, { signal, onProgress, keep }) {
    const opened = useOpened.getState();
    const waiting = classOf(opened).filter(
      ({ key }) => !opened.checks[key] || mayNowBeMarked(opened.checks[key], atHand),
    );
    const check = async (worker: Kernel, source: Source): Promise<void> => {
      const { key } = source;
      const file = await fileOf(source);
      const result = !file.ok
        ? file
        : await worker.replay.check(file.value, atHand).catch((error) => {
            // The pool tries a lost worker's job again. Any other fault belongs to this file's row.
            if (error instanceof WorkerLost) throw error;
            return fail(messageOf(error));
          });
      keep(({ members, checks }) =>
        members[key] ? { checks: { ...checks, [key]: { result, lessons: atHand.lessonIds } } } : {},
      );
    };
    await pool.map(waiting, check, { signal, onProgress });
  },
});

/** Checks the files that have no result yet. */
export function checkClass(): void {
  void classJob.start(atHandNow());
}

/** Marks the hand-ins whose lesson may have been opened since they were checked. */
export function markAgain(): void {
  const atHand = atHandNow();
  if (Object.values(useOpened.getState().checks).some((check) => mayNowBeMarked(check, atHand))) checkClass();
}

export async function holdToDesign(): Promise<void> {
  const atHand = atHandNow();
  const world = await kernel.replay.classWorld(atHand).catch((error) => fail(messageOf(error)));
  if (world.ok) useOpened.setState({ held: { world: world.value, text: atHand.worldText } });
  else toast(world.reason, { tone: 'danger' });
}

/** A row that fails in the held world opens against it, as long as Design still has it. */
export function openRow({ source, departure }: ClassRow): void {
  show(source, departure && useOpened.getState().held?.text === atHandNow().worldText ? 'design' : 'replay');
}

async function addToClass(files: readonly Incoming[]): Promise<void> {
  await addMembers(files);
  chooseView('class');
  checkClass();
}

/** One file is replayed. Several make the class table, which takes more while it is shown, but no sent run. */
export async function openRuns(files: readonly (Incoming & Pick<Delivery, 'sent'>)[]): Promise<void> {
  const joins = shownIn(useOpened.getState()) === 'class' && !files[0].sent;
  if (files.length > 1 || joins) await addToClass(files);
  else show(await addSource(files[0]));
}

export function openPicked(files: readonly File[]): void {
  if (files.length > 0) void openRuns(files.map((file) => ({ name: file.name, file })));
}

export function closeAll(): void {
  const opened = useOpened.getState();
  const keys = Object.keys(opened.sources);
  const rows = classOf(opened).length;
  const act = (): void => {
    classJob.cancel();
    close(keys, `Closed ${counted(keys.length, 'file')}.`);
  };
  if (rows === 0) act();
  else
    askFirst({
      title: `Close the class table, with its ${counted(rows, 'file')}?`,
      loss: 'The studio’s copies of the files go with it. “Export CSV” keeps the table, and your own files are not touched.',
      verb: 'Close the table',
      act,
    });
}

export function closeOne({ key, name }: Source): void {
  close([key], `Closed “${name}”.`);
}
