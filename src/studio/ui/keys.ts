/** Whether a key press or a paste belongs to a text field, an editor or a dialog rather than to the studio. */
export function isForControl({ target, defaultPrevented }: Event): boolean {
  return (
    defaultPrevented ||
    (target instanceof Element &&
      target.closest('input, textarea, select, [role=textbox], .monaco-editor, [role=dialog], [role=menu]') !== null)
  );
}
