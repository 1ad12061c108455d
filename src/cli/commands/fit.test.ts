import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { worldOf } from '../../study/fit/testing.ts';
import { scratch } from '../testing.ts';

const { chemworld, file, folder } = scratch();
const laws = (...paths) => paths.flatMap((path) => ['--law', `reaction.reactions.${path}`]);
const fit = (...args) => {
  const { status, stdout, stderr } = chemworld(['fit', ...args, '--json']);
  return { status, stderr, ...JSON.parse(stdout) };
};
const digits = (value, count) => Number(value.toPrecision(count));

test('α-pinene gives the published constants, errors and sum of squares, and its text keeps all else', () => {
  const paths = ['to_dipentene.k', 'to_alloocimene.k', 'to_pyronene.k', 'to_dimer.k', 'from_dimer.k'];
  const conditions = ['--temperature', '298.15', '--initial', 'alpha_pinene=100', '--out', 'fitted.yaml'];
  const found = fit(
    'alpha-pinene',
    '--data',
    resolve('worlds/measurements/alpha-pinene.csv'),
    ...laws(...paths),
    ...conditions,
  );
  expect(found).toMatchObject({ status: 0, converged: true, warnings: [], degrees_of_freedom: 35 });
  expect(found.laws.map(({ value }, j) => digits(value * 6e6, j < 4 ? 4 : 3))).toEqual([5.926, 2.963, 2.047, 27.45, 4]);
  expect(found.laws.map((law) => digits(law.standard_error * 6e6, 2))).toEqual([0.051, 0.049, 0.31, 2.3, 0.84]);
  expect(found.sum_of_squares).toBeCloseTo(19.872, 3);
  const text = readFileSync(join(folder, 'fitted.yaml'), 'utf8');
  expect(text).toMatch(/dipentene, k: 5\.9258\d+e-5 1\/min/);
  expect(text.replace(/k: \S+/g, 'k: 1e-4')).toBe(readFileSync('worlds/chemistry/alpha-pinene.yaml', 'utf8'));
});

test.each([
  [1, 1],
  [100, 0.75],
])("BoxBOD gives NIST's certified values from b1 = %d and b2 = %d", (b1, b2) => {
  const table = readFileSync('src/study/measured/fixtures/nist_boxbod.csv', 'utf8').replace('bod_mg_L', 'P');
  const world = worldOf({ r: { equation: 'A => P', rate: 'b2*(b1 - [P])', constants: { b1, b2: `${b2} 1/day` } } });
  const flags = ['--data', file('bod.csv', table), '--temperature', '20 °C', '--initial', 'A=1000'];
  const found = fit(file('bod.json', world), ...flags, ...laws('r.constants.b2', 'r.constants.b1'));
  const [rate, limit] = found.laws;
  expect([limit.value, limit.standard_error].map((value) => digits(value, 6))).toEqual([213.809, 12.3545]);
  expect([rate.value, rate.standard_error].map((value) => digits(value * 86_400, 5))).toEqual([0.54724, 0.10456]);
  expect(found.sum_of_squares).toBeCloseTo(1168.0089, 3);
});

const world1 = file('first.json', {
  schema_version: 'chemworld-studio-world-1',
  composition_id: 'first',
  components: [{ kind: 'reaction' }, { kind: 'thermal' }, { kind: 'observation' }],
  task: {},
  laws: {
    reaction: {
      species: { A: { formula: 'C2H4', role: 'reactant' }, P: { formula: 'C2H4', role: 'product' } },
      reactions: { r: { equation: 'A => P', A: 1e5, Ea_J_mol: '40 kJ/mol' } },
    },
  },
});
const experiments = [
  [300, 1],
  [330, 2],
].flatMap(([T, c]) => {
  const rows = [10, 100, 1000].map((t) => [t, c * Math.exp(-1e6 * Math.exp(-50_000 / (8.31446261815324 * T)) * t)]);
  return ['--data', file(`${T}.csv`, `t [s],A\n${rows.join('\n')}`), '--temperature', `${T}`, '--initial', `A=${c}`];
});

test('files at their own temperatures and charges give a world 1 its activation energy', () => {
  const found = fit(world1, ...experiments, ...laws('r.Ea_J_mol', 'r.A'));
  expect(found.laws.map(({ value }) => digits(value, 5))).toEqual([50_000, 1e6]);
  expect(found.correlations[0][1]).toBeGreaterThan(0.99);
});

test('a fit that did not converge says so, exits with 1 and writes nothing', () => {
  const found = fit(world1, ...experiments, ...laws('r.Ea_J_mol', 'r.A'), '--iterations', '1', '--out', 'no.json');
  expect(found).toMatchObject({ status: 1, converged: false, stderr: expect.stringContaining('did not converge') });
  expect(existsSync(join(folder, 'no.json'))).toBe(false);
});

test('a law that is not there is refused with those that are', () => {
  expect(fit(world1, ...experiments, ...laws('r.k'))).toMatchObject({
    status: 2,
    error: expect.stringMatching(/That step has A, /),
  });
});
