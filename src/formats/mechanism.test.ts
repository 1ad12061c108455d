import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mechanismKinetics, readMechanism } from './mechanism.ts';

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
    [plain.replace('Ea_J_per_mol', 'Ea_J_mol'), /Line 13 .*nearest is "Ea_J_per_mol"/],
    [plain.replace('X => Y', 'X => 2 Y'), /Line 9 .*C is 3 on the left and 6 on the right/],
    [plain.replace('X => Y', 'X => Z'), /Line 9 .*"Z" is not a species/],
    [plain.replace('id: Ni', 'id: X'), /Line 6 .*"X" is used twice/],
    [plain.replace('formula: Ni', 'formula: Nx'), /Line 6 .*"Nx" is not the symbol/],
    [plain.replace('A: 3, ', ''), /needs the parameter A/],
    [file('reversible_arrhenius', 'A: 1, K_eq_source: nasa7'), /Give K_eq or A_reverse/],
    ['components: []', /^Line 1 .*chemworld_mechanism_v1"\.$/],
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
      else expect(laws.reason).toMatch(/^Line \d/);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
