import { expect, it } from 'vitest';
import { BUNDLED_WORLDS, bundledWorld } from '../../../formats/bundled.ts';
import { applyEdits } from '../../../formats/edit.ts';
import { readWorld } from '../../../formats/world.ts';
import { design } from '../../../worker/design.ts';
import { renameRow, rowsOf, writeOut } from './changes.ts';

const vocabulary = design.vocabulary();
const contextOf = (text) => ({ ...vocabulary, document: JSON.parse(text) });
const withMechanism = BUNDLED_WORLDS.filter(({ text }) => 'reaction' in readWorld(text).value.laws);

it('writing the default mechanism out, with its overrides, changes no law', () => {
  const overrides = { reactions: { target: { Ea_J_mol: 70_000 }, side: null } };
  const text = applyEdits(bundledWorld('react-extract-crystallize').text, [
    { at: ['laws', 'reaction'], value: overrides },
  ]).value;
  const written = applyEdits(text, writeOut(contextOf(text))).value;
  expect(written).toContain('CatSpent');
  expect(readWorld(written).value.worldId).toBe(readWorld(text).value.worldId);
});

it.each(withMechanism)('renames a species of $id wherever it is mentioned', ({ text }) => {
  let current = text;
  for (const [i, id] of Object.keys(rowsOf(contextOf(text), 'species')).entries()) {
    current = applyEdits(current, renameRow(contextOf(current), 'species', id, `вещество${i}`)).value;
  }
  const [before, now] = [design.review(text), design.review(current)];
  expect(now.diagnostics).toEqual([]);
  expect(now.warnings).toHaveLength(before.warnings.length);
});
