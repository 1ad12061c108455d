import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withValueAt } from '../contract/json.ts';
import { mechanismKinetics, readMechanism } from './mechanism.ts';
import { KEYS } from './mechanism-file.ts';
import { remarkText } from './mechanism-remarks.ts';
import { parseSource } from './source.ts';

const file = (
  law,
  parameters,
  { equation = 'X => Y', extra = '', lawExtra = '' } = {},
) => `schema_version: chemworld_mechanism_v1
network_id: sample
species:
  - {species_id: X, formula: C3H6O}
  - {species_id: Y, formula: C3H6O}
  - {species_id: Ni, formula: Ni, catalyst: true}
reactions:
  - reaction_id: step 1
    equation: ${equation}
    ${extra}
    rate_law:
      equation_id: ${law}
      parameters: {${parameters}}
      ${lawExtra}
`;

/** dY/dt at X = 2, Y = 0.5 and Ni = 0.25 mol/L, and 400 K. */
function initialRate(text) {
  const laws = readMechanism(text);
  expect(laws.reason).toBeUndefined();
  const request = { temperature_K: 400, initial_mol_L: { X: 2, Y: 0.5, Ni: 0.25 }, times_s: [1e-7] };
  return (mechanismKinetics(laws.value, request).value.c_mol_L.Y[0] - 0.5) / 1e-7;
}

describe('rate laws', () => {
  const halving = 8.31446261815324 * 400 * Math.LN2;
  // With Pr = 1 and F_cent = 0.1: c = 0.27 and n = 2.02.
  const troe = 10 ** (-1 / (1 + (0.27 / (2.02 - 0.14 * 0.27)) ** 2));
  it.each([
    ['mass_action', 'k: 3', {}, 6],
    ['arrhenius', `k: 3, Ea: ${halving}`, {}, 3],
    ['mass_action', `A: 3, Ea: ${halving}`, {}, 3],
    ['mass_action', 'k: 3, K_eq: 0.5', { equation: 'X <=> Y' }, 3],
    ['arrhenius', 'A: 180 L/mol/min', { extra: 'orders: {X: 2}' }, 12],
    ['modified_arrhenius', 'A: 0.1, b: 0.5', {}, 4],
    ['arrhenius', 'A: 3', { equation: 'X + Y => 2 Y' }, 3],
    ['arrhenius', 'A: 3', { extra: 'forward_orders: {X: 2}' }, 12],
    ['arrhenius', 'A: 3', { extra: 'stoichiometry: {Y: -1, X: 1}' }, -1.5],
    ['arrhenius', 'A: 3', { lawExtra: 'uses_activities: yes\n      standard_concentration_mol_L: 4' }, 1.5],
    ['reversible_arrhenius', 'A: 3, K_eq: 0.5', {}, 3],
    ['reversible_arrhenius', 'A: 3, A_reverse: 8', { extra: 'reverse_orders: {Y: 2}' }, 4],
    ['catalytic_activity', 'A: 3, catalyst_species: Ni, activity_order: 0.5', {}, 3],
    ['catalyst_deactivation', 'A: 4, species: Ni', {}, 1],
    ['michaelis_menten', 'vmax: 3, Km: 4, substrate: X', {}, 1],
    ['langmuir_hinshelwood', 'A: 8, adsorption: {X: 1, Y: 2}, denominator_power: 2', {}, 1],
    ['third_body_arrhenius', 'A: 1, third_body_efficiencies: {Ni: 4}', {}, 7],
    ['lindemann_falloff', 'high_A: 11, low_A: 4', {}, 11],
    ['troe_falloff', 'high_A: 11, low_A: 4, troe_a: 0.1, troe_T3: 1e-9, troe_T1: 1e20', {}, 11 * troe],
  ])('%s with %s %j', (law, parameters, options, expected) => {
    expect(initialRate(file(law, parameters, options))).toBeCloseTo(expected, 4);
  });
});

describe('keys with no effect', () => {
  const said = (text) => readMechanism(text).warnings.map(remarkText).join('\n');

  it.each([
    ['arrhenius', 'A: 3, Ea_kJ_mol: 5', {}, /^Line 13 .*"Ea_kJ_mol" is not read. Use "Ea_J_per_mol"/],
    ['arrhenius', 'A: 3', { extra: 'Ea: 5' }, /^Line 10 .*Use "Ea_J_per_mol" under "parameters"/],
    ['arrhenius', 'A: 3, dH: 5', {}, /Use "delta_h_J_per_mol" in a reaction/],
    ['mass_action', 'k: 3, Ea: 5', {}, /"Ea" is not read: .*arrhenius, with "A"/],
    ['arrhenius', 'A: 3, K_eq: 5', {}, /"K_eq" is not read: .*reversible_arrhenius/],
    ['arrhenius', 'A: 3', { equation: 'X <=> Y' }, /^Line 9 .*forward only/],
    ['arrhenius', 'A: 3, k: 2', {}, /"k" is not read: "A" is given too/],
    ['arrhenius', 'A: 3', { extra: 'stoichiometry: {Y: -1, X: 1}' }, /"equation" is not read/],
    ['arrhenius', 'A: 3', { extra: 'reverse_orders: {Y: 2}' }, /"reverse_orders" is not read/],
    ['arrhenius', 'A: 3', { lawExtra: 'rate_law_id: one' }, /notes.*rate_law_id \(line 14\)/],
  ])('are named: %s with %s %j', (law, parameters, options, warning) => {
    expect(said(file(law, parameters, options))).toMatch(warning);
  });

  it('are named wherever they stand, and the file still gives its laws', () => {
    const plain = `${file('arrhenius', 'A: 3')}units: {activation_energy: J/mol}`;
    const places = [
      [],
      ['units'],
      ['species', 1],
      ['reactions', 0],
      ['reactions', 0, 'rate_law'],
      ['reactions', 0, 'rate_law', 'parameters'],
    ];
    const property = fc.property(
      fc.constantFrom(...places),
      fc.stringMatching(/^x[a-zA-Z_]{0,12}$/),
      fc.constantFrom(1, 'a', null, [], { b: 1 }),
      (at, key, value) => {
        const text = JSON.stringify(withValueAt(parseSource(plain).value, [...at, key], value), null, 1);
        const line = text.split('\n').findIndex((written) => written.includes(`"${key}":`)) + 1;
        expect(readMechanism(text)).toMatchObject({
          value: readMechanism(plain).value,
          warnings: [{ line, path: [...at, key].join('.') }],
        });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('include every parameter that changes nothing under a law', () => {
    const needed = {
      mass_action: 'k: 3',
      arrhenius: 'A: 3',
      reversible_arrhenius: 'A: 3, K_eq: 2',
      catalytic_activity: 'A: 3, catalyst_species: Ni',
      catalyst_deactivation: 'A: 3, species: Ni',
      michaelis_menten: 'vmax: 3, Km: 4, substrate: X',
      langmuir_hinshelwood: 'A: 3',
      third_body_arrhenius: 'A: 3',
      lindemann_falloff: 'high_A: 3, low_A: 4',
      troe_falloff: 'high_A: 3, low_A: 4, troe_a: 0.1, troe_T3: 1, troe_T1: 1',
      runtime_owned: 'A: 1',
    };
    for (const [law, given] of Object.entries(needed)) {
      const before = JSON.stringify(readMechanism(file(law, given)).value);
      for (const key of KEYS.parameters.filter((name) => !RegExp(`\\b${name}:`).test(given))) {
        const value = /adsorption|efficiencies/.test(key) ? '{Y: 5}' : /species|substrate/.test(key) ? 'Y' : 5;
        const after = readMechanism(file(law, `${given}, ${key}: ${value}`));
        const named = after.warnings.some(({ message }) => message.startsWith(`"${key}" is not read`));
        expect(named, `${law} ${key}`).toBe(JSON.stringify(after.value) === before);
      }
    }
  });
});

describe('readMechanism', () => {
  const plain = file('arrhenius', 'A: 3, Ea_J_per_mol: 50000');

  it('gives laws that a world can hold, with roles from position and flags', () => {
    expect(readMechanism(plain).value).toEqual({
      species: {
        X: { formula: 'C3H6O', role: 'reactant' },
        Y: { formula: 'C3H6O', role: 'product' },
        Ni: { formula: 'Ni', role: 'catalyst' },
      },
      reactions: { step_1: { equation: 'X => Y', A: 3, Ea_J_mol: 50_000, dH_J_mol: 0 } },
    });
  });

  it('lets aliases outrank position', () => {
    const { species } = readMechanism(plain.replace('Y, formula', 'Y, observable_aliases: [reactant], formula')).value;
    expect([species.X.role, species.Y.role]).toEqual(['product', 'reactant']);
  });

  it('reads a file as people save and type it', () => {
    const typed = `\uFEFF${plain.replace('X => Y', 'X→Y').replace('50000', '50 kJ/mol').replaceAll('\n', '\r\n')}`;
    expect(readMechanism(typed)).toEqual(readMechanism(plain));
  });

  it.each([
    [plain.replace('A: 3', 'A: 3 L/mol/s'), /Line 1\d .*order 2.*Use 1\/s/],
    [plain.replace('formula: Ni', 'formla: Ni'), /Give a formula.*\n.*Use "formula"/],
    [plain.replace('X => Y', 'X => 2 Y'), /Line 9 .*C is 3 on the left and 6 on the right/],
    [plain.replace('X => Y', 'X => Z'), /Line 9 .*"Z" is not a species/],
    [plain.replace('id: Ni', 'id: X'), /Line 6 .*"X" is used twice/],
    [plain.replace('formula: Ni', 'formula: Nx'), /Line 6 .*"Nx" is not the symbol/],
    [plain.replace('A: 3, ', ''), /needs the parameter A/],
    [file('reversible_arrhenius', 'A: 1, K_eq_source: nasa7'), /Give K_eq or A_reverse/],
    ['name: tiny', /^Line 1 .*chemworld_mechanism_v1"\.$/],
    [plain.replace('species:\n', `species:\n${'  - {}\n'.repeat(101)}`), /at most 100 species/],
  ])('names the line and the cause of a fault (%#)', (text, reason) => {
    expect(readMechanism(text).reason).toMatch(reason);
  });

  it('answers any damaged file with laws that can be run, or with a reason', () => {
    const junk = fc.constantFrom(
      '',
      '0',
      '-1',
      '1e999',
      '[]',
      '{}',
      'null',
      '__proto__',
      'constructor',
      'X',
      'Y',
      '+',
      '*a',
    );
    const words = file('langmuir_hinshelwood', 'A: 8, adsorption: {X: 1}').split(/([\w.]+)/);
    const edits = fc.array(fc.tuple(fc.nat(words.length - 1), fc.oneof(junk, fc.string())), {
      minLength: 1,
      maxLength: 2,
    });
    const property = fc.property(edits, (changes) => {
      const laws = readMechanism(Object.assign([...words], Object.fromEntries(changes)).join(''));
      if (laws.ok)
        expect(mechanismKinetics(laws.value, { temperature_K: 300, initial_mol_L: {}, times_s: [1] }).ok).toBe(true);
      else expect(laws.reason).toMatch(/^Line \d|^This is /);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
