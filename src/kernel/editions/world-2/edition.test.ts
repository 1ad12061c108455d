import { expect, test } from 'vitest';
import { compiled, play, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { KINDS } from '../../components/registry.ts';

const SHELF = { feed: { solvent: 'water', solutes: { acetone: 0.05, 'Na+': 0.5, 'Cl-': 0.5 } } };
const SUBSTANCES = {
  acetone: { role: 'reactant' },
  P: { formula: 'C3H8O', role: 'product' },
  'Na+': { formula: 'Na', charge: 1 },
  'Cl-': { formula: 'Cl', charge: -1 },
};
const POUR = { operation: 'pour', bottle: 'feed', volume_L: 0.02 };
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];

function plantOf(vessels, lines) {
  const { components: _, ...rest } = realWorldOf([], { shelf: SHELF, laws: { substances: SUBSTANCES } });
  const entries = Object.entries(vessels).map(([name, kinds]) => [
    name,
    { components: kinds.map((kind) => ({ kind })) },
  ]);
  return { ...rest, vessels: { flask: {}, ...Object.fromEntries(entries) }, lines };
}

test.each([
  [1, 'committed'],
  [1.01, 'rolled_back'],
  [-0.01, 'rolled_back'],
])('the measurement of a share whose true value is %d is %s', (value, status) => {
  const share = { name: 'share', meaning: '', noise: { hplc: 0.01 }, read: () => value };
  const kinds = KINDS.map((kind) => (kind.name === 'thermal' ? { ...kind, channels: [share] } : kind));
  const world = compiled(
    realWorldOf(['thermal', 'observation'], { shelf: SHELF, laws: { substances: SUBSTANCES } }),
    kinds,
  );
  expect(play(world, [POUR, { operation: 'measure', instrument: 'hplc' }]).statuses).toEqual(['committed', status]);
});

test('an operation that lacks only a wire is told so', () => {
  const laws = { substances: SUBSTANCES, crystallization: { solubility_mol_L: { water: 0.1 } } };
  const task = { operations: ['pour', 'cool_crystallize', 'terminate', 'measure'] };
  const { diagnostics } = compileWorld(realWorldOf(['crystallization', 'observation'], { shelf: SHELF, laws, task }));
  expect(diagnostics).toMatchObject([
    {
      message: expect.stringContaining('needs a wire to crystallization.heat'),
      fix: { title: expect.stringContaining('thermal') },
    },
  ]);
});

test('a cell counts the reactant that came along a line', () => {
  const world = plantOf({ cell: ['electrochemistry', 'observation'] }, { feed: { from: 'flask', to: 'cell' } });
  const electrolysis = [
    { operation: 'set_potential', potential_V: 1.2, current_mA: 100 },
    { operation: 'electrolyze', duration_s: 3600 },
    ...ASSAY,
  ];
  const poured = play(world, [{ ...POUR, vessel: 'cell' }, ...electrolysis]).truth;
  const moved = play(world, [
    { ...POUR, vessel: 'flask' },
    { operation: 'move', line: 'feed', fraction: 1 },
    ...electrolysis,
  ]).truth;
  expect(poured.selective_product_yield).toBeGreaterThan(0.01);
  expect(moved.selective_product_yield).toBeCloseTo(poured.selective_product_yield, 5);
});

test('a line takes what concentrate has evaporated', () => {
  const world = plantOf(
    { funnel: ['phase', 'separation', 'observation'] },
    { trap: { from: 'funnel.vapour', to: 'flask' } },
  );
  const { statuses, vessel } = play(world, [
    { ...POUR, vessel: 'funnel' },
    { operation: 'concentrate', duration_s: 600 },
    { operation: 'move', line: 'trap', fraction: 1 },
  ]);
  expect(new Set(statuses)).toEqual(new Set(['committed']));
  const [flask] = [...vessel.rest.before, ...vessel.rest.after];
  expect(Math.max(...flask.batch.mol)).toBeGreaterThan(1e-5);
});
