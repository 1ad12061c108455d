import { syntaxOf } from '../../../formats/source.ts';
import { redo, setText, undo, useDocument } from '../../document/store.ts';
import { monaco, themeName } from './monaco.ts';
import { difference, forDocument, forEditor } from './text-sync.ts';

export type CodeEditor = monaco.editor.IStandaloneCodeEditor;

/** Suggestions and the canvas's selection follow a typed key this much later, and so do not delay its diagnostics. */
export const AFTER_DIAGNOSTICS_MS = 120;

// The document has one history, so the editor's own is never used.
for (const [id, run] of [
  ['undo', undo],
  ['redo', redo],
] as const) {
  monaco.editor.addCommand({ id, run: () => run() });
}

/** One model serves every visit to the tab, and follows the document between them. */
const model = monaco.editor.createModel('', 'json');
model.setEOL(monaco.editor.EndOfLineSequence.LF);
let following = false;

function follow(text: string): void {
  monaco.editor.setModelLanguage(model, syntaxOf(text));
  const change = difference(model.getValue(), forEditor(text));
  if (change.start === change.end && change.text === '') return;
  const range = monaco.Range.fromPositions(model.getPositionAt(change.start), model.getPositionAt(change.end));
  following = true;
  model.applyEdits([{ range, text: change.text }]);
  following = false;
}

follow(useDocument.getState().text);
useDocument.subscribe(({ text }, before) => text !== before.text && follow(text));
model.onDidChangeContent(() => {
  if (!following) setText(forDocument(model.getValue(), useDocument.getState().text), { typing: true });
});

export function createEditor(host: HTMLElement): CodeEditor {
  model.detectIndentation(true, 2);
  return monaco.editor.create(host, {
    model,
    theme: themeName(),
    ariaLabel: 'World text',
    automaticLayout: true,
    fixedOverflowWidgets: true,
    fontFamily: getComputedStyle(host).getPropertyValue('--mono'),
    fontSize: Number.parseFloat(getComputedStyle(host).fontSize),
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    unicodeHighlight: { ambiguousCharacters: false },
    lineNumbersMinChars: 3,
    scrollBeyondLastLine: false,
    wordWrap: 'on',
    wrappingIndent: 'indent',
    wordBasedSuggestions: 'off',
    occurrencesHighlight: 'off',
    quickSuggestions: { other: true, strings: true },
    quickSuggestionsDelay: AFTER_DIAGNOSTICS_MS,
    // Each of these would do some work at every key.
    codeLens: false,
    colorDecorators: false,
    inlayHints: { enabled: 'off' },
    inlineSuggest: { enabled: false },
    lightbulb: { enabled: monaco.editor.ShowLightbulbIconMode.Off },
    dropIntoEditor: { enabled: false },
    padding: { top: 8 },
  });
}
