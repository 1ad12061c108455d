import { describe, expect, test } from 'vitest';
import { compiled, play, realWorldOf, worldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { TABLE } from '../shared/table.ts';

const read = (instrument) => ({ operation: 'measure', instrument });
const pour = (bottle, volume_L = 0.02) => ({ operation: 'pour', bottle, volume_L });
const observer = (parameters) => ({ kind: 'observation', parameters });
const IONS = {
  'Na+': { formula: 'Na', charge: 1 },
  'Cl-': { formula: 'Cl', charge: -1 },
  hydroxide: { formula: 'HO', charge: -1 },
  hydronium: { formula: 'H3O', charge: 1 },
};

function solution(solutes, substances = {}, { components = ['observation'], ...laws } = {}) {
  const shelf = { sample: { solvent: 'water', solutes } };
  return realWorldOf(components, { shelf, laws: { substances: { ...IONS, ...substances }, ...laws } });
}

const measured = (world, instrument, before = [pour('sample')]) =>
  play(world, [...before, read(instrument)]).run.inspect(before.length + 1).outcome.candidate.measurement;
const pHOf = (world) => measured(world, 'ph_meter').readings.pH.true_value;

describe('pH', () => {
  const phosphate = { formula: 'H2PO4', charge: -1, pKaH: 2.15, pKa: [7.2, 12.35] };

  test.each([
    ['water', {}, {}, 7],
    ['a salt', { 'Na+': 1, 'Cl-': 1 }, {}, 7],
    ['lye', { 'Na+': 0.05, hydroxide: 0.05 }, {}, 12.699],
    ['lime written whole', { lime: 0.01 }, { lime: { formula: 'Ca(OH)2' } }, 12.301],
    ['a very dilute acid', { hydronium: 1e-8, 'Cl-': 1e-8 }, {}, 6.978],
    ['an acid with a very negative pKa', { HCl: 2 }, { HCl: { formula: 'HCl', pKa: -7 } }, -0.301],
    ['a weak acid', { acetic_acid: 0.1 }, {}, 2.881],
    ['a weak base', { ammonia: 0.1 }, { ammonia: { formula: 'NH3', pKaH: 9.25 } }, 11.122],
    ['an ampholyte', { glycine: 0.5 }, { glycine: { formula: 'C2H5NO2', pKaH: 2.34, pKa: 9.6 } }, 5.972],
    ['a half-neutralized second step', { 'Na+': 0.15, phosphate: 0.1, hydroxide: 0.05 }, { phosphate }, 7.2],
  ])('is the textbook value for %s', (_name, solutes, substances, pH) => {
    expect(pHOf(solution(solutes, substances))).toBeCloseTo(pH, 2);
  });

  test('does not depend on the form in which a polyprotic base is written', () => {
    const ion = { formula: 'CO3', charge: -2, pKaH: [10.33, 6.35] };
    const acid = { formula: 'H2CO3', pKa: [6.35, 10.33] };
    const asIon = pHOf(solution({ 'Na+': 0.2, ion: 0.1 }, { ion }));
    expect(asIon).toBeCloseTo(11.655, 2);
    expect(pHOf(solution({ 'Na+': 0.2, hydroxide: 0.2, acid: 0.1 }, { acid }))).toBeCloseTo(asIon, 8);
  });

  test('on a shelf, a role gives no pKa, and what the author writes acts', () => {
    const world = (observation) =>
      solution({ A: 0.1 }, { A: { formula: 'C2H4O2', role: 'reactant' } }, { observation });
    const acidity = { A: { pKa: 4.756 } };
    expect(pHOf(world({}))).toBeCloseTo(7, 6);
    expect(pHOf(world({ acidity }))).toBeCloseTo(2.881, 2);
    expect(pHOf(world({ acidity, pKa_shift: { water: 2 } }))).toBeCloseTo(3.878, 2);
    expect(pHOf(world({ medium: { alkalinity_mol_L: 0.01 } }))).toBeCloseTo(12, 6);
  });

  test('below 0, the normalized reading rests at the end of its range', () => {
    const { readings } = measured(solution({ hydronium: 3, 'Cl-': 3 }), 'ph_meter');
    expect(readings.pH.reading).toBeLessThan(-0.3);
    expect(readings.pH_normalized.true_value).toBe(0);
  });
});

describe('on the paper’s shelf', () => {
  const charge = [
    { operation: 'add_solvent', solvent: 'water', volume_L: 0.02 },
    { operation: 'add_reagent', amount_mol: 0.001 },
  ];
  const kinds = ['reaction', 'thermal', 'observation'];

  test('lye is a base', () => {
    const species = { NaOH: { formula: 'NaOH', role: 'reactant' }, P: { formula: 'NaOH', role: 'product' } };
    const reaction = { species, reactions: { target: { equation: 'NaOH => P', A: 0, Ea_J_mol: 0 } } };
    const { readings } = measured(realWorldOf(kinds, { laws: { reaction } }), 'ph_meter', charge);
    expect(readings.pH_normalized.true_value).toBeCloseTo(0.907, 3);
    expect(readings.equilibrium_residual.true_value).toBe(0);
  });

  test('the reagent has the pH and the peak that it has in world 1', () => {
    const [old, real] = [worldOf(kinds, { laws: { instance: { spread: 0 } } }), realWorldOf(kinds)];
    const truth = (world) => measured(world, 'ph_meter', charge).readings.pH_normalized.true_value;
    expect(truth(real)).toBeCloseTo(truth(old), 4);
    expect(measured(real, 'gc', charge).signal).toEqual(measured(old, 'gc', charge).signal);
  });

  test('the residual grows with the rate of reaction', () => {
    const heat = { operation: 'heat', target_temperature_K: 370, duration_s: 300, stirring_speed_rpm: 600 };
    const residual = (steps) =>
      measured(realWorldOf(kinds), 'ph_meter', steps).readings.equilibrium_residual.true_value;
    expect(residual([...charge, heat])).toBeGreaterThan(Math.max(1e-4, 5 * residual(charge)));
  });
});

describe('the thermometer', () => {
  test('reads the jacket’s heat, and takes no sample', () => {
    const thermal = { UA_W_K: 2, jacket_tau_s: 0, stirring_exponent: 0 };
    const world = solution({}, {}, { components: ['thermal', 'observation'], thermal });
    const steps = [pour('sample'), { operation: 'set_jacket', target_temperature_K: 288.15 }];
    const { truth, observation, vessel } = play(world, [...steps, read('thermometer')]);
    expect(truth.temperature_K).toBe(298.15);
    expect(truth.heat_flow_W).toBeCloseTo(-20, 9);
    expect(observation.heat_flow_W).toBeCloseTo(-20, -0.5);
    expect(vessel.batch).toEqual(play(world, steps).vessel.batch);
  });

  test('reads the heat that a bath takes from a reaction', () => {
    const substances = { A: { formula: 'C4H8', role: 'reactant' }, P: { formula: 'C4H8', role: 'product' } };
    const reaction = { reactions: { main: { equation: 'A => P', A: 0.01, Ea_J_mol: 0, dH_J_mol: -50_000 } } };
    const world = solution({ A: 0.5 }, substances, { components: ['reaction', 'observation'], reaction });
    expect(measured(world, 'thermometer').readings.heat_flow_W.true_value).toBeCloseTo(-0.01 * 0.01 * 50_000, 6);
  });

  test('is not in world 1', () => {
    const compilation = compileWorld(worldOf(['reaction', 'thermal', observer({ instruments: ['thermometer'] })]));
    expect(compilation.diagnostics[0].path).toContain('instruments');
  });
});

describe('calibration', () => {
  const calibrated = (ids, c_mol_L = 0.1) =>
    solution({ acetone: c_mol_L }, {}, { components: [observer({ calibrated: ids })] });

  test.each([0.001, 5])('gives %f mol/L to about 1%, even in half a millilitre', (c_mol_L) => {
    const { acetone_mol_L } = measured(calibrated(['acetone'], c_mol_L), 'gc', [pour('sample', 0.0005)]).readings;
    expect(acetone_mol_L.true_value).toBeCloseTo(c_mol_L, 9);
    expect(acetone_mol_L.sd / c_mol_L).toBeCloseTo(0.01, 2);
    expect(acetone_mol_L.reading).toBe(acetone_mol_L.true_value + acetone_mol_L.sd * acetone_mol_L.draw);
  });

  test('declares the same card whether or not an unknown holds the substance', () => {
    const holding = (solutes) =>
      compiled(
        realWorldOf([observer({ calibrated: ['acetone'] })], {
          shelf: { sample: {} },
          task: { evaluation: { metrics: ['acetone_mol_L', 'pH'] } },
          laws: { shelf: { sample: { solvent: 'water', solutes } } },
        }),
      ).card;
    expect(holding({ acetone: 1 })).toEqual(holding({ ethanol: 1 }));
    expect(holding({}).observations).toContainEqual(expect.objectContaining({ name: 'acetone_mol_L', unit: 'mol/L' }));
  });

  test('an unknown id is a diagnostic at its place', () => {
    const [diagnostic] = compileWorld(calibrated(['water', 'acetnoe'])).diagnostics;
    expect(diagnostic.at).toEqual(['components', 0, 'parameters', 'calibrated', 1]);
    expect(diagnostic.message).toContain('"acetone"');
  });
});

test('the final assay gives the product that is kept', () => {
  const world = solution({ acetone: 0.5 }, { acetone: { role: 'product' } });
  const steps = [pour('sample'), { operation: 'sample', sample_volume_L: 0.002 }, { operation: 'terminate' }];
  expect(measured(world, 'final_assay', steps).readings.product_mol.true_value).toBeCloseTo(0.009, 9);
});

test('a seed is no product', () => {
  const laws = {
    substances: { paracetamol: { role: 'product' } },
    crystallization: { solubility_mol_L: { water: 0.0978 } },
  };
  const world = realWorldOf(['thermal', 'crystallization', 'observation'], {
    shelf: { water: {}, paracetamol: {} },
    laws,
  });
  const weigh = { operation: 'weigh', bottle: 'paracetamol', mass_g: 1.5116 };
  const steps = [pour('water'), weigh, { operation: 'seed_crystals', seed_mass_g: 0.04 }, { operation: 'terminate' }];
  const { truth, statuses } = play(world, [...steps, read('final_assay')]);
  expect(new Set(statuses)).toEqual(new Set(['committed']));
  expect(truth.product_mol).toBeCloseTo(0.01, 5);
});

describe('peaks', () => {
  const organics = [...TABLE.keys()].filter((id) => id !== 'water');
  const peaks = (world, instrument) => measured(world, instrument).signal.peaks;

  test.each(['hplc', 'gc', 'uvvis'])('%s sees neither water nor bare ions', (instrument) => {
    expect(peaks(solution({ 'Na+': 1, 'Cl-': 1 }), instrument)).toEqual([]);
  });

  test('unless the author gives them a response', () => {
    const observation = { hplc_peaks: { 'Cl-': { response: 100 } } };
    expect(peaks(solution({ 'Na+': 1, 'Cl-': 1 }, {}, { observation }), 'hplc')).toHaveLength(1);
  });

  test.each([
    ['hplc', organics.slice(0, 15)],
    ['hplc', organics.slice(15)],
    ['gc', ['methanol', 'ethanol', 'acetic_acid', 'ethyl_acetate']],
    ['uvvis', ['toluene', 'aspirin']],
  ])('%s parts %j', (instrument, ids) => {
    expect(peaks(solution(Object.fromEntries(ids.map((id) => [id, 0.1]))), instrument)).toHaveLength(ids.length);
  });

  test.each(['hplc', 'gc', 'uvvis'])('%s parts a reactant from the isomer that it becomes', (instrument) => {
    const isomers = { A: { formula: 'C7H6O2', role: 'reactant' }, P: { formula: 'C7H6O2', role: 'product' } };
    expect(peaks(solution({ A: 0.1, P: 0.1 }, isomers), instrument)).toHaveLength(2);
  });
});
