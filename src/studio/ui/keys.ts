const TYPED_IN = 'input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea';
const TAKES_KEYS = 'input, textarea, select, [role=textbox], .monaco-editor, [role=dialog], [role=menu]';

/**
 * A field with nothing uncommitted has nothing of its own to undo. A dialog hides the screen, and so keeps the key
 * from it, unless it edits the screen's work and says so with `data-shares-undo`.
 */
const HAS_OWN_UNDO = `:is(${TYPED_IN}):not([readonly], [data-draft=false]), .monaco-editor, [role=menu], [role=dialog]:not(:has([data-shares-undo]))`;

/** Ctrl+Z, or Ctrl+Y and Ctrl+Shift+Z. */
export function historyKeyOf({ ctrlKey, metaKey, shiftKey, key }: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return undefined;
  return shiftKey || key.toLowerCase() === 'y' ? 'redo' : 'undo';
}

/** Whether a key press or a paste belongs to a field, an editor or a dialog rather than to the studio. */
export function isForControl(event: Event): boolean {
  const owners = event instanceof KeyboardEvent && historyKeyOf(event) ? HAS_OWN_UNDO : TAKES_KEYS;
  return event.defaultPrevented || (event.target instanceof Element && event.target.closest(owners) !== null);
}
