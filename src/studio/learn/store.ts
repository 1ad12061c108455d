import { create } from 'zustand';
import type { LessonEntry } from '../../worker/lessons.ts';
import { kernel } from '../kernel-client/client.ts';
import { readNote, removeNote, writeNote } from '../storage/notes.ts';
import { getValue, setValue } from '../storage/values.ts';
import { toast } from '../ui/index.ts';
import { freshProgress, isProgress, type Progress } from './progress.ts';

const OWN_LESSONS = 'own-lessons-1';

interface Learning {
  /** Lessons that came by file or link. Null until storage has been read. */
  readonly own: readonly LessonEntry[] | null;
  readonly openId: string | null;
  /** What was done in this tab. The rest is read from storage when it is wanted. */
  readonly progress: Readonly<Record<string, Progress>>;
  readonly student: string;
  readonly refused: { readonly name: string; readonly reason: string } | null;
}

export const useLearning = create<Learning>(() => ({
  own: null,
  openId: readNote<string>('sessionStorage', 'lesson-open') ?? null,
  progress: {},
  student: readNote<string>('localStorage', 'lesson-student') ?? '',
  refused: null,
}));

const ownLoaded = getValue<LessonEntry[]>(OWN_LESSONS).then((own = []) => useLearning.setState({ own }));

let warned = false;

export function progressOf(id: string): Progress | undefined {
  const stored = readNote<Progress>('localStorage', `lesson:${id}`);
  return useLearning.getState().progress[id] ?? (isProgress(stored) ? stored : undefined);
}

export function saveProgress(id: string, progress: Progress): void {
  useLearning.setState((now) => ({ progress: { ...now.progress, [id]: progress } }));
  const kept = writeNote('localStorage', `lesson:${id}`, progress);
  if (!kept && !warned) toast('This browser stores nothing, so a reload will lose your progress.', { tone: 'warn' });
  warned = !kept;
}

export function startOver(id: string): void {
  saveProgress(id, freshProgress(crypto.getRandomValues(new Uint32Array(1))[0]));
}

/** Null shows the list. */
export function showLesson(id: string | null): void {
  if (id !== null) {
    const progress = progressOf(id);
    if (progress) saveProgress(id, progress);
    else startOver(id);
  }
  useLearning.setState({ openId: id, refused: null });
  writeNote('sessionStorage', 'lesson-open', id);
}

export function setStudent(student: string): void {
  useLearning.setState({ student });
  writeNote('localStorage', 'lesson-student', student);
}

/** Storage is read again first, since another tab may have added a lesson. */
async function changeOwn(change: (own: readonly LessonEntry[]) => readonly LessonEntry[]): Promise<void> {
  await ownLoaded;
  const own = change((await getValue<LessonEntry[]>(OWN_LESSONS)) ?? useLearning.getState().own ?? []);
  await setValue(OWN_LESSONS, own);
  useLearning.setState({ own });
}

export async function receiveLesson(name: string, text: string): Promise<void> {
  const read = await kernel.lessons.read(text);
  if (!read.ok) {
    showLesson(null);
    useLearning.setState({ refused: { name, reason: read.reason } });
    return;
  }
  const entry = read.value;
  if (!entry.bundled) await changeOwn((own) => [...own.filter(({ id }) => id !== entry.id), entry]);
  showLesson(entry.id);
}

export async function removeLesson(entry: LessonEntry): Promise<void> {
  const progress = progressOf(entry.id);
  await changeOwn((own) => own.filter(({ id }) => id !== entry.id));
  removeNote('localStorage', `lesson:${entry.id}`);
  const undo = async (): Promise<void> => {
    if (progress) saveProgress(entry.id, progress);
    await changeOwn((own) => [...own, entry]);
  };
  toast(`“${entry.title}” was removed.`, { action: { label: 'Undo', run: undo } });
}

useLearning.setState(({ openId }) => {
  const progress = openId === null ? undefined : progressOf(openId);
  return openId !== null && progress ? { progress: { [openId]: progress } } : { openId: null };
});
