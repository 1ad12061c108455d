import type { LessonEntry, Work } from '../../worker/lessons.ts';
import { goToLesson } from '../app/route.ts';
import { kernel } from '../kernel-client/client.ts';
import { kept } from '../storage/kept.ts';
import { noteKeys, readNote } from '../storage/notes.ts';
import type { Fields } from '../storage/rules.ts';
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

function inherit({ values }: { readonly values: Fields }): Partial<Learning> {
  const notes = noteKeys('localStorage', 'lesson:').flatMap((key) => {
    const note = readNote<OldProgress>('localStorage', key);
    return isOldProgress(note) ? [{ ...note, id: key.slice('lesson:'.length) }] : [];
  });
  const byLesson = <T>(read: (note: OldProgress) => T): ByLesson<T> =>
    Object.fromEntries(notes.map((note) => [note.id, read(note)]));
  const own = (values['own-lessons-1'] ?? []) as readonly LessonEntry[];
  return {
    own: Object.fromEntries(own.map((entry) => [entry.id, entry])),
    progress: byLesson(({ draw, answers }) => ({ draw, answers })),
    pages: byLesson(({ page }) => page),
    settled: byLesson(({ settled }) => settled),
    student: readNote<string>('localStorage', 'lesson-student') ?? '',
  };
}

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
export function removeLesson(entry: LessonEntry): void {
  useLearning.setState(({ own: { [entry.id]: _removed, ...own } }) => ({ own }));
  toast(`“${entry.title}” was removed.`, { action: { label: 'Undo', run: () => setEntry('own', entry.id, entry) } });
}
