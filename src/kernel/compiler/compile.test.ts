import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { compiled, documentOf, warningsOf, wires, worldOf } from '../../study/testing.ts';
import { compileWorld } from './compile.ts';
import { identitiesOf, instantiate } from './instance.ts';
import { withLaw } from './laws.ts';

const BATCH = ['reaction', 'thermal', 'observation'];
const BATCH_WIRES = ['thermal.heat > reaction.heat', 'reaction.material > observation.sample'];
const codes = (document) => compileWorld(document).diagnostics.map(({ code }) => code);

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, item]) => [key, reversed(item)]),
  );
}

function leaves(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return [path, ...inner.flatMap((key) => leaves(value[key], [...path, Array.isArray(value) ? Number(key) : key]))];
}

describe('identities', () => {
  test.each(BUNDLED_WORLDS.map(({ id }) => id))('%s keeps them whatever its order, layout and protocols', (id) => {
    const document = documentOf(id);
    const world = compiled(document);
    const shuffled = {
      ...reversed(document),
      ...(document.components && { components: document.components.toReversed() }),
      layout: {},
      protocols: {},
    };
    expect(identitiesOf(compiled(shuffled), 1)).toEqual(identitiesOf(world, 1));
    expect(compiled({ ...document, laws: world.laws }).worldId).toBe(world.worldId);
    expect(warningsOf(document)).toEqual([]);
  });

  test('units as typed and written-out default wiring change none', () => {
    const ranged = (temperature_range_K, sections) =>
      compiled(
        worldOf(['reaction', { kind: 'thermal', parameters: { temperature_range_K } }, 'observation'], sections),
      );
    const typed = ranged(['30 °C', '80 degc'], { connections: wires(...BATCH_WIRES).reverse() });
    expect(identitiesOf(typed, 0)).toEqual(identitiesOf(ranged([303.15, 353.15]), 0));
  });

  test('a law moves the world, a seed the scenario, and a task the unit', () => {
    const world = compiled(worldOf(BATCH));
    const moved = (other, seed = 0) =>
      Object.keys(identitiesOf(world, 0)).filter(
        (key) => identitiesOf(world, 0)[key] !== identitiesOf(other, seed)[key],
      );
    expect(moved(compiled(withLaw(world, 'reaction.reactions.target.Ea_J_mol', 70_001)))).toEqual([
      'world',
      'scenario',
      'unit',
    ]);
    expect(moved(world, 1)).toEqual(['scenario', 'unit']);
    expect(moved(compiled(worldOf(BATCH, { task: { budget: 9 } })))).toEqual(['contract', 'unit']);
  });
});

test('the seed varies the laws by the spread, which may be zero', () => {
  const lawsOf = (spread, seed) =>
    instantiate(compiled(worldOf(BATCH, { laws: { instance: { spread } } })), seed).stages.map(({ laws }) => laws);
  expect(lawsOf(0.1, 1)).not.toEqual(lawsOf(0.1, 2));
  expect(lawsOf(0, 1)).toEqual(lawsOf(0, 2));
});

test('faults of shape, wiring, laws and task are reported together', () => {
  const document = worldOf(['reaction', 'thermall', 'observation'], {
    author: 'me',
    connections: wires('reaction.material > reaction.heat'),
    laws: { vessel: { wall_heat_capacity_J_K: -1 } },
    task: { budget: 2, objective: 'fast' },
  });
  expect(new Set(codes(document))).toEqual(
    new Set([
      'invalid_shape',
      'unknown_component',
      'interface_mismatch',
      'missing_dependency',
      'lifecycle_hole',
      'invalid_law',
      'invalid_parameter',
      'resource_impossibility',
    ]),
  );
});

test('a cycle is a lifecycle hole on its wires', () => {
  const connections = wires(
    ...BATCH_WIRES,
    'continuous_flow.material > electrochemistry.material',
    'electrochemistry.material > continuous_flow.material',
    'continuous_flow.material > observation.sample',
  );
  const { diagnostics } = compileWorld(worldOf([...BATCH, 'continuous_flow', 'electrochemistry'], { connections }));
  expect(diagnostics.filter(({ wire }) => wire).map(({ code, at }) => [code, at[1]])).toEqual([
    ['lifecycle_hole', 2],
    ['lifecycle_hole', 3],
  ]);
});

test.each([
  ['a misspelt kind', worldOf(['reaction', 'termal', 'observation'])],
  [
    'a misspelt parameter',
    worldOf(['reaction', { kind: 'thermal', parameters: { temperature_range: [300, 400] } }, 'observation']),
  ],
  ['a misspelt law', worldOf(BATCH, { laws: { reaction: { reactions: { target: { Ea_J_mole: 70_000 } } } } })],
  ['a missing source of heat', worldOf(['reaction', 'observation'])],
  ['a missing observer', worldOf(['reaction', 'thermal'], { connections: wires(BATCH_WIRES[0]) })],
  ['no wires', worldOf(BATCH, { connections: [] })],
  ['two owners on one feed', worldOf([...BATCH, 'phase', 'separation', 'crystallization'])],
  [
    'all nine',
    worldOf([
      ...BATCH,
      'phase',
      'separation',
      'crystallization',
      'distillation',
      'continuous_flow',
      'electrochemistry',
    ]),
  ],
  ['too small a budget', worldOf(BATCH, { task: { budget: 3 } })],
  ['no terminate', worldOf(BATCH, { task: { operations: ['add_solvent', 'add_reagent', 'heat', 'measure'] } })],
])('the offered fixes mend %s', (_, broken) => {
  let document = broken;
  expect(compileWorld(document).accepted).toBe(false);
  for (let round = 0; round < 5; round++) {
    const edits = compileWorld(document).diagnostics.find(({ fix }) => fix)?.fix.edits ?? [];
    for (const { at, value } of edits) document = withValueAt(document, at, value);
  }
  expect(compileWorld(document).diagnostics).toEqual([]);
});

test('no damage to a world makes the compiler throw, or reject it without a reason', () => {
  const base = documentOf('react-extract-crystallize');
  const document = { ...base, laws: compiled(base).laws, protocols: {} };
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      undefined,
      null,
      0,
      -1,
      1e308,
      '',
      [],
      {},
      'constructor',
      { toString: 1 },
      JSON.parse('{"__proto__":{"x":1}}'),
    ),
  );
  const paths = leaves(document);
  const path = fc.oneof(fc.constantFrom(...paths), fc.constantFrom(...paths.filter(({ length }) => length < 4)));
  fc.assert(
    fc.property(path, junk, (at, value) => {
      const { accepted, diagnostics } = compileWorld(withValueAt(document, at, value));
      expect(diagnostics.length === 0).toBe(accepted);
      expect({}.x).toBeUndefined();
    }),
    { seed: 3, numRuns: 400 },
  );
});

test('a cap on a misspelt name does not pass in silence', () => {
  const checked = (resource_card) => compileWorld(worldOf(BATCH, { resource_card }));
  expect(checked({ stock_limits: { solvent_l: 1 } }).warnings[0].message).toContain('Did you mean "solvent_L"');
  expect(checked({ per_instrument_limits: { hlpc: 1 } }).diagnostics[0].message).toContain('Did you mean "hplc"');
});

test.each([
  [
    'needs heat or wait',
    worldOf([...BATCH, 'crystallization'], {
      task: {
        operations: [
          'add_solvent',
          'add_reagent',
          'seed_crystals',
          'cool_crystallize',
          'filter_crystals',
          'terminate',
          'measure',
        ],
      },
    }),
  ],
  ['never advances', worldOf(['reaction', 'phase', 'observation'])],
  [
    'one batch',
    worldOf([...BATCH, 'phase'], { connections: wires(...BATCH_WIRES, 'phase.phases > observation.sample') }),
  ],
])('a world that compiles but would surprise gets the warning "%s"', (words, document) => {
  expect(compileWorld(document).accepted).toBe(true);
  expect(warningsOf(document)).toMatchObject([{ message: expect.stringContaining(words) }]);
});
