import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { namesInFormula, parseExpression } from './expression.ts';
import { evaluator } from './expression-value.ts';
import { LIMITS } from './limits.ts';

const VALUES = new Map([
  ['k', 2],
  ['OH-', 3],
  ['Na+', 5],
  ['[Fe(CN)6]3-', 7],
  ['κ₁', 11],
  ['constructor', 13],
]);
const value = (formula) =>
  evaluator(
    parseExpression(formula).value.tree,
    ({ text }) =>
      () =>
        VALUES.get(text),
  )(null);

describe('a formula', () => {
  it.each([
    ['1 + 2*3 - 4/8', 6.5],
    ['8/4/2 - 3 - 1', -3],
    ['-2^2', -4],
    ['2^-1', 0.5],
    ['2^3^2', 512],
    ['2^-1*4', 2],
    ['2*-3 - -1', -5],
    ['2**3 · 2 × 3 − 1', 47],
    ['1e-3 + 2E+1 + .5 + 1e−1', 20.601],
    ['1.5×10⁻² * k²', 0.06],
    ['k*[OH-]-[Na+]', 1],
    ['[[Fe(CN)6]3-] + κ₁ + constructor', 31],
    ['ln(exp(2)) + sqrt(9) + min(4, 1, 2) + max(-1, -2)', 5],
  ])('reads %s', (formula, expected) => expect(value(formula)).toBeCloseTo(expected, 12));

  it.each([
    ['k[A]', /^Column 2: An operator is missing before "\[A\]"/],
    ['2k', /^Column 2: An operator is missing/],
    ['(1)(2)', /^Column 4: An operator is missing/],
    ['k(1 + 2)', /^Column 1: "k" is not a function.*"k\*\("/],
    ['1 + log(2)', /^Column 5: .*Write ln\(x\)/],
    ['exp', /is a function/],
    ['exp(1, 2)', /takes one value/],
    ['min(1)', /two values or more/],
    ['2*(1 + 3', /^Column 3: "\(" is never closed/],
    ['k*[A', /^Column 3: "\[" is never closed/],
    ['1)', /closes no bracket/],
    ['0,5*k', /decimal point/],
    ['r = k', /to the right of "="/],
    ['k *', /^Column 4: The formula ends/],
    ['k % 2', /not an operator/],
    ['1e999', /too large/],
    [' ', /empty/],
  ])('refuses %s', (formula, reason) => expect(parseExpression(formula).reason).toMatch(reason));

  it('keeps to its limits of size and depth', () => {
    const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
    expect(value(nested(LIMITS.formulaDepth))).toBe(1);
    expect(parseExpression(nested(LIMITS.formulaDepth + 1)).reason).toMatch(/nests at most 32/);
    expect(parseExpression(`${'-'.repeat(900)}1`).reason).toMatch(/nests at most/);
    expect(value(`${'1+'.repeat(499)}1`)).toBe(500);
    expect(parseExpression(`${'1+'.repeat(500)}1`).reason).toMatch(/at most 1000 characters/);
  });

  it('lists each name once', () => expect(namesInFormula('k*[A]/(k + exp(T))')).toEqual(['k', 'A', 'T']));

  it('is read, or refused at a column, whatever is typed', () => {
    const pieces = fc.constantFrom(...'k 1 . e [ ] ( ) + - * ^ , ² min exp 😀'.split(' '));
    const holds = (words) => {
      const read = parseExpression(words.join(''));
      if (read.ok) expect(evaluator(read.value.tree, () => () => 1)(null)).toBeTypeOf('number');
      else expect(read.reason).toMatch(/^Column \d+: /);
    };
    fc.assert(fc.property(fc.array(pieces, { minLength: 1 }), holds), { seed: 1, numRuns: 500 });
  });
});
