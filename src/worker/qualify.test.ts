import { expect, test } from 'vitest';
import { unwrapped } from '../study/fork/testing.ts';
import { compiled, documentOf } from '../study/testing.ts';
import { qualify } from './qualify.ts';

const document = documentOf('first-reaction');
const text = JSON.stringify(document);

test.each([
  ['a name', { composition_id: 'mine' }, false],
  ['a layout', { layout: { reaction: { x: 1, y: 2 } } }, false],
  ['a budget', { task: { ...document.task, budget: 31 } }, true],
  ['a law', { laws: { ...document.laws, thermal: { UA_W_K: 1.23 } } }, true],
  ['a protocol', { protocols: {} }, true],
  ['a fault', { components: [] }, true],
])('whether %s puts a report out of date', (_, edit, outdates) => {
  expect(qualify.outdates(text, JSON.stringify({ ...document, ...edit }))).toBe(outdates);
});

test('a report has the identities of its world', () => {
  const { worldId, contractId } = compiled(document);
  expect(qualify.report(unwrapped(qualify.plan(text)), []).identities).toEqual({
    world: worldId,
    contract: contractId,
  });
});
