import { expect, it } from 'vitest';
import { readActions } from '../../../formats/actions.ts';
import { BUNDLED_WORLDS, bundledWorld } from '../../../formats/bundled.ts';
import { applyEdits } from '../../../formats/edit.ts';
import { readMechanism } from '../../../formats/mechanism.ts';
import { readWorld } from '../../../formats/world.ts';
import { runActions } from '../../../study/run.ts';
import { design } from '../../../worker/design.ts';
import { replaceMechanism, writeOut } from './changes.ts';

const vocabulary = design.vocabulary('chemworld-studio-world-1', false);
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

it.each(['A + B -> P; k = 0.02 L/mol/s; Ea = 45 kJ/mol', 'E + S <=> ES; kf = 1; kr = 1\nES -> E + P; k = 1'])(
  'every bundled world-1 world that reacts with no cell compiles with %j in it, and one of them makes the product',
  (lines) => {
    const worldWith = (text) =>
      readWorld(applyEdits(text, replaceMechanism(contextOf(text), readMechanism(lines).value)).value);
    const reacting = BUNDLED_WORLDS.filter(
      ({ text }) =>
        text.includes('studio-world-1') &&
        JSON.parse(text).components.some(({ kind }) => kind === 'reaction') &&
        !text.includes('"electrochemistry"'),
    );
    expect(
      reacting.flatMap(({ id, text }) => (worldWith(text).ok ? [] : [`${id}: ${worldWith(text).reason}`])),
    ).toEqual([]);
    const batch = readActions(
      '{"temperature": 60, "time": 0.5, "initial_concentration": 0.4, "stirring_speed": 600, "catalyst": 0, "solvent": 0}',
    );
    const { records } = runActions(worldWith(bundledWorld('reaction-to-assay').text).value, batch.value);
    expect(records.at(-1).environment_outcome.readings.yield.true_value).toBeGreaterThan(0.5);
  },
);
