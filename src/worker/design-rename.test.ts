import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { applyEdits } from '../formats/edit.ts';
import { compiled, documentOf, play } from '../study/testing.ts';
import { renameInMechanism } from './design-rename.ts';

const writtenOut = (id) => withValueAt(documentOf(id), ['laws', 'reaction'], compiled(id).laws.reaction);
const withoutSpread = (document) => withValueAt(document, ['laws', 'instance', 'spread'], 0);

function renamed(document, from, to, table = 'species') {
  const { value, reason } = renameInMechanism(document, { table, from, to });
  expect(reason).toBeUndefined();
  return JSON.parse(applyEdits(JSON.stringify(document), value.edits).value);
}

/** The amounts after the first protocol, and every row of every other component's laws, by the names given. */
function physicsOf(document, nameOf = (id) => id) {
  const world = compiled(document);
  const { vessel, truth, statuses } = play(world, Object.values(world.protocols)[0]);
  const { reaction: _, ...laws } = world.laws;
  const ids = world.species.map(({ id }) => id);
  const rekeyed = (node) =>
    node?.constructor === Object
      ? Object.fromEntries(
          Object.entries(node).map(([key, inner]) => [
            ids.includes(key) && inner?.constructor === Object ? nameOf(key) : key,
            rekeyed(inner),
          ]),
        )
      : node;
  const amounts = Object.fromEntries(ids.map((id, i) => [`mmol ${nameOf(id)}`, 1000 * vessel.batch.mol[i]]));
  return { statuses, laws: rekeyed(laws), numbers: { ...truth, ...amounts } };
}

it('a rename changes no physics', () => {
  const worlds = BUNDLED_WORLDS.filter(({ id }) => 'reaction' in compiled(id).laws).map(({ id }) => id);
  const name = fc.constantFrom('0', '2A', 'Aa', 'M+', 'Zz', 'catalyst', 'вещество');
  let done = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...worlds),
      fc.constantFrom('species', 'species', 'reactions'),
      fc.nat(),
      name,
      (id, table, n, to) => {
        const document = withoutSpread(writtenOut(id));
        const ids = Object.keys(document.laws.reaction[table]);
        const from = ids[n % ids.length];
        fc.pre(renameInMechanism(document, { table, from, to }).ok);
        const before = physicsOf(document, (old) => {
          if (table === 'reactions') return old;
          return old === from ? to : old === to ? `${to}_` : old;
        });
        const after = physicsOf(renamed(document, from, to, table));
        expect([after.statuses, after.laws]).toEqual([before.statuses, before.laws]);
        for (const [key, value] of Object.entries(before.numbers))
          expect(after.numbers[key], key).toBeCloseTo(value, 6);
        done++;
      },
    ),
    { seed: 40, numRuns: 60 },
  );
  expect(done).toBe(60);
}, 60_000);

it('writes out only the defaults that went by the alphabet', () => {
  const { volatility } = renamed(writtenOut('flow-then-distil'), 'B', 'Z').laws.distillation;
  expect([volatility.Z.boiling_point_K, volatility.E.boiling_point_K]).toEqual([364, 454]);
  expect(volatility.P).toBeUndefined();
});

it('tells a coefficient from a name that starts with a digit', () => {
  const equationOf = (document) => document.laws.reaction.reactions.side.equation;
  const document = writtenOut('react-extract-crystallize');
  expect(equationOf(renamed(renamed(document, 'B', '2A'), 'A', 'X'))).toBe('X => 2A');
  const doubled = withValueAt(document, ['laws', 'reaction', 'reactions', 'side', 'equation'], '2A→2B');
  expect([equationOf(renamed(doubled, 'A', 'X')), equationOf(renamed(doubled, 'E', '2A'))]).toEqual([
    '2X→2B',
    '2 A => 2 B',
  ]);
});

it('refuses a name that is no id, or that would change which catalyst is charged', () => {
  const second = { formula: 'Pd', role: 'catalyst' };
  const document = withValueAt(documentOf('first-reaction'), ['laws', 'reaction', 'species', 'Spare'], second);
  const refusal = (to) => renameInMechanism(document, { table: 'species', from: 'Spare', to }).reason;
  expect(refusal('a b')).toContain('cannot be an id');
  expect(refusal('Better')).toContain('which is Catalyst and would become Better');
  expect(refusal('Other')).toBeUndefined();
});

it('says when a seed will draw anew', () => {
  const redrawn = (document) =>
    renameInMechanism(document, { table: 'reactions', from: 'side', to: 's' }).value.redrawn;
  expect([redrawn(documentOf('first-reaction')), redrawn(withoutSpread(documentOf('first-reaction')))]).toEqual([
    true,
    false,
  ]);
});

it('says so for a species under which another component keeps a varying law', () => {
  const { value } = renameInMechanism(writtenOut('react-extract-crystallize'), {
    table: 'species',
    from: 'P',
    to: 'Q',
  });
  expect(value.redrawn).toBe(true);
});
