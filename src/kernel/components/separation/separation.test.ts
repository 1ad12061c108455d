import { describe, expect, it } from 'vitest';
import { compiled, documentOf, play, realWorldOf } from '../../../study/testing.ts';
import { listLaws } from '../../compiler/laws.ts';
import { WORLD_VERSION } from '../../editions/world-2/versions.ts';
import { volumeIn } from '../../model/vessel.ts';

const KINDS = ['phase', 'separation', 'observation'];
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];

const pour = (bottle, volume_L) => ({ operation: 'pour', bottle, volume_L });
const mix = (duration_s = 3000) => ({ operation: 'mix', duration_s, stirring_speed_rpm: 600 });
const settle = (duration_s = 14_400) => ({ operation: 'settle', duration_s });
const keep = (target_phase) => ({ operation: 'separate_phase', target_phase });
const wait = (duration_s) => ({ operation: 'wait', duration_s });

function funnel({ kinds = KINDS, laws = {}, shelf = {} } = {}) {
  const substances = {
    dye: { formula: 'C8H10N4O2', role: 'product' },
    acid: { formula: 'C7H6O2', pKa: 4.2, role: 'byproduct' },
    'Na+': { formula: 'Na', charge: 1 },
    'OH-': { formula: 'OH', charge: -1 },
    ...laws.substances,
  };
  return compiled(
    realWorldOf(kinds, {
      shelf: {
        hexane: {},
        water: {},
        tea: { solvent: 'water', solutes: { dye: 0.01 } },
        crude: { solvent: 'hexane', solutes: { dye: 0.01, acid: 0.01 } },
        lye: { solvent: 'water', solutes: { 'Na+': 0.5, 'OH-': 0.5 } },
        ...shelf,
      },
      laws: { phase: { solutes: { dye: { K_hexane: 4 }, acid: { K_hexane: 20 } } }, ...laws, substances },
    }),
  );
}

const world = funnel();

function done(actions, where = world) {
  const played = play(where, actions);
  expect(played.statuses).toEqual(actions.map(() => 'committed'));
  const mol = (id, stream = played.vessel.batch) => stream.mol[where.species.findIndex((entry) => entry.id === id)];
  return { ...played, mol };
}

const TWO_LAYERS = [pour('tea', 0.04), pour('hexane', 0.02)];

describe('extraction', () => {
  it('leaves (V/(V + K·v))^n behind after n extractions, and gathers the extracts', () => {
    const round = [pour('hexane', 0.01), mix(), settle(), keep('aqueous')];
    const { mol, vessel } = done([pour('tea', 0.04), ...round, ...round, ...round]);
    expect(mol('dye') / 4e-4).toBeCloseTo((40 / (40 + 4 * 10)) ** 3, 3);
    expect(mol('dye', vessel.bench.organic) / 4e-4).toBeCloseTo(0.875, 3);
  });

  it('starts with a solute in the solvent that it came in, and approaches equilibrium at first order', () => {
    const recovered = (...contact) => done([...TWO_LAYERS, ...contact, settle(), keep('organic')]).mol('dye') / 4e-4;
    expect(recovered()).toBeLessThan(1e-3);
    expect(recovered(mix(60))).toBeCloseTo((2 / 3) * (1 - Math.exp(-0.015 * 60)), 3);
    expect(recovered({ ...wait(600), stirring_speed_rpm: 600 })).toBeCloseTo(recovered(mix(60)), 6);
  });

  it('goes on settling under wait', () => {
    const wet = (...rest) => done([...TWO_LAYERS, mix(), ...rest, keep('organic')]).mol('water');
    expect(wet(settle(1), wait(99))).toBeCloseTo(wet(settle(100)), 9);
    expect(wet(settle(100))).toBeLessThan(wet(settle(1)) / 2);
  });

  it('must settle again after a pour, but not after a sample', () => {
    const parted = (step) => play(world, [...TWO_LAYERS, settle(), step, keep('organic')]).statuses.at(-1);
    expect(parted(pour('water', 0.001))).toBe('rolled_back');
    expect(parted({ operation: 'sample', sample_volume_L: 0.001 })).toBe('committed');
  });

  it('reacts while it is mixed, settled, dried and concentrated', () => {
    const reacting = funnel({
      kinds: ['reaction', ...KINDS],
      laws: {
        substances: { A: { formula: 'C8H10N4O2', role: 'reactant' } },
        reaction: { reactions: { main: { equation: 'A => dye', k: 0.001 } } },
        separation: { drying: { efficiency: 0, holdup: 0 } },
      },
      shelf: { feed: { solvent: 'water', solutes: { A: 0.01 } } },
    });
    const steps = [mix(100), settle(200), { operation: 'dry' }, { operation: 'concentrate', duration_s: 400 }];
    const { mol } = done([pour('feed', 0.04), pour('hexane', 0.02), ...steps], reacting);
    expect(mol('A') / 4e-4).toBeCloseTo(Math.exp(-1), 5);
  });
});

describe('work-up', () => {
  const wash = (bottle) => ({ operation: 'wash', bottle, wash_volume_L: 0.01 });
  const concentrate = (duration_s) => ({ operation: 'concentrate', duration_s });

  it('washes an acid out with lye and hardly with water, and leaves the neutral product alike', () => {
    const [basic, plain] = ['lye', 'water'].map((bottle) => done([pour('crude', 0.04), wash(bottle)]));
    expect(basic.mol('acid') / 4e-4).toBeLessThan(1e-6);
    expect(plain.mol('acid') / 4e-4).toBeGreaterThan(0.97);
    expect(basic.mol('dye') / 4e-4).toBeCloseTo(16 / 17, 3);
    expect(basic.mol('Na+', basic.vessel.bench.aqueous)).toBeCloseTo(0.005, 12);
  });

  it('rolls back a wash that would overflow on the way', () => {
    expect(play(world, [pour('crude', 0.095), wash('water')]).statuses[1]).toBe('rolled_back');
  });

  it('dries off droplets with the salt that they hold', () => {
    const wet = [pour('crude', 0.04), pour('lye', 0.005), mix(), settle(1), keep('organic')];
    const [before, after] = [done(wet), done([...wet, { operation: 'dry' }])];
    expect(after.mol('water') / before.mol('water')).toBeCloseTo(0.05 * 0.99, 9);
    expect(after.mol('Na+') / before.mol('Na+')).toBeCloseTo(0.05, 2);
    expect(after.mol('dye') / before.mol('dye')).toBeGreaterThan(0.97);
  });

  it('sweeps off Q·Psat/RT in a bath, for the whole time, and stops short of dryness', () => {
    const hexane_mol_s = (5e-5 * 20_170) / (8.314 * 298.15);
    const short = done([pour('hexane', 0.04), concentrate(100)]);
    expect(short.mol('hexane', short.vessel.bench.vapour) / (100 * hexane_mol_s)).toBeCloseTo(1, 2);
    const { vessel, mol } = done([pour('crude', 0.04), concentrate(14_400)]);
    expect(volumeIn(vessel)).toBeCloseTo(0.001, 6);
    expect([vessel.time_s, mol('dye')]).toEqual([14_400, expect.closeTo(4e-4, 12)]);
  });

  it('cools by evaporation as far as its bath and a jacket let it', () => {
    const end_K = (bath_UA_W_K, ...first) => {
      const jacketed = funnel({ kinds: ['thermal', ...KINDS], laws: { separation: { bath_UA_W_K } } });
      return done([pour('hexane', 0.04), ...first, concentrate(200)], jacketed).vessel.temperature_K;
    };
    expect(end_K(0)).toBeLessThan(290);
    expect(end_K(5)).toBeCloseTo(298.15 - 2.1, 0);
    expect(end_K(0, { operation: 'set_jacket', target_temperature_K: 310 })).toBeGreaterThan(298.15);
  });

  it('reads what handling lost as the mass balance error, and exactly 0 if nothing was', () => {
    const error = (...steps) => done([pour('crude', 0.04), wash('water'), ...steps, ...ASSAY]).truth;
    expect(error().process_mass_balance_error).toBe(0);
    const lost = error({ operation: 'transfer', transfer_fraction: 0.8 }).process_mass_balance_error;
    expect(lost).toBeCloseTo(0.2 * 0.96, 2);
  });

  it('commits every step on an empty batch', () => {
    const steps = [{ operation: 'dry' }, concentrate(600), mix(), settle(), keep('organic'), wash('water')];
    expect(done([pour('tea', 0.02), settle(), keep('organic'), ...steps, ...ASSAY]).truth.recovery).toBe(0);
  });
});

describe('the paper’s shelf', () => {
  const discovery = compiled({ ...documentOf('partition-discovery'), schema_version: WORLD_VERSION });

  it('takes a single organic liquid for the organic layer', () => {
    const plain = compiled(realWorldOf(KINDS));
    const { truth } = done([{ operation: 'add_solvent', solvent: 'toluene', volume_L: 0.03 }, ...ASSAY], plain);
    expect(truth).toMatchObject({ product_in_organic: 1, recovery: 1, purity: expect.closeTo(0.8, 9) });
  });

  it.each(['toluene', 'acetonitrile'])('extracts from brine into %s as world 1 does', (solvent) => {
    const actions = [
      { operation: 'add_solvent', solvent, volume_L: 0.01 },
      { operation: 'add_phase', phase: 'aqueous', volume_L: 0.02 },
      { operation: 'add_extractant', extractant: solvent, volume_L: 0.015 },
      ...[mix(900), settle(1500), keep('organic'), ...ASSAY],
    ];
    const [now, before] = [discovery, compiled('partition-discovery')].map((where) => done(actions, where).truth);
    for (const name of ['product_in_organic', 'phase_ratio']) expect(now[name]).toBeCloseTo(before[name], 2);
  });

  it('offers its partition coefficients and pairs for forking', () => {
    const paths = listLaws(discovery).map(({ path }) => path);
    expect(paths).toEqual(expect.arrayContaining(['phase.solutes.Ketone.K_toluene', 'phase.nrtl.brine_ethanol.b12_K']));
    expect(paths.filter((path) => path.startsWith('phase.solutes.water'))).toEqual([]);
  });
});
