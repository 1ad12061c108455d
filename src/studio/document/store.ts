import { temporal } from 'zundo';
import { create, useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';

const UNDO_DEPTH = 500;
/** Keystrokes closer together than this are undone as one. */
const TYPING_PAUSE_MS = 800;

interface WorldDocument {
  /** The one source of truth. Canvas, forms and editor are views of it. */
  readonly text: string;
  readonly name: string;
  /** Rises each time that another world is opened. It is 0 until the first. */
  readonly opened: number;
  /** The last change was a keystroke in the editor. */
  readonly typing: boolean;
}

export const useDocument = create<WorldDocument>()(
  temporal((): WorldDocument => ({ text: '', name: '', opened: 0, typing: false }), {
    partialize: ({ text }) => ({ text }),
    equality: (before, after) => before.text === after.text,
    limit: UNDO_DEPTH,
  }),
);

const history = useDocument.temporal;
let lastTyped = -Infinity;

export function setText(text: string, { typing = false }: { readonly typing?: boolean } = {}): void {
  if (text === useDocument.getState().text) return;
  if (typing && Date.now() - lastTyped < TYPING_PAUSE_MS) history.getState().pause();
  useDocument.setState({ text, typing });
  history.getState().resume();
  lastTyped = typing ? Date.now() : -Infinity;
}

/** Shows another world, with a history of its own. The library calls this; screens call `openWorld`. */
export function replaceDocument(text: string, name: string): void {
  useDocument.setState(({ opened }) => ({ text, name, opened: opened + 1, typing: false }));
  history.getState().clear();
  lastTyped = -Infinity;
}

export function undo(): void {
  lastTyped = -Infinity;
  history.getState().undo();
}

export function redo(): void {
  lastTyped = -Infinity;
  history.getState().redo();
}

export function useHistory(): { readonly canUndo: boolean; readonly canRedo: boolean } {
  return useStore(
    history,
    useShallow(({ pastStates, futureStates }) => ({
      canUndo: pastStates.length > 0,
      canRedo: futureStates.length > 0,
    })),
  );
}
