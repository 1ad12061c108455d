import { expect, it } from 'vitest';
import { bundledWorld } from '../../../formats/bundled.ts';
import { applyEdits } from '../../../formats/edit.ts';
import { readWorld } from '../../../formats/world.ts';
import { design } from '../../../worker/design.ts';
import { writeOut } from './changes.ts';

const vocabulary = design.vocabulary();
const contextOf = (text) => ({ ...vocabulary, document: JSON.parse(text) });

it('writing the default mechanism out, with its overrides, changes no law', () => {
  const overrides = { reactions: { target: { Ea_J_mol: 70_000 }, side: null } };
  const text = applyEdits(bundledWorld('react-extract-crystallize').text, [
    { at: ['laws', 'reaction'], value: overrides },
  ]).value;
  const written = applyEdits(text, writeOut(contextOf(text))).value;
  expect(written).toContain('CatSpent');
  expect(readWorld(written).value.worldId).toBe(readWorld(text).value.worldId);
});
