import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseFormula } from '../../model/notation/formula.ts';
import { parseEquation } from './equation.ts';
import { equationText, renameInEquation } from './equation-rename.ts';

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
    ['A = P = A', /one arrow/],
    ['A = Q', /"Q" is not a species/],
    ['2A-->2Q+P', /"Q" is not a species/],
    ['A => 1/0 P', /at most 1000/],
    ['H2O(l) => H2O(g)', /Declare each state/],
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
    ['SO4^2-Na', /charge goes at the end/],
    ['Fe^99+', /charge of over 20/],
    ['E', /the electron is e-/],
    ['CuSO4·', /no element/],
    ['CuSO4·1/0H2O', /no multiple/],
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

describe('the spellings of an equation', () => {
  const ids = ['A', 'D', 'H2', 'O2', 'H2O', 'Fe3+', 'Fe2+', 'SO4^2-', 'CH2=CH2'];
  const read = (text, species = ids) => equationText(parseEquation(text, species).value);

  it.each([
    ['A = D', 'A <=> D'],
    ['A <--> D', 'A <=> D'],
    ['2A-->D', '2 A => D'],
    ['D <- 2A', '2 A => D'],
    ['H2 + 1/2 O2 => H2O', 'H2 + 0.5 O2 => H2O'],
    ['H₂(g)+½O₂(g)⟹H₂O(l)', 'H2 + 0.5 O2 => H2O'],
    ['3 H2 + 1½ O2 -> 3 H2O', '3 H2 + 1.5 O2 => 3 H2O'],
    ['Fe³⁺+e⁻⇋Fe²⁺', 'Fe3+ + e- <=> Fe2+'],
    ['Fe+3 + e --> Fe++', 'Fe3+ + e- => Fe2+'],
    ['Fe3++e-->Fe2+', 'Fe3+ + e- => Fe2+'],
    ['SO₄²⁻ = SO4 2-', 'SO4^2- <=> SO4^2-'],
    ['2CH2=CH2=D', '2 CH2=CH2 <=> D'],
  ])('reads %s as %s', (text, meant) => {
    expect(read(text)).toBe(meant);
  });

  it.each([
    ['A-->D', ['A', 'A-', 'D'], 'A- => D'],
    ['A<-->D', ['A', 'A<-', 'D'], 'A<- => D'],
    ['1/2A => D', ['A', '1/2A', 'D'], '1/2A => D'],
    ['1/2A => D', ['2A', '/2A', 'A', 'D'], '/2A => D'],
    ['O₂ => O2', ['O₂', 'O2'], 'O₂ => O2'],
    ['A=B => e', ['A', 'B', 'A=B', 'e'], 'A=B => e'],
  ])('takes the signs in %s for parts of the ids %j', (text, species, meant) => {
    expect(read(text, species)).toBe(meant);
  });

  const names = fc.constantFrom(
    ...Object.entries({
      A: ['A', 'A(g)'],
      H2O: ['H2O', 'H₂O', 'H_2O', 'H2O (l)'],
      'Fe3+': ['Fe3+', 'Fe³⁺', 'Fe^3+', 'Fe^{3+}', 'Fe(3+)', 'Fe+++', 'Fe3+(aq)'],
      'SO4^2-': ['SO4^2-', 'SO₄²⁻', 'SO42-', 'SO4-2'],
      'CH2=CH2': ['CH2=CH2', 'CH₂=CH₂'],
      'e-': ['e-', 'e⁻'],
    }).flatMap(([id, spellings]) => spellings.map((text) => ({ id, text }))),
  );
  const coefficients = fc.constantFrom(
    ...Object.entries({ '': 1, 2: 2, '2*': 2, '.5': 0.5, '1/3': 1 / 3, '(3/2)': 1.5, '¼': 0.25 }),
  );
  const side = fc.uniqueArray(fc.tuple(coefficients, names), {
    minLength: 1,
    maxLength: 3,
    selector: ([, { id }]) => id,
  });
  const arrows = fc.constantFrom(
    ...['=>', '->', '-->', '==>', '—>', '→', '⟹'].map((sign) => [sign, false]),
    ...['=', '<=>', '<->', '<-->', '<==>', '⇌', '⟷'].map((sign) => [sign, true]),
  );
  const written = fc
    .tuple(side, arrows, side, fc.constantFrom('', ' ', '\u00a0'))
    .map(([left, [sign, reversible], right, gap]) => {
      const text = (terms) => terms.map(([[n], { text }]) => n + (n && gap) + text).join(`${gap}+${gap}`);
      const meant = (terms) => new Map(terms.map(([[, n], { id }]) => [id, n]));
      return {
        text: [text(left), sign, text(right)].join(gap),
        meant: { reactants: meant(left), products: meant(right), reversible },
      };
    });
  const changing = written.filter(({ meant }) => [...meant.reactants].some(([id, n]) => meant.products.get(id) !== n));

  it('reads every mix of arrows, coefficients, scripts and spacing as what was meant', () => {
    const property = fc.property(changing, ({ text, meant }) => {
      expect(parseEquation(text, ids)).toEqual({ ok: true, value: meant });
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  it('renames a species in any spelling, and keeps the reaction', () => {
    const property = fc.property(
      changing,
      fc.constantFrom(...ids),
      fc.constantFrom('X', '2X', 'X-', 'X=Y'),
      ({ text, meant }, from, to) => {
        const renamed = (id) => (id === from ? to : id);
        const terms = (side) => new Map([...side].map(([id, n]) => [renamed(id), n]));
        expect(parseEquation(renameInEquation(text, ids, from, to), ids.map(renamed)).value).toEqual({
          ...meant,
          reactants: terms(meant.reactants),
          products: terms(meant.products),
        });
      },
    );
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  it.each([
    ['2A-->D', '2X-->D'],
    ['D=½A(g)+H₂', 'D=½X(g)+H₂'],
    ['1/3A ⟷ D', '1/3X ⟷ D'],
  ])('keeps the spelling of %s through a rename', (text, renamed) => {
    expect(renameInEquation(text, ids, 'A', 'X')).toBe(renamed);
  });
});

describe('ions and hydrates', () => {
  it.each([
    ['e-', {}, -1],
    ['OH-', { O: 1, H: 1 }, -1],
    ['Fe3+', { Fe: 1 }, 3],
    ['NH4+', { N: 1, H: 4 }, 1],
    ['I3-', { I: 3 }, -1],
    ['SO42-', { S: 1, O: 4 }, -2],
    ['[Fe(CN)6]4-', { Fe: 1, C: 6, N: 6 }, -4],
    ['Na⁺(aq)', { Na: 1 }, 1],
    ['CH2=CH-CH3', { C: 3, H: 6 }, 0],
    ['CuSO4.H2O', { Cu: 1, S: 1, O: 5, H: 2 }, 0],
    ['CaSO4·½H2O', { Ca: 1, S: 1, O: 4.5, H: 1 }, 0],
    ['CaSO4.0.5H2O', { Ca: 1, S: 1, O: 4.5, H: 1 }, 0],
    ['K2SO4.Al2(SO4)3.24H2O', { K: 2, S: 4, O: 40, Al: 2, H: 48 }, 0],
    ['CuSO4.5H2O', { Cu: 1, S: 1, O: 5.5, H: 2 }, 0],
    ['Fe0.95O', { Fe: 0.95, O: 1 }, 0],
  ])('reads %s', (text, elements, charge) => {
    const { value } = parseFormula(text);
    expect([value.elements, value.charge]).toEqual([elements, charge]);
  });

  it('doubts a spelling only where another meaning is likely', () => {
    const doubted = ['CuSO4.5H2O', 'Na2CO3.10H2O', 'O2-', 'SO42-', 'VO2+'];
    const clear = ['Fe0.95O', 'CH1.8O0.5N0.2', 'YBa2Cu3O6.5', 'CuSO4·5H2O', 'Fe3+', 'NH4+', 'NO3-', 'O2^-'];
    expect([...doubted, ...clear].filter((text) => parseFormula(text).value.doubt?.likely)).toEqual(doubted);
  });

  it('reads a compound with any water and charge, however they are set off', () => {
    const scripts = (signs) => (text) => text.replace(/[\d+-]/g, (sign) => signs['0123456789+-'.indexOf(sign)]);
    const [lowered, raised] = [scripts('₀₁₂₃₄₅₆₇₈₉'), scripts('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻')];
    const charges = fc.constantFrom(
      (n, sign) => `^${n}${sign}`,
      (n, sign) => `^{${n}${sign}}`,
      (n, sign) => ` ${n}${sign}`,
      (n, sign) => `(${n}${sign})`,
      (n, sign) => sign + n,
      (n, sign) => `^${sign.repeat(n)}`,
      (n, sign) => raised(n + sign),
    );
    const count = fc.integer({ min: 1, max: 12 });
    const [dots, signs] = [fc.constantFrom('·', '*', '•', ' ⋅ ', ' x '), fc.constantFrom('+', '-')];
    const property = fc.property(
      count,
      count,
      count,
      dots,
      signs,
      charges,
      fc.boolean(),
      (O, water, n, dot, sign, spelt, low) => {
        const script = low ? lowered : String;
        const { value } = parseFormula(script(`CuO${O}`) + dot + water + script('H2O') + spelt(n, sign));
        expect([value.elements, value.charge, value.doubt]).toEqual([
          { Cu: 1, O: O + water, H: 2 * water },
          Number(sign + n),
          undefined,
        ]);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
