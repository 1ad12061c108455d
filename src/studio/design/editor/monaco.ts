import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/yaml/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import type { JsonObject } from '../../../contract/json.ts';
import { completionsAt, helpAt } from './yaml-help.ts';

export { monaco };

self.MonacoEnvironment = { getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) };

const SURFACES = { light: ['vs', '#ffffff', '#535f6f'], dark: ['vs-dark', '#161b22', '#9eaaba'] } as const;
for (const [name, [base, background, muted]] of Object.entries(SURFACES)) {
  const colors = { 'editor.background': background, 'editorLineNumber.foreground': muted };
  const rules = name === 'light' ? [{ token: 'number', foreground: '06714a' }] : [];
  monaco.editor.defineTheme(name, { base, inherit: true, rules, colors });
}

const darkness = matchMedia('(prefers-color-scheme: dark)');
darkness.addEventListener('change', () => monaco.editor.setTheme(themeName()));

export function themeName(): string {
  return darkness.matches ? 'dark' : 'light';
}

let schema: JsonObject | undefined;

/** The schema gives completion and hover help only. Every marker comes from the compiler. */
export function teachSchema(worldSchema: JsonObject): void {
  if (schema === worldSchema) return;
  schema = worldSchema;
  jsonDefaults.setDiagnosticsOptions({
    validate: false,
    allowComments: true,
    schemas: [{ uri: 'inmemory://world.schema.json', fileMatch: ['*'], schema }],
  });
}

// Monaco has no language service for YAML.
monaco.languages.registerHoverProvider('yaml', {
  provideHover(model, position) {
    const help = helpAt(schema, model.getValue(), model.getOffsetAt(position));
    return help ? { contents: [{ value: help }] } : null;
  },
});

monaco.languages.registerCompletionItemProvider('yaml', {
  provideCompletionItems(model, position) {
    const { startColumn, endColumn } = model.getWordUntilPosition(position);
    const range = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
    const [start, end] = [range.getStartPosition(), position].map((place) => model.getOffsetAt(place));
    const kind = monaco.languages.CompletionItemKind.Property;
    return {
      suggestions: completionsAt(schema, model.getValue(), start, end).map((item) => ({ ...item, kind, range })),
    };
  },
});
