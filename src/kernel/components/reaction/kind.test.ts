import { describe, expect, it } from 'vitest';
import { withValueAt } from '../../../contract/json.ts';
import { compiled, ISOMERS, oneStep, play, realWorldOf } from '../../../study/testing.ts';
import { instantiate } from '../../compiler/instance.ts';
import { lawKeys, listLaws, withLaw } from '../../compiler/laws.ts';
import { productBasis } from '../../model/vessel.ts';
import { exp, GAS_CONSTANT_J_MOL_K as R } from '../../numerics/math.ts';
import { kinetics } from './kinetics.ts';

const KINDS = ['reaction', 'thermal', 'observation'];
const HPLC = { operation: 'measure', instrument: 'hplc' };
const POUR = { operation: 'pour', bottle: 'feed', volume_L: 0.02 };
const CHARGE = [
  { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.025 },
  { operation: 'add_reagent', amount_mol: 0.01 },
];
const wait = (duration_s, stirring_speed_rpm = 650) => ({ operation: 'wait', duration_s, stirring_speed_rpm });
const heat = (target_temperature_K) => ({ ...wait(1800), operation: 'heat', target_temperature_K });
const after = (world, duration_s) => play(world, [POUR, wait(duration_s), HPLC]);
const onPaper = (laws) => realWorldOf(KINDS, { laws });

function leftOfA(step, temperature_K, time_s) {
  const { laws, species } = compiled(oneStep(step));
  const request = { temperature_K, initial_mol_L: { A: 1 }, times_s: [time_s] };
  return kinetics(laws.reaction, request, species).value.c_mol_L.A[0];
}

it.each([
  [0, '1 nM/min', 150, 1.5],
  [0.5, 1e-9 ** 0.5 / 200, 200, 2.25],
  [0, '1 nM/min', 3600, 0],
  [0.5, 1e-9 ** 0.5, 3600, 0],
])('a step of order %d follows its power law down to 1 nM, and then runs out', (order, k, time_s, left_nM) => {
  const world = withValueAt(oneStep({ k, orders: { A: order } }), ['shelf', 'feed', 'solutes', 'A'], '4 nM');
  expect(4 * (1 - after(world, time_s).truth.conversion)).toBeCloseTo(left_nM, 3);
});

describe('a rate constant', () => {
  it('is k at its temperature, and follows Arrhenius from there', () => {
    const step = { k: '0.06 1/min', T_ref_K: '40 °C', Ea_J_mol: '50 kJ/mol' };
    expect(leftOfA(step, 313.15, 500)).toBeCloseTo(exp(-0.5), 8);
    expect(leftOfA(step, 330, 500)).toBeCloseTo(exp(-0.5 * exp((50_000 / R) * (1 / 313.15 - 1 / 330))), 8);
  });

  it('holds backward at the same temperature, unless it has its own', () => {
    const step = { equation: 'A <=> P', k: 3, T_ref_K: 350, reverse: { k: '60/min', Ea_J_mol: 40_000 } };
    expect(leftOfA(step, 350, 100)).toBeCloseTo(0.25, 8);
  });
});

describe('a rate formula', () => {
  it('is the net rate, with its constants in mol, L, s, K and J', () => {
    const constants = { k: '60/min', K: 3, Ea: '10 kJ/mol', R: '8.314 J/(mol·K)', T0: '25 °C', c: '1000 mM' };
    const step = { equation: 'A <=> P', rate: 'k*exp(-Ea/R*(1/T - 1/T0))*([A] - [P]/K)/c', constants };
    const k = exp((-10_000 / 8.314) * (1 / 320 - 1 / 298.15));
    expect(leftOfA(step, 320, 1)).toBeCloseTo(0.25 + 0.75 * exp((-4 * k) / 3), 8);
  });

  it.each(['0.001', '0.01*sqrt([A])', '0.01*[A]^0.3', '1e3', '1e6*[A]'])(
    'stops %s when the reactant is gone',
    (rate) => {
      const { statuses, truth } = after(oneStep({ rate }), 2000);
      expect(statuses).toEqual(['committed', 'committed', 'committed']);
      expect(truth.conversion).toBeCloseTo(1, 7);
    },
  );

  it('runs at order zero until then, and never backward from nothing', () => {
    expect(after(oneStep({ rate: '0.001' }), 200).truth.conversion).toBeCloseTo(0.4, 6);
    expect(after(oneStep({ rate: 'k', constants: { k: -1 } }), 200).vessel.batch.mol[1]).toBe(0);
  });

  it.each(['1/[P]', 'ln([P])', 'sqrt(0.4 - [A])', 'exp(10*T)', '0.01*sqrt([A] - 0.3) + 0.001'])(
    'rolls back when %s has no value',
    (rate) => expect(after(oneStep({ rate }), 2000).statuses[1]).toBe('rolled_back'),
  );
});

describe('yields', () => {
  it('follow the stoichiometry', () => {
    const split = oneStep({ equation: 'A => 2 P', k: 0.001 }, { P: { formula: 'C2H4', role: 'product' } });
    const { truth, vessel } = after(split, 750);
    expect(truth.yield).toBeCloseTo(1 - exp(-0.75), 5);
    expect(productBasis(instantiate(compiled(split), 0).species, vessel)).toBeCloseTo(2 * vessel.basis.mol[0], 12);
    const dimer = after(
      oneStep({ equation: '2 A => P', k: 0.001 }, { P: { formula: 'C8H16', role: 'product' } }),
      1200,
    );
    expect(dimer.truth.yield).toBeCloseTo(1 - 1 / 2.2, 5);
    expect(dimer.truth.selectivity).toBeCloseTo(1, 9);
  });

  it('account for all the reactant of the default mechanism, whose coupling takes two', () => {
    const { truth } = play(onPaper({}), [...CHARGE, heat(380), HPLC]);
    expect(truth.byproduct_signal).toBeGreaterThan(0.05);
    expect(truth.yield + truth.byproduct_signal).toBeCloseTo(truth.conversion, 9);
  });

  it('leave out product that was poured in', () => {
    const seeded = withValueAt(oneStep({ k: 0.001 }), ['shelf', 'feed', 'solutes', 'P'], 0.3);
    expect(after(seeded, 750).truth.yield).toBeCloseTo(1 - exp(-0.75), 5);
  });
});

describe('on the paper’s shelf', () => {
  const reactions = { main: { equation: 'A => P', A: 0.001 } };
  const steps = (laws) => Object.keys(compiled(onPaper(laws)).laws.reaction.reactions).sort();

  it('has the default mechanism until the author writes one', () => {
    expect(steps({ substances: { P: { density_kg_m3: 1000 } } })).toHaveLength(5);
    expect(steps({ reaction: { reactions: { ...reactions, side: null, target: { k: 0.1 } } } })).toHaveLength(5);
    expect(steps({ substances: ISOMERS, reaction: { reactions } })).toEqual(['main']);
    expect(steps({ reaction: { species: ISOMERS, reactions } })).toEqual(['main']);
  });

  it('lets stirring, solvent and catalyst change an authored rate only where it says so', () => {
    const catalyst = { operation: 'add_catalyst', catalyst: 'cat_b', catalyst_amount_mol: 0.0002 };
    const conversion = (reaction) =>
      play(onPaper({ substances: ISOMERS, reaction }), [...CHARGE, catalyst, wait(500, 100), HPLC]).truth.conversion;
    expect(conversion({ reactions })).toBeCloseTo(1 - exp(-0.5), 5);
    expect(conversion({ reactions, stirring: {} })).toBeLessThan(0.3);
    const inEthanol = { main: { ...reactions.main, solvent_factors: { ethanol: 2 } } };
    expect(conversion({ reactions: inEthanol })).toBeCloseTo(1 - exp(-1), 5);
  });

  it('quenches for good, in a time and at a cost that no law moves', () => {
    const quenched = (wall_heat_capacity_J_K, ...later) =>
      play(onPaper({ vessel: { wall_heat_capacity_J_K } }), [...CHARGE, heat(370), { operation: 'quench' }, ...later]);
    const [light, heavy] = [quenched(30), quenched(90)];
    expect([heavy.vessel.time_s, heavy.observation.cost]).toEqual([1815, light.observation.cost]);
    const hot = play(onPaper({}), [...CHARGE, heat(370)]).vessel;
    expect(light.vessel.temperature_K).toBeCloseTo(hot.temperature_K - 45, 6);
    expect(quenched(30, heat(370)).vessel.batch.mol).toEqual(hot.batch.mol);
  });
});

describe.each([
  ['the default mechanism', onPaper({ reaction: { reactions: { side: null } } })],
  ['world 1’s spelling', onPaper({ reaction: { species: ISOMERS, reactions: { r: { equation: 'A => P', A: 1 } } } })],
  ['a formula', oneStep({ rate: 'k*[A]*[ethanol]', constants: { k: 0.5 } })],
])('a fork of %s', (_name, document) => {
  const world = compiled(document);
  const group = ({ path, type }) => `${path.split('.')[0]} ${path.split('.').at(-1)} ${type}`;
  const laws = [...new Map(listLaws(world).map((law) => [group(law), law])).values()];

  it('changes one law and no other', () => {
    const changes = laws.filter(
      ({ path, type }) => type === 'entry' || (type === 'number' && !/^observation/.test(path)),
    );
    expect(changes.length).toBeGreaterThan(8);
    for (const { path, type, value } of changes) {
      const to = type === 'entry' ? null : value * 0.99;
      const child = compiled(withLaw(world, path, to));
      expect(child.laws, path).toEqual(withValueAt(world.laws, lawKeys(world, path), to ?? undefined));
    }
  });
});
