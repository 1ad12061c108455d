import { expect, it } from 'vitest';
import { applyEdits } from '../../formats/edit.ts';
import { design } from '../../worker/design.ts';
import { difference, forDocument, forEditor } from './editor/text-sync.ts';
import { completionsAt, helpAt } from './editor/yaml-help.ts';
import { clearing, labelOf, numberOrText, outermostToClear } from './inspector/values.ts';
import { propertiesOf, shapeOf } from './schema.ts';

const { kinds, schema } = design.vocabulary('chemworld-studio-world-1', false);

function withoutControl(node, path) {
  const shape = shapeOf(node);
  if (shape.type === 'other') return [path];
  if (shape.type === 'record') return withoutControl(shape.entry, `${path}.*`);
  if (shape.type === 'variant') return [...shape.forms.values()].flatMap((form) => withoutControl(form, path));
  return Object.entries(propertiesOf(node)).flatMap(([key, inner]) => withoutControl(inner, `${path}.${key}`));
}

it.each([
  ['world-1', false],
  ['world-2', false],
  ['world-2', true],
])('has a control for every parameter, law and field of the task in %s (own shelf: %s)', (format, shelved) => {
  const { kinds, schema } = design.vocabulary(`chemworld-studio-${format}`, shelved);
  const { task, laws, resource_card } = schema.properties;
  const all = [task, laws, resource_card, ...kinds.flatMap((kind) => [kind.parameters, kind.laws])];
  expect(all.flatMap((node) => withoutControl(node, ''))).toEqual([]);
});

it('completes keys and values in YAML by the kind of component', () => {
  const labels = (text) => completionsAt(schema, text, text.length, text.length).map(({ label }) => label);
  expect(labels('components:\n  - kind: ')).toEqual(kinds.map(({ name }) => name));
  expect(labels('components:\n  - kind: thermal\n    parameters:\n      ')).toContain('temperature_range_K');
  expect(labels('task:\n  budget: 3\n  ')).not.toContain('budget');
  expect(helpAt(schema, 'task:\n  budget: 3', 10)).toMatch(/Actions in a run/);
});

it('stores only a plain number as a number', () => {
  expect(['1e-5', ' 80 °C', '0,5', '0x10', '1e999', ' '].map(numberOrText)).toEqual([
    1e-5,
    '80 °C',
    '0,5',
    '0x10',
    '1e999',
    undefined,
  ]);
});

it('drops the unit from a label', () => {
  expect([labelOf('flow_rate_range_mL_min', 'mL/min'), labelOf('UA_W_K', 'W/K')]).toEqual(['Flow rate range', 'UA']);
});

it('clears the groups that a value leaves empty, but never the task', () => {
  const document = { task: { resources: { time_s: 1 } }, laws: { thermal: { UA_W_K: 1 } } };
  expect(outermostToClear(document, ['task', 'resources', 'time_s'])).toEqual(['task', 'resources']);
  expect(outermostToClear(document, ['laws', 'thermal', 'UA_W_K'])).toEqual(['laws']);
});

it('keeps the groups that hold a comment when their last value is emptied', () => {
  const document = { task: {}, laws: { thermal: { UA_W_K: 1.2 } } };
  const emptied = (text) => applyEdits(text, [clearing(text, document, ['laws', 'thermal', 'UA_W_K'])]).value;
  expect(emptied('task: {}\nlaws:\n  thermal:\n    UA_W_K: 1.2\n')).toBe('task: {}\n');
  expect(emptied('task: {}\nlaws:\n  thermal:\n    # May\n    UA_W_K: 1.2\n')).toBe(
    'task: {}\nlaws:\n  # May (was on UA_W_K)\n  thermal: {}\n',
  );
});

it("keeps a file's line ends and byte-order mark through the editor", () => {
  const file = '\uFEFFa: 1\r\nb: 2\r\n';
  expect(forDocument(forEditor(file), file)).toBe(file);
  expect(difference('a: 11\n', 'a: 111\n')).toEqual({ start: 5, end: 5, text: '1' });
});
