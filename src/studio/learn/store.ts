import type { LessonEntry, Work } from '../../worker/lessons.ts';
import { askFirst } from '../app/ask.ts';
import { goToLesson } from '../app/route.ts';
import { kernel } from '../kernel-client/client.ts';
import { type Inheritance, kept } from '../storage/kept.ts';
import { noteKeys, readNote } from '../storage/notes.ts';
import { toast } from '../ui/index.ts';
import { furtherOf, isOldProgress, type OldProgress } from './progress.ts';

type ByLesson<T> = Readonly<Record<string, T>>;

interface Learning {
  /** Lessons that came by file or link. */
  readonly own: ByLesson<LessonEntry>;
  readonly progress: ByLesson<Work>;
  /** Where a lesson was left, from 0. One past its last question is the summary. */
  readonly pages: ByLesson<number>;
  /** How many questions are settled, kept so that the list need not play every lesson. */
  readonly settled: ByLesson<number>;
  readonly student: string;
  readonly refused: { readonly name: string; readonly reason: string } | null;
}

const OLD_LESSON = 'lesson:';
const OLD_STUDENT = 'lesson-student';
const OLD_OWN = 'own-lessons-1';

const inherit: Inheritance<Learning> = {
  notes({ values }) {
    const keys = [...noteKeys('localStorage', OLD_LESSON), OLD_STUDENT];
    return {
      [OLD_OWN]: values[OLD_OWN],
      ...Object.fromEntries(keys.map((key) => [key, readNote('localStorage', key)])),
    };
  },
  take({ own, progress, pages, settled }, key, note) {
    if (key === OLD_STUDENT) return { student: String(note) };
    if (key === OLD_OWN)
      return { own: { ...Object.fromEntries((note as LessonEntry[]).map((entry) => [entry.id, entry])), ...own } };
    const old = note as Partial<OldProgress>;
    if (!isOldProgress(old)) return {};
    const id = key.slice(OLD_LESSON.length);
    const work = { draw: old.draw, answers: old.answers };
    if (progress[id] && furtherOf(work, progress[id]) !== work) return {};
    return {
      progress: { ...progress, [id]: work },
      pages: { ...pages, [id]: old.page },
      settled: { ...settled, [id]: old.settled },
    };
  },
};

export const useLearning = kept<Learning>({
  name: 'learn',
  scope: 'studio',
  initial: { own: {}, progress: {}, pages: {}, settled: {}, student: '', refused: null },
  keep: { own: 'entries', progress: { mergeEntry: furtherOf }, pages: 'entries', settled: 'entries', student: 'whole' },
  inherit,
});

export function setEntry<Field extends 'own' | 'progress' | 'pages' | 'settled'>(
  field: Field,
  id: string,
  value: Learning[Field][string],
): void {
  useLearning.setState((now) => ({ [field]: { ...now[field], [id]: value } }));
}

/** Gives the lesson a fresh draw and no answers. */
export function begin(id: string): void {
  setEntry('progress', id, { draw: crypto.getRandomValues(new Uint32Array(1))[0], answers: [] });
}

/** Null shows the list. A lesson opens where it was left. */
export function showLesson(id: string | null): void {
  useLearning.setState({ refused: null });
  goToLesson(id === null ? undefined : { id, page: useLearning.getState().pages[id] ?? 0 });
}

export function startOver(id: string): void {
  const before = useLearning.getState().progress[id];
  begin(id);
  goToLesson({ id, page: 0 });
  if (before.answers.length === 0) return;
  toast('Your answers were cleared.', { action: { label: 'Undo', run: () => setEntry('progress', id, before) } });
}

export function setStudent(student: string): void {
  useLearning.setState({ student });
}

export async function receiveLesson(name: string, text: string): Promise<void> {
  const read = await kernel.lessons.read(text);
  if (!read.ok) {
    showLesson(null);
    useLearning.setState({ refused: { name, reason: read.reason } });
    return;
  }
  const entry = read.value;
  if (!entry.bundled) setEntry('own', entry.id, entry);
  showLesson(entry.id);
}

/** The answers stay, so that the lesson takes them up if it is opened again. */
export function removeLesson({ id, title }: LessonEntry): void {
  askFirst({
    title: `Remove “${title}”?`,
    loss: 'Only its file or its link can bring the lesson back. Your answers are kept.',
    verb: 'Remove the lesson',
    act: () => useLearning.setState(({ own: { [id]: _removed, ...own } }) => ({ own })),
  });
}
