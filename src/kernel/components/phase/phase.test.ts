import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compiled, play, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { instantiate } from '../../compiler/instance.ts';
import { layersOf, phaseOf } from '../../model/layers/state.ts';
import { volumeIn } from '../../model/vessel.ts';

const IONS = {
  'Na+': { formula: 'Na', charge: 1 },
  'Cl-': { formula: 'Cl', charge: -1 },
  'H+': { formula: 'H', charge: 1 },
  'OH-': { formula: 'OH', charge: -1 },
};
const inWater = (solutes) => ({ solvent: 'water', solutes });

function documentWith(shelf, substances = {}, solutes = {}, kinds = ['phase']) {
  return realWorldOf([...kinds, 'observation'], { shelf, laws: { substances, phase: { solutes } } });
}

/** The layers after pouring so many litres of each bottle. */
function poured(document, volumes_L, ...more) {
  const world = compiled(document);
  const actions = Object.entries(volumes_L).map(([bottle, volume_L]) => ({ operation: 'pour', bottle, volume_L }));
  const { vessel, statuses } = play(world, [...actions, ...more]);
  expect(new Set(statuses)).toEqual(new Set(['committed']));
  const phase = phaseOf({ world: instantiate(world, 0), vessel, experiment: 0, trace: undefined });
  const layers = layersOf(phase);
  const at = (id) => world.species.findIndex((entry) => entry.id === id);
  const mol_L = (layer, id) => layers[layer].mol[at(id)] / volumeIn(vessel, layers[layer]);
  return {
    ...layers,
    display: phase.kind.display(phase),
    ratio: (id) => mol_L('organic', id) / mol_L('aqueous', id),
    share: (id) => layers.organic.mol[at(id)] / vessel.batch.mol[at(id)],
    charge_mol: world.species.reduce((total, { charge }, i) => total + charge * layers.organic.mol[i], 0),
  };
}

describe('liquids', () => {
  const pair = (first, second) =>
    poured(documentWith({ [first]: {}, [second]: {} }), { [first]: 0.03, [second]: 0.03 });

  it.each([
    ['toluene', ['Aqueous layer', 'Organic layer']],
    ['dichloromethane', ['Organic layer', 'Aqueous layer']],
    ['ethanol', undefined],
  ])('stack by density, bottom first, for water and %s', (solvent, labels) => {
    expect(pair('water', solvent).display.layers?.map(({ label }) => label)).toEqual(labels);
  });

  it('dissolve in each other up to the common tangent of their Gibbs energy', () => {
    const { organic, aqueous } = pair('ethyl_acetate', 'water');
    const water = ({ mol }) => mol[1] / (mol[0] + mol[1]);
    expect([water(organic), water(aqueous)]).toEqual([expect.closeTo(0.1222, 3), expect.closeTo(0.9949, 3)]);
  });

  it('name the more polar layer aqueous where there is no water', () => {
    const { ratio } = poured(documentWith({ methanol: {}, cyclohexane: {} }), { methanol: 0.005, cyclohexane: 0.04 });
    expect(ratio('methanol')).toBeLessThan(0.5);
  });

  it('follow the pairs of laws.phase.nrtl on the paper’s shelf', () => {
    const actions = [
      { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.03 },
      { operation: 'add_phase', phase: 'aqueous', volume_L: 0.02 },
      { operation: 'measure', instrument: 'hplc' },
    ];
    const ratio = (nrtl) =>
      play(realWorldOf(['phase', 'observation'], { laws: { phase: { nrtl } } }), actions).truth.phase_ratio;
    expect(ratio({})).toBeLessThan(0.9);
    expect(ratio({ brine_ethanol: { b12_K: 0, b21_K: 0 } })).toBe(1);
  });
});

describe('a neutral solute', () => {
  const shelf = { tea: inWater({ dye: 0.5 }), dichloromethane: {}, toluene: {} };
  const dye = { dye: { formula: 'C8H10N4O2', density_kg_m3: 1230 } };
  const laws = { dye: { K_dichloromethane: 4.6, K_toluene: 0.4, dH_transfer_J_mol: -10_000 } };

  it('has the K of the solvent that is there, counting its own volume', () => {
    const document = documentWith(shelf, dye, laws);
    expect(poured(document, { tea: 0.04, dichloromethane: 0.01 }).ratio('dye')).toBeCloseTo(4.6, 8);
    expect(poured(document, { tea: 0.04, toluene: 0.01 }).ratio('dye')).toBeCloseTo(0.4, 8);
  });

  it('follows van ’t Hoff at the temperature of its vessel', () => {
    const warm = { operation: 'heat', target_temperature_K: 330, duration_s: 7200, stirring_speed_rpm: 1200 };
    const { ratio } = poured(documentWith(shelf, dye, laws, ['thermal', 'phase']), { tea: 0.04, toluene: 0.02 }, warm);
    expect(ratio('dye')).toBeCloseTo(0.4 * Math.exp((-10_000 / 8.314) * (1 / 298.15 - 1 / 330)), 2);
  });

  it('is warned of where it has no K for a solvent that forms a layer', () => {
    const document = documentWith({ ...shelf, ethanol: {} }, dye, { dye: { K_toluene: 0.4 } });
    const warnings = compileWorld(document).warnings.filter(({ path }) => path.startsWith('laws.phase'));
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/dye its K_dichloromethane\.$/)]);
  });

  it.each(['K_tolene', 'K_water', 'constructor'])('cannot have the law %s', (key) => {
    const { diagnostics } = compileWorld(documentWith(shelf, dye, { dye: { [key]: 2 } }));
    expect(diagnostics.map(({ path }) => path)).toEqual([`laws.phase.solutes.dye.${key}`]);
  });
});

describe('acids, bases and ions', () => {
  const substances = {
    ...IONS,
    acid: { formula: 'C7H6O2', pKa: 4.2 },
    amine: { formula: 'C7H9N', pKaH: 9.3 },
    benzoate: { formula: 'C7H5O2', charge: -1, pKaH: 4.2 },
    'Q+': { formula: 'C16H36N', charge: 1 },
  };
  const shelf = {
    toluene: {},
    trace: inWater({ acid: 1e-7, amine: 1e-7 }),
    salt: inWater({ 'Na+': 0.1, benzoate: 0.1 }),
    quat: inWater({ 'Q+': 0.1, 'Cl-': 0.1 }),
    sour: inWater({ 'H+': 1, 'Cl-': 1 }),
    lye: inWater({ 'Na+': 0.02, 'OH-': 0.02 }),
  };
  const solutes = Object.fromEntries(
    Object.entries({ acid: 10, amine: 30, benzoate: 10, 'Q+': 100, 'Cl-': 0.01 }).map(([id, K]) => [
      id,
      { K_toluene: K },
    ]),
  );
  const document = documentWith(shelf, substances, solutes);

  it('cross only uncharged: D = K/(1 + 10^±(pH − pKa))', () => {
    const { ratio } = poured(document, { trace: 0.02, lye: 0.02, toluene: 0.02 });
    expect(ratio('acid') / (10 / (1 + 10 ** (12 - 4.2)))).toBeCloseTo(1, 2);
    expect(ratio('amine')).toBeCloseTo(30 / (1 + 10 ** (9.3 - 12)), 2);
    expect(ratio('Na+')).toBe(0);
  });

  it('give up the acid of a salt once it is acidified', () => {
    expect(poured(document, { salt: 0.02, toluene: 0.02 }).share('benzoate')).toBe(0);
    expect(poured(document, { salt: 0.02, sour: 0.01, toluene: 0.02 }).ratio('benzoate')).toBeCloseTo(10, 2);
  });

  it('cross as a pair by the geometric mean of their K', () => {
    expect(poured(document, { quat: 0.02, toluene: 0.02 }).ratio('Q+')).toBeCloseTo(1, 8);
  });

  it('leave each layer neutral, with no negative amount, whatever is poured and however briefly it is mixed', () => {
    const world = documentWith(shelf, substances, solutes, ['phase', 'separation']);
    const volumes = fc.record(
      Object.fromEntries(
        Object.keys(shelf).map((name) => [name, fc.integer({ min: 1, max: 150 }).map((n) => n / 1e4)]),
      ),
    );
    fc.assert(
      fc.property(volumes, fc.integer({ min: 1, max: 300 }), (volumes_L, duration_s) => {
        const { charge_mol, organic, aqueous } = poured(world, volumes_L, {
          operation: 'mix',
          duration_s,
          stirring_speed_rpm: 600,
        });
        expect(Math.abs(charge_mol)).toBeLessThan(1e-15);
        expect(Math.min(...organic.mol, ...aqueous.mol)).toBeGreaterThanOrEqual(0);
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});
