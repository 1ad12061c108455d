import { describe, expect, it } from 'vitest';
import { withValueAt } from '../../../contract/json.ts';
import { play, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { likelySubstance } from '../shared/substance-names.ts';

const solution = (id, entry, amount: unknown = 0.1) =>
  realWorldOf(['observation'], {
    shelf: { sample: { solvent: 'water', solutes: { [id]: amount } } },
    laws: { substances: { [id]: entry } },
  });
const messages = (diagnostics) => diagnostics.map(({ message }) => message);
const READ_PH = [
  { operation: 'pour', bottle: 'sample', volume_L: 0.02 },
  { operation: 'measure', instrument: 'ph_meter' },
];

describe('an acid or a base as a chemist may write it', () => {
  it.each([
    [{ formula: 'HCl' }, /has no pKa/, 1],
    [{ formula: 'CH3COOH', pKa: 1.75e-5 }, /looks like Ka/, 2.88],
    [{ formula: 'Na2CO3', pKaH: [6.35, 10.33] }, /first proton/, 11.65],
    [{ formula: 'Na2CO3', pKa: [6.35, 10.33] }, /conjugate acid/, 11.65],
    [{ formula: 'CH3COONa', pKa: 4.76 }, /conjugate acid/, 8.88],
    [{ formula: 'NH3', pKa: 9.25 }, /conjugate acid/, 11.12],
  ])('warns of %j, and its fix gives the textbook pH at 0.1 mol/L', (entry, message, pH) => {
    const document = solution('X', entry);
    const { warnings } = compileWorld(document);
    expect(messages(warnings)).toEqual([expect.stringMatching(message)]);
    const fixed = warnings[0].fix.edits.reduce((now, { at, value }) => withValueAt(now, at, value), document);
    expect(compileWorld(fixed).warnings).toEqual([]);
    expect(play(fixed, READ_PH).truth.pH).toBeCloseTo(pH, 1);
  });

  it.each([
    ['benzoic_acid', {}],
    ['soda', { formula: 'NaHCO3' }],
  ])('says that %s changes no pH', (id, entry) => {
    expect(messages(compileWorld(solution(id, entry)).warnings)).toEqual([expect.stringMatching(/changes no pH/)]);
  });

  it.each([
    { formula: 'HCl', pKa: [] },
    { formula: 'NaOH' },
    { formula: 'NaCl' },
    { formula: 'NaHSO4', pKa: 1.99 },
    { formula: 'KHC8H4O4', pKa: 5.41, pKaH: 2.95 },
    { formula: 'NH4Cl', pKa: 9.25 },
  ])('says nothing of %j', (entry) => {
    expect(compileWorld(solution('X', entry))).toMatchObject({ accepted: true, warnings: [] });
  });
});

describe('a value in another convention', () => {
  it.each([
    [{ pKb: 4.75 }, 0.1, /pKaH, which is 14 − pKb/],
    [{ antoine: { A: 7.1, B: 1245, C: 217.9 } }, 0.1, /take 273.15 from C/],
    [{ density_kg_m3: 0.902 }, 0.1, /write "0.902 g\/mL"/],
    [{ boiling_point_K: -33 }, 0.1, /write "-33 °C"/],
    [{ cp_J_molK: '1.9 J/g/K' }, 0.1, /Multiply .* by the molar mass/],
    [{}, '8.8 g/L', /Divide g\/L by the molar mass/],
  ])('is refused with the way to convert it: %j, %j', (entry, amount, message) => {
    const { diagnostics } = compileWorld(solution('X', { formula: 'C4H8O2', ...entry }, amount));
    expect(messages(diagnostics)).toEqual([expect.stringMatching(message)]);
  });
});

describe('an unknown name', () => {
  it.each([
    ['C2H5OH', 'ethanol'],
    ['CH3COOH', 'acetic_acid'],
    ['OH', 'OH-'],
    ['NaOH', undefined],
    ['C3H7OH', undefined],
  ])('%s is taken for %s', (name, meant) => {
    expect(likelySubstance(name, [{ id: 'Na+' }, { id: 'OH-' }])).toBe(meant);
  });
});
