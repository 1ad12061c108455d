import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { parseSource, type SourceRange } from '../../../formats/source.ts';
import { useModel } from '../model.ts';
import { selectionAt } from '../selection.ts';
import { type Spotlight, setView, useView } from '../view.ts';
import { AFTER_DIAGNOSTICS_MS, type CodeEditor, createEditor } from './create-editor.ts';
import { monaco, teachSchema } from './monaco.ts';

function rangeOf({ line, column, endLine, endColumn }: SourceRange): monaco.IRange {
  return { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn };
}

/** Scrolls to a part of the document and tints it. Returns the tint. */
function reveal(editor: CodeEditor, { at, onKey, edit }: Spotlight): monaco.editor.IEditorDecorationsCollection {
  const source = parseSource(editor.getValue());
  const range = rangeOf(source.ok ? source.rangeOf(at, onKey) : source.range);
  editor.revealRangeInCenterIfOutsideViewport(range, monaco.editor.ScrollType.Immediate);
  if (edit) {
    editor.setPosition(monaco.Range.getStartPosition(range));
    editor.focus();
  }
  return editor.createDecorationsCollection([{ range, options: { className: 'editor-spotlight' } }]);
}

export default function Editor(): ReactNode {
  const { schema, graph, problems, current } = useModel();
  const spotlight = useView((view) => view.spotlight);
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();

  const selectUnderCursor = useEffectEvent((from: CodeEditor, position: monaco.Position): void => {
    const source = parseSource(from.getValue());
    const offset = from.getModel()?.getOffsetAt(position) ?? 0;
    if (source.ok) setView({ selection: selectionAt(graph, source.pathAt(offset)) });
  });

  useEffect(() => {
    if (!host.current) return undefined;
    const created = createEditor(host.current);
    let pause: ReturnType<typeof setTimeout> | undefined;
    created.onDidChangeCursorPosition(({ position, source, reason }) => {
      clearTimeout(pause);
      if (source !== 'mouse' && source !== 'keyboard') return;
      if (useView.getState().spotlight) setView({ spotlight: null });
      if (reason === monaco.editor.CursorChangeReason.Explicit) selectUnderCursor(created, position);
      else
        pause = setTimeout(() => created.hasTextFocus() && selectUnderCursor(created, position), AFTER_DIAGNOSTICS_MS);
    });
    setEditor(created);
    return () => {
      clearTimeout(pause);
      created.dispose();
      setView({ spotlight: null });
    };
  }, []);

  useEffect(() => teachSchema(schema), [schema]);

  useEffect(() => {
    const model = editor?.getModel();
    if (!model || !current) return;
    const markers = problems.map(({ range, severity, message, code }) => ({
      ...rangeOf(range),
      severity: severity === 'error' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
      message,
      code,
    }));
    monaco.editor.setModelMarkers(model, 'compiler', markers);
  }, [editor, problems, current]);

  useEffect(() => {
    const tint = editor && spotlight ? reveal(editor, spotlight) : undefined;
    return () => tint?.clear();
  }, [editor, spotlight]);

  return <div ref={host} className="editor" />;
}
