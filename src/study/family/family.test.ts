import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileWorld } from '../../kernel/compiler/compile.ts';
import { lawValue } from '../fork/change.ts';
import { compiled, oneStep, play } from '../testing.ts';
import { bestProtocol } from './best.ts';
import { drawMember } from './draw.ts';
import { familyOf, memberOf } from './family.ts';
import { generateMember } from './generate.ts';
import { reordered } from './variation.ts';

const [K, LOSS] = ['reaction.reactions.main.k', 'reaction.reactions.loss.k'];
const RECIPE = [
  { operation: 'pour', bottle: 'feed', volume_L: 0.02 },
  { operation: 'wait', duration_s: 600 },
  { operation: 'terminate' },
  { operation: 'measure', instrument: 'final_assay' },
];

/** A => P => D, scored by its yield. */
function series(family) {
  const world = oneStep({ k: 0.002 }, { D: { formula: 'C4H8', role: 'degradation' } });
  world.laws.reaction.reactions.loss = { equation: 'P => D', k: 0.0002 };
  const laws = { ...world.laws, observation: { noise_scale: { final_assay: 0 } } };
  return { ...world, laws, task: { evaluation: { score: 'yield' } }, protocols: { start: RECIPE }, family };
}

const family = (section) => familyOf(compiled(series(section))).value;
const members = (section, key = 'key') =>
  Array.from({ length: 8 }, (_, i) => drawMember(family(section), key, i).value.world);

test('the best protocol of two steps in series stops where the product peaks', () => {
  const { protocol, score } = bestProtocol(compiled(series(undefined)), RECIPE);
  expect(protocol[1].duration_s / (Math.log(10) / 0.0018)).toBeCloseTo(1, 1);
  expect(score).toBeCloseTo(10 ** (-1 / 9), 3);
});

test('a member follows from the key and its index, and its best protocol scores what the search found', () => {
  const declared = family({ vary: [{ law: K, times: [0.5, 2] }], search_from: 'start' });
  const [member, again, other] = [['a'], ['a'], ['b']].map(([key]) => generateMember(declared, key, 3).value);
  expect(again).toEqual(member);
  const [world, otherWorld] = [member, other].map((document) => compiled(document));
  expect(lawValue(otherWorld, K)).not.toBe(lawValue(world, K));
  expect(otherWorld.laws.instance.noise_key).not.toBe(world.laws.instance.noise_key);
  expect(world.card).toEqual(declared.world.card);
  expect(memberOf(world)).toEqual({ family: 'test', index: 3, changes: [] });
  expect([member.family, Object.keys(member.protocols)]).toEqual([undefined, ['best']]);
  const ratio = lawValue(world, K) / 0.0002;
  expect(play(world, member.protocols.best).observation.score).toBeCloseTo(ratio ** (-1 / (ratio - 1)), 3);
});

describe('eight members', () => {
  test('have one value in each eighth of a range, shared by the laws that are listed together', () => {
    const worlds = members({ vary: [{ law: [K, LOSS], between: [1, 9] }] });
    expect(worlds.map((world) => Math.floor(lawValue(world, K))).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    for (const world of worlds) expect(lawValue(world, LOSS)).toBe(lawValue(world, K));
  });

  test('are the same whatever units the ends of a range are written in', () => {
    const drawn = (between) => members({ vary: [{ law: K, between }] }).map((world) => lawValue(world, K));
    expect(drawn(['60 1/min', { value: 540, unit: '1/min' }])).toEqual(drawn([1, 9]));
  });

  test('take each alternative equally often, and a later variation acts on its result', () => {
    const either = [{ 'reaction.reactions.loss': null, [K]: '60 1/min' }, {}];
    const worlds = members({ vary: [{ either }, { law: K, times: [2, 2] }] });
    const kinds = worlds.map((world) => `${lawValue(world, K)} ${lawValue(world, LOSS)}`).sort();
    expect(kinds).toEqual([...Array(4).fill('0.004 0.0002'), ...Array(4).fill('2 null')]);
  });

  test('exchange the values of the laws that are shuffled', () => {
    const worlds = members({ vary: [{ law: [K, LOSS], shuffle: true }] });
    const pairs = worlds.map((world) => `${lawValue(world, K)} ${lawValue(world, LOSS)}`);
    expect(new Set(pairs)).toEqual(new Set(['0.002 0.0002', '0.0002 0.002']));
  });
});

test('every draw gives an order of the same items, and even draws give every order', () => {
  const draw = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  fc.assert(
    fc.property(draw, (u) => void expect(reordered([0, 1, 2, 3, 4], u).sort()).toEqual([0, 1, 2, 3, 4])),
    { seed: 1 },
  );
  expect(new Set(Array.from({ length: 24 }, (_, i) => `${reordered([0, 1, 2, 3], (i + 0.5) / 24)}`)).size).toBe(24);
});

test.each([
  [{ vary: [{ law: 'reaction.reactions.mian.k', times: [1, 2] }] }, /vary\.0.*Did you mean reaction.reactions.main.k/],
  [{ vary: [{ law: K, between: [-2, -1] }] }, /vary\.0.*main.k cannot be -1/],
  [{ vary: [{ law: K, between: [1, '40 °C'] }] }, /vary\.0.*main.k cannot be "40 °C"/],
  [{ vary: [{ law: K, shuffle: true }] }, /is no assignment/],
  [{ vary: [{ either: [{ 'task.budget': 3 }, { 'task.budget': 4 }] }] }, /task.budget cannot be/],
  [{ vary: [{ law: K, times: [1, 2] }], changes: [{ law: [K, LOSS], times: [2, 3] }] }, /changes\.0.*one law/],
  [{ vary: [{ law: K, times: [1, 2] }], changes: [{ law: K, times: [1, 1] }] }, /leaves the law as it is/],
  [{ vary: [{ law: LOSS, times: [50, 60] }] }, /no protocol scored 0\.\d+: the highest was 0\.1/],
])('a family that cannot be drawn says why: %j', (section, words) => {
  expect(generateMember(family(section), 'key', 0).reason).toMatch(words);
});

test.each([
  [{ vary: [{ law: K }] }, /exactly one of/],
  [{ vary: [{ times: [1, 2] }] }, /need a law/],
  [{ vary: [{ law: K, times: [0, 2] }] }, /above 0/],
  [{ vary: [{ law: K, between: [1] }] }, /two numbers/],
])('a malformed family is a diagnostic at its place: %j', (section, words) => {
  const [fault] = compileWorld(series(section)).diagnostics;
  expect(fault.path).toMatch(/^family\.vary\.0/);
  expect(fault.message).toMatch(words);
});

test('a family is in no identity, and a world without one is told how to get one', () => {
  const [plain, declaring] = [undefined, { vary: [{ law: K, times: [1, 2] }] }].map((section) =>
    compiled(series(section)),
  );
  expect([declaring.worldId, declaring.contractId]).toEqual([plain.worldId, plain.contractId]);
  expect(familyOf(plain).reason).toMatch(/declares no family. Add/);
  expect(familyOf(compiled('first-reaction')).reason).toMatch(/Upgrade it to world 2/);
});
