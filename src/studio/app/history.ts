// Ctrl+Z belongs to the screen that is showing. A screen with no history undoes nothing.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { redo, undo } from '../document/store.ts';
import type { KeptStore } from '../storage/kept.ts';
import { type Screen, useRoute } from './route.ts';

const UNDO_DEPTH = 200;

interface Undoable {
  readonly undo: () => void;
  readonly redo: () => void;
}

const histories: Partial<Record<Screen, Undoable>> = { design: { undo, redo } };

export function undoOnScreen(): void {
  histories[useRoute.getState().screen]?.undo();
}

export function redoOnScreen(): void {
  histories[useRoute.getState().screen]?.redo();
}

/** For a screen whose views have a history each. */
export function shareUndo(screen: Screen, showing: () => Undoable): void {
  histories[screen] = { undo: () => showing().undo(), redo: () => showing().redo() };
}

export interface History extends Undoable {
  /** Call it just before each change that the user makes. */
  readonly record: () => void;
  /** For when what was recorded no longer applies. */
  readonly clear: () => void;
  readonly useCanUndo: () => boolean;
  readonly useCanRedo: () => boolean;
}

/**
 * Gives `screen` a history of what `pick` takes from its store and `write` puts back, and sends its Ctrl+Z there. It
 * starts afresh with another world, and where undoing would take back what another tab did. If `write` gives false, the
 * step stays where it is, to be tried again.
 */
export function screenHistory<State, T>(
  screen: Screen,
  store: KeptStore<State>,
  pick: (state: State) => T,
  write: (picked: T) => unknown,
): History {
  const read = (): T => pick(store.getState());
  const useStacks = create<Record<'past' | 'future', readonly T[]>>(() => ({ past: [], future: [] }));
  const travel = (from: 'past' | 'future', to: 'past' | 'future') => (): void => {
    const stacks = useStacks.getState();
    if (stacks[from].length === 0) return;
    const present = read();
    if (write(stacks[from][stacks[from].length - 1]) === false) return;
    useStacks.setState({ [from]: stacks[from].slice(0, -1), [to]: [...stacks[to], present] });
  };
  const history: History = {
    undo: travel('past', 'future'),
    redo: travel('future', 'past'),
    record: () => useStacks.setState(({ past }) => ({ past: [...past, read()].slice(-UNDO_DEPTH), future: [] })),
    clear: () => useStacks.setState({ past: [], future: [] }),
    useCanUndo: () => useStacks(({ past }) => past.length > 0),
    useCanRedo: () => useStacks(({ future }) => future.length > 0),
  };
  store.onReplaced((now, before) => {
    if (!before || !shallow(pick(now), pick(before))) history.clear();
  });
  histories[screen] = history;
  return history;
}
