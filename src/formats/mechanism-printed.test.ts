import { expect, it } from 'vitest';
import { parseEquation } from '../kernel/components/reaction/equation.ts';
import { parseFormula } from '../kernel/model/notation/formula.ts';
import { readMechanism } from './mechanism.ts';
import { remarkText } from './mechanism-remarks.ts';

function read(text) {
  const mechanism = readMechanism(text);
  expect(mechanism.reason, text).toBeUndefined();
  const { species, reactions } = mechanism.value;
  return { species, steps: Object.values(reactions), said: mechanism.warnings.map(remarkText).join('\n') };
}

it.each([
  ['A -> B; log A = 13.2; Ea = 120 kJ/mol', 10 ** 13.2],
  ['A -> B; log10(A) = 13.2; Ea = 120 kJ/mol', 10 ** 13.2],
  ['A -> B\nlog(A/min-1) = 13.2\nEa = 120 kJ/mol', 10 ** 13.2 / 60],
  ['A -> B; A = 10^13.2 s-1; Ea = 120 kJ/mol', 10 ** 13.2],
  ['A -> B; k = 2×10^(-0.5)', 2 / Math.sqrt(10)],
  ['A -> B; ln k = -3.2', Math.exp(-3.2)],
  ['A -> B; LOG A = 3; EA = 50 KJ/MOL', 1000],
  ['A -> B; -log k = 3', 1e-3],
  ['A -> B; 10^3 k = 2.5 s-1', 2.5e-3],
  ['Reaction\tlog (A/s-1)\tEa / kJ mol-1\nA -> B\t13\t80', 1e13],
  ['Reaction\t10³k / s⁻¹\nA -> B\t2.5', 2.5e-3],
  ['Reaction\tk / 10-3 s-1\nA -> B\t2.5', 2.5e-3],
  ['Reaction\tk\tlog k\nA --k1--> B\t0.1\t-1', 0.1],
  ['n = 3\nA -> B; k = 0.1', 0.1],
  ['A -> B A = 2 x 10^3 Ea = 50 kJ/mol', 2000],
  ['A -> B A = 10^3 Ea = 50 kJ/mol', 1000],
  ['A -> B; k = 2.5(-3)', 2.5e-3],
  ['A -> B; k = 2.5(2)e-3 s-1', 2.5e-3],
  ['A -> B; k = 2.5D-03', 2.5e-3],
  ['A -> B; k = 2 yr-1', 2 / (365.25 * 86_400)],
  ['A --k1--> B; k1 = 0.1', 0.1],
  ['A--k1-->B; k1 = 0.1', 0.1],
  ['A -k₁-> B; k₁ = 0.1', 0.1],
  ['A ->[k1] B; k1 = 0.1', 0.1],
  ['A --(k = 6 min-1)--> B', 0.1],
  ['A --heat--> B; k = 0.1', 0.1],
  ['A -> B (slow); k = 0.1', 0.1],
  ['A + hν -> B; k = 0.1 s-1', 0.1],
])('%j has the factor %d', (text, A) => {
  const [step] = read(text).steps;
  expect(step.equation).toBe('A => B');
  expect(step.A / A).toBeCloseTo(1, 12);
});

it('takes no charge for the start of an arrow', () => {
  expect(readMechanism('SO4 -2 + H+ -> HSO4-; k = 1').reason).toContain('"SO4 -2"');
});

it('undoes a minus sign before a name', () => {
  const [step] = read('A -> B; A = 100; -Ea/R = -1000 K; -ΔH = 50 kJ/mol').steps;
  expect(step.Ea_J_mol).toBeCloseTo(8314.4626, 3);
  expect(step.dH_J_mol).toBe(-50_000);
  expect(read('Reaction\tk\t(-ΔH) (kJ/mol)\nA -> B\t1\t50').steps[0].dH_J_mol).toBe(-50_000);
});

it('takes n as the temperature exponent beside A alone', () => {
  const { steps, said } = read('Reaction\tA\tn\tE (cal/mol)\nA -> B\t1.0E+03\t1.5\t10000');
  expect(steps).toMatchObject([{ A: 1000, b: 1.5, Ea_J_mol: 41_840 }]);
  expect(said).toContain('n is taken as the temperature exponent');
  expect(read('REACTION,A,N,EA\nA -> B,1,1.5,10000').steps[0].b).toBe(1.5);
  expect(read('N = 2 P; k = 1; K = 2').steps[0].equation).toBe('N <=> 2 P');
  const counted = read('A -> B; k = 0.1; n = 3');
  expect(counted.steps[0].b).toBeUndefined();
  expect(counted.said).toContain('n is not read');
});

it('gives a constant to the step that has its name on the arrow', () => {
  const { steps } = read('A --k2--> B\nB <--k1--> C\nk1 = 1; k-1 = 3; k2 = 2');
  expect(steps).toMatchObject([{ A: 2 }, { equation: 'B <=> C', A: 1, reverse: { A: 3 } }]);
});

it.each([
  ['Reaction\tt1/2 (min)\nA -> B\t10', 'names no rate constant'],
  ['Reaction\t103k\nA -> B\t2.5', 'names no rate constant'],
  ['A -> B -> C; k = 1', 'a line of its own'],
])('refuses %j', (text, words) => {
  expect(readMechanism(text).reason).toContain(words);
});

it.each([
  ['CuSO4.5H2O -> CuSO4 + 5 H2O; k = 1', 'write CuSO4·5H2O'],
  ['Fe3+ + SCN- -> FeSCN2+; k = 1', 'FeSCN^2+'],
  ['•OH + CH4 → CH3• + H2O; k = 1', 'Each name is taken as its formula'],
  ['A -> B; A = 5 1/s', 'activation energy is taken as 0'],
])('says what %j was taken for', (text, words) => {
  expect(read(text).said).toContain(words);
});

it.each(['O2•-', 'O₂•⁻', 'O2^•-', '•O2^-'])('reads the radical ion %s', (text) => {
  expect(parseFormula(text).value).toMatchObject({ elements: { O: 2 }, charge: -1 });
});

it("says that a world's arrow takes no label", () => {
  expect(parseEquation('A --k1--> B', ['A', 'B']).reason).toContain('An arrow takes no label');
});
