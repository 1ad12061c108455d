import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseEquation } from './equation.ts';
import { parseFormula } from './formula.ts';

describe('equations', () => {
  const ids = ['A', 'P', 'H+', 'OH-', 'H2O', '2-butene', 'эфир', 'constructor'];
  const sides = (text) => {
    const { reactants, products, reversible } = parseEquation(text, ids).value;
    return [Object.fromEntries(reactants), Object.fromEntries(products), reversible];
  };

  it.each([
    ['A + P => 2 P', [{ A: 1, P: 1 }, { P: 2 }, false]],
    ['A+A→0.5P', [{ A: 2 }, { P: 0.5 }, false]],
    ['H+ + OH- ⇌ H2O', [{ 'H+': 1, 'OH-': 1 }, { H2O: 1 }, true]],
    ['H++OH-->H2O', [{ 'H+': 1, 'OH-': 1 }, { H2O: 1 }, false]],
    ['2-butene --> 2 2-butene', [{ '2-butene': 1 }, { '2-butene': 2 }, false]],
    ['эфир <=> constructor', [{ эфир: 1 }, { constructor: 1 }, true]],
  ])('reads %s', (text, expected) => {
    expect(sides(text)).toEqual(expected);
  });

  it.each([
    ['A P', /one arrow/],
    ['A => P => A', /one arrow/],
    ['A => ', /needs a species/],
    ['A => 0 P', /above 0/],
    ['A => 0,5 P', /comma/],
    ['A => toString', /"toString" is not a species/],
  ])('refuses %s', (text, reason) => {
    expect(parseEquation(text, ids).reason).toMatch(reason);
  });

  it('reads any text as known species with positive coefficients, or says why not', () => {
    const piece = fc.constantFrom(...ids, ' ', '+', ' + ', '2', '0', '.', '-', '\n', '=>');
    const side = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
    const property = fc.property(side, side, (left, right) => {
      const equation = parseEquation(`${left} => ${right}`, ids);
      if (!equation.ok) return equation.reason.endsWith('.');
      return [...equation.value.reactants, ...equation.value.products].every(([id, n]) => ids.includes(id) && n > 0);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('formulas', () => {
  it.each([
    ['CH3COOH', { C: 2, H: 4, O: 2 }, 60.05],
    ['Ca(OH)₂', { Ca: 1, O: 2, H: 2 }, 74.09],
    ['K4[Fe(CN)6]', { K: 4, Fe: 1, C: 6, N: 6 }, 368.35],
    ['CuSO4·5H2O', { Cu: 1, S: 1, O: 9, H: 10 }, 249.68],
  ])('reads %s', (text, elements, grams) => {
    expect(parseFormula(text).value.elements).toEqual(elements);
    expect(parseFormula(text).value.molarMass_kg_mol * 1000).toBeCloseTo(grams, 1);
  });

  it.each([
    ['', /Give a formula/],
    ['c2h6', /"c" is not the symbol/],
    ['C02', /letter O/],
    ['Ca(OH', /never closed/],
    ['(OH]2', /closes no bracket/],
    ['OH-', /"charge"/],
  ])('refuses "%s"', (text, reason) => {
    expect(parseFormula(text).reason).toMatch(reason);
  });

  it('gives any text a finite positive mass, or a reason', () => {
    const piece = fc.constantFrom('C', 'H', 'l', 'o', '(', ')', '[', ']', '0', '2', '999', '.', '·', ' ', '𝒳');
    const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const formula = parseFormula(pieces.join(''));
      if (!formula.ok) return formula.reason.endsWith('.');
      return formula.value.molarMass_kg_mol > 0 && Number.isFinite(formula.value.molarMass_kg_mol);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
