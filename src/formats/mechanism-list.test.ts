import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fileKindOf } from './file-kind.ts';
import { givesRates } from './foreign-kind.ts';
import { mechanismKinetics, readMechanism } from './mechanism.ts';
import { remarkText } from './mechanism-remarks.ts';

const R = 8.31446261815324;
const rateAt = ({ A, b = 0, Ea_J_mol }, T) => A * T ** b * Math.exp(-Ea_J_mol / (R * T));

function read(text) {
  const mechanism = readMechanism(text);
  expect(mechanism.reason, text).toBeUndefined();
  expect(fileKindOf(text)).toBe('mechanism');
  const { species, reactions } = mechanism.value;
  return { species, reactions, steps: Object.values(reactions), said: mechanism.warnings.map(remarkText).join('\n') };
}

describe('one reaction, however it is written', () => {
  it.each([
    'A + B -> P; k = 0.02 L/mol/s; Ea = 45 kJ/mol',
    'A+B→P, k=0.02, Ea=45 kJ/mol.',
    'A+B->P,k=0.02,Ea=45000',
    '(1) A + B ⟶ P   k₁ = 2.0 × 10⁻² M⁻¹ s⁻¹   Eₐ = 45 kJ mol⁻¹  # Smith',
    '1. A + B -> P (k = 2x10-2 dm3 mol−1 s−1, E_a = 45 kJ/mol)',
    '- Step 1: A + B => P; kf: 1.2 L/(mol·min); Ea: 45,0 kJ/mol',
    'R1 A + B -> P  (R1)  k = (2.0 ± 0.1) × 10^-2 L/mol/s and Ea = 45 ± 2 kJ/mol',
    'A + B -> P; k at 25 °C = 0,02 L/mol/s; Ea = 45 000 J/mol',
    'A + B -> P; k(298.15 K) = 2E-02; activation energy = 45 kJ/mol',
    'A + B -> P; k = 0.02 L/mol/s at T = 25 °C; Ea (kJ/mol) = 45',
    'Coupling:\r\n\r\nA + B -> P\r\n  k = 0.02 L/mol/s\r\n  Ea = 45 kJ/mol\r\n',
    '```\nA + B -> P\tk = 0.02\tEa = 45 kJ/mol\n```',
    '\uFEFF"A + B -> P; k = 0.02; Ea = 45 kJ/mol"',
    'Reaction\tk (L/mol/s)\tEa (kJ/mol)\nA + B -> P\t0.02\t45\n',
    'Table 2. Rates at 25 °C;;\n;;\nReaction;k [M-1 s-1];Ea / kJ mol-1\n;;\nA + B -> P;0,020;45\n',
    'sep=,\nNo.,Equation,k,Unit,Ea_kJ_mol\n1,A + B -> P,"0,02",L/mol/s,45',
    'Reaction,k at 25 °C,Ea\n,L/mol/s,J/mol\nA + B -> P,2.00E-02,"45,000.0"',
    '| Step | Reaction | Rate constant, k (L/mol/s) | Activation energy (kJ/mol) |\n|---|---|---|---|\n| 1 | A + B → P | 0.02 | 45 |',
    'Reactants\tProducts\tk\tEa (kJ/mol)\tT (°C)\nA + B\tP\t0.02\t45\t25',
  ])('%j', (text) => {
    const { steps } = read(text);
    expect(steps).toMatchObject([{ equation: 'A + B => P', Ea_J_mol: 45_000 }]);
    expect(rateAt(steps[0], 298.15)).toBeCloseTo(0.02, 10);
    expect(givesRates(text)).toBe(true);
  });
});

it.each([
  ['A -> P; k = 0.01 at 60 °C; Ea = 50 kJ/mol', 333.15],
  ['A -> P; k_60C = 0.01; Ea = 50 kJ/mol', 333.15],
  ['A -> P; k350 = 0.01; Ea = 50 kJ/mol', 350],
  ['A -> P; k = 0.01; Ea = 50 kJ/mol; T = 340 K', 340],
  ['T = 40 °C\nA -> P; k = 0.01; Ea = 50 kJ/mol', 313.15],
  ['# Rates at 40 °C\nA -> P; k = 0.01; Ea = 50 kJ/mol', 313.15],
  ['Measured at 310 K\nReaction\tk\tEa (kJ/mol)\nA -> P\t0.01\t50', 310],
  ['A -> P; k = 0.01; Ea = 50 kJ/mol', 298.15],
])('says at what temperature k holds in %j', (text, T) => {
  const { steps, said } = read(text);
  expect(rateAt(steps[0], T)).toBeCloseTo(0.01, 10);
  expect(said).toContain(`taken to hold at ${T} K`);
});

it.each([
  ['A <=> P; kf = 0.01; kr = 0.005', { A: 0.01, reverse: { form: 'arrhenius', A: 0.005 } }],
  ['A ⇌ 2 P; k1 = 0.01; k₋₁ = 6 L/mol/min', { reverse: { A: 0.1 } }],
  ['A <=> P; kr = 0.01; K = 4', { A: 0.04, reverse: { form: 'constant_K', K: 4 } }],
  [
    'A + B <=> P; k = 1; Keq = 2 mM-1; ΔH = −20 kJ/mol',
    { dH_J_mol: -20_000, reverse: { K_ref: 2000, T_ref_K: 298.15 } },
  ],
  ['A = 2 P; k = 1; K = 3', { equation: 'A <=> 2 P', A: 1 }],
  ['A -> P\nA = 10^7 1/s\nEa = 68 kJ/mol', { A: 1e7, Ea_J_mol: 68_000 }],
  ['A -> P; k = 0.5 L/mol/s; order = 2', { A: 0.5, orders: { A: 2 } }],
  ['REACTION,K (1/S)\nA -> P,0.01', { A: 0.01 }],
  ['sep=,\nA -> P，k＝０．０１,checked', { A: 0.01 }],
  ['H₂(g) + ½O₂ --> H2O(l); k = 1', { equation: 'H₂ + 0.5 O₂ => H2O' }],
  ['Fe3+ + e- -> Fe2+; k = 1 1/s', { equation: 'Fe3+ + e- => Fe2+' }],
  ['2 1,3-butadiene -> 4-vinylcyclohexene, k = 1', { equation: '2 1,3-butadiene => 4-vinylcyclohexene' }],
  ['CH2=CH2 + H2 -> C2H6; k = 1', { equation: 'CH2=CH2 + H2 => C2H6' }],
  ['A -> P  k 0.01\n[A]0 = 1 M\nA0 = 1 M', { equation: 'A => P', A: 0.01 }],
  ['Reaction   k / 10^-3 s-1   k error\nA -> P     10     2', { A: 0.01 }],
  ['A -> P\t0.01', { A: 0.01 }],
])('reads the constants of %j', (text, expected) => {
  expect(read(text).steps).toMatchObject([expected]);
});

it('gives values on lines of their own to the steps that they number', () => {
  expect(read('1 A -> P\n2 P -> D\nk1 = 0.5, k2 = 0.25').reactions).toMatchObject({
    r1: { equation: 'A => P', A: 0.5 },
    r2: { equation: 'P => D', A: 0.25 },
  });
});

it('takes names as formulas where they balance, and else says what stands in', () => {
  expect(read('2 NO + O2 -> 2 NO2; k = 1').species.NO2).toEqual({ formula: 'NO2', role: 'product' });
  expect(read('H2 + O2 -> H2O; k = 1').said).toMatch(/not taken as formulas, since H2 \+ O2 => H2O would not balance/);
  const { said } = read('E + S <=> ES; kf = 1; kr = 1\nES -> E + P; k = 1');
  expect(said).toContain('E (C2H4O), S (C2H4O), ES (C4H8O2), P (C2H4O)');
  expect(said).toContain('E (catalyst), S (reactant), ES (intermediate), P (product)');
});

it.each([
  ['A -> P; k = 1; pH = 7', /Line 1 \(pH\): "pH = 7" is not read/],
  ['A -> P; k = 1; slow', /Line 1: "slow" is not read/],
  ['A -> P; k = 1\nP D', /Line 2: "P D" is not read/],
  ['Reaction,k,Source\nA -> P,1,ours', /cell C1.*"Source" is not read/],
  ['acetic acid -> P; k = 1', /one species, acetic_acid/],
])('names what it leaves out of %j', (text, warning) => {
  expect(read(text).said).toMatch(warning);
});

it.each([
  ['A -> P; k = 1; Ea = 45', /^Line 1 \(Ea\): 45 needs a unit/],
  ['A -> P; k = 1,250', /"1,250" is ambiguous/],
  ['Reaction;k;Ea (J/mol)\nA -> P;0,5;45.000', /^Line 2 \(cell C2\): "45.000" is ambiguous/],
  ['Reaction,k\n\nA -> P,0,5', /^Line 3: .*more cells/],
  ['Reaction\tk (1/s)\nA -> P\t1\n2 P -> D\t1', /^Line 3 \(cell B3\): .*order 1.*order 2/],
  ['A -> P\t0.01\t45', /0.01 and 45.*header/],
  ['A -> P; k = 2 x 105', /power of ten/],
  ['A -> P; k = 1e7 exp(-8000/T)', /Arrhenius expression/],
  ['A <=> P; k = 1', /add kr or K/],
  ['A -> P; k = 1; K = 2', /one way/],
  ['A <=> P; K = 2', /capital K/],
  ['A -> P; k = 1; P -> D; k = 2', /line of its own/],
  ['Reaction\tk (×10⁻³ 1/s)\nA -> P\t1', /cell B2.*multiply or divide/],
  ['k = 1, A -> P', /equation first/],
  ['Reaction,k,dH\nA -> P,1,(1200)', /cell C2.*sign/],
  ['Reaction,k\nA -> P,1\nTotal,1', /cell A3.*no equation/],
  ['A -> P; k = 1; k = 2', /same constant/],
  ['A -> P; k = -1', /^Line 1/],
  ['A -> P; k = 1\nP -> D', /^Line 2: .*no rate constant/],
  ['A -> P; k = 1\nP -> 2 A; k = 1\nP -> D; k = 1', /^Line 2: No formulas can balance/],
  ['A -> P; k = 1\n'.repeat(301), /^Line 301: .*at most 300/],
])('refuses what is unclear, by line or cell (%#)', (text, reason) => {
  expect(readMechanism(text).reason).toMatch(reason);
});

describe('any network that conserves mass', () => {
  // Species Xn weighs n, and each step joins two or splits one.
  const step = fc.record({
    parts: fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })),
    joins: fc.boolean(),
    digits: fc.integer({ min: 11, max: 99 }),
    power: fc.integer({ min: -6, max: -1 }),
    kJ: fc.integer({ min: 1, max: 120 }),
  });
  const raised = (power) => `⁻${'⁰¹²³⁴⁵⁶'[-power]}`;
  const style = fc.record({
    arrow: fc.constantFrom('->', '=>', '→'),
    gap: fc.constantFrom('', ' ', '\u00A0'),
    label: fc.constantFrom('', '#. ', '(#) ', 'R#: ', '• '),
    separator: fc.constantFrom('; ', ', ', ' ', '\t'),
    delimiter: fc.constantFrom(undefined, undefined, '\t', ';', ','),
    mark: fc.constantFrom('.', ','),
    notation: fc.constantFrom(
      (power) => `e${power}`,
      (power) => ` × 10${raised(power)}`,
      (power) => `x10^−${-power}`,
    ),
    end: fc.constantFrom('\n', '\r\n', '\n\n'),
  });

  function written(steps, { arrow, gap, label, separator, delimiter, mark, notation, end }) {
    const rows = steps.map(({ parts: [a, b], joins, digits, power, kJ }, i) => {
      const sides = [`X${a}${gap}+${gap}X${b}`, `X${a + b}`];
      const equation = (joins ? sides : sides.reverse()).join(gap + arrow + gap);
      const k = `${(digits / 10).toFixed(1).replace('.', mark)}${notation(power)} ${joins ? 'L/mol/s' : 's⁻¹'}`;
      if (delimiter) return [equation, k.includes(delimiter) ? `"${k}"` : k, kJ].join(delimiter);
      return (
        label.replace('#', i + 1) + [equation, `k${gap}=${gap}${k}`, `Ea${gap}=${gap}${kJ} kJ/mol`].join(separator)
      );
    });
    return [...(delimiter ? ['Kinetics', ['Reaction', 'k', 'Ea (kJ/mol)'].join(delimiter)] : []), ...rows].join(end);
  }

  it('balances, runs and keeps its constants in every spelling', () => {
    const property = fc.property(fc.array(step, { minLength: 1, maxLength: 8 }), style, (network, spelling) => {
      const { species, reactions, steps } = read(written(network, spelling));
      expect(steps).toHaveLength(network.length);
      network.forEach(({ digits, power, kJ }, i) => {
        expect(rateAt(steps[i], 298.15) / (digits * 10 ** (power - 1))).toBeCloseTo(1, 9);
        expect(steps[i].Ea_J_mol).toBe(kJ * 1000);
      });
      expect(
        mechanismKinetics({ species, reactions }, { temperature_K: 300, initial_mol_L: {}, times_s: [1] }).ok,
      ).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('is read or refused, and never throws, once it is damaged', () => {
    const junk = fc.oneof(
      fc.constantFrom('', '"', '=', '->', '\t', ';', '(', '__proto__', '1e999', '\n', 'K'),
      fc.string(),
    );
    const property = fc.property(
      fc.array(step, { minLength: 1, maxLength: 3 }),
      style,
      fc.nat(),
      junk,
      (network, spelling, at, piece) => {
        const words = written(network, spelling).split(/(\w+)/);
        const result = readMechanism(words.with(at % words.length, piece).join(''));
        expect(result.ok ? Object.keys(result.value.reactions) : result.reason).not.toHaveLength(0);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 400 });
  });
});

describe('nothing is assumed in silence', () => {
  const STEP = 'k = 1 1/s; Ea = 50 kJ/mol';

  it.each([
    ['A -> B\nB -> C\nk1 = 1\nk5 = 2', /Line 4 \(k5\): No reaction has the number 5, .* line 2/],
    ['A <=> B; A = 1e7; Ea = 50 kJ/mol; Ar = 5e7', /backward activation energy is taken as 0/],
    [`Rates at 25 °C\nA -> B; ${STEP}\nRates at 60 °C\nB -> C; ${STEP}`, /Line 3: .* not read.* line 1 holds for all/],
  ])('%j', (text, said) => {
    expect(read(text).said).toMatch(said);
  });

  it('takes the temperature from a title that opens with it', () => {
    expect(rateAt(read(`At 60 °C:\nA -> B; ${STEP}`).steps[0], 333.15)).toBeCloseTo(1, 9);
  });
});
