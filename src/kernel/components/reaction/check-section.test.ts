import { describe, expect, it } from 'vitest';
import { valueAt, withValueAt } from '../../../contract/json.ts';
import { documentOf, oneStep } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';

const MAIN = ['laws', 'reaction', 'reactions', 'main'];
const said = (diagnostics) => diagnostics.map(({ path, message }) => `${path.replace(MAIN.join('.'), '')}: ${message}`);
const k = { k: 1 };

describe('a mechanism over substances', () => {
  it.each([
    [
      { ...k, equation: 'A + watr => P + water' },
      /^.equation: "watr".*"water"/,
      { equation: 'A + water => P + water' },
    ],
    [{ ...k, equation: 'A + H2O => P + water' }, /^.equation: "H2O".*"water"/, { equation: 'A + water => P + water' }],
    [{ ...k, equation: 'A + HCl => P + HCl' }, /^.equation: "HCl"/, { equation: 'A + HCl => P + HCl' }],
    [{ ...k, A: 2 }, /^.A: Give the rate constant once/, k],
    [{ A: 2, T_ref_K: 300 }, /^.T_ref_K: /, { A: 2 }],
    [{ rate: 'k*A', constants: k }, /^.rate: Column 3: .*write \[A\]/, { rate: 'k*[A]' }],
    [{ rate: 'km*[A]', constants: { Km: 1 } }, /^.rate: Column 1: .*"Km"/, { rate: 'Km*[A]' }],
    [{ rate: '[A]*[etanol]' }, /^.rate: Column 5: "etanol"/, { rate: '[A]*[ethanol]' }],
    [{ rate: 'exp(-9/R/T)' }, /gas constant/, { constants: { R: expect.closeTo(8.3145, 3) } }],
    [{ rate: '[A]', Ea_J_mol: 5e4 }, /^.Ea_J_mol: "rate" is the whole net rate/, { rate: '[A]' }],
  ])('refuses and mends %j', (step, message, mended) => {
    const document = oneStep(step);
    const { diagnostics } = compileWorld(document);
    expect(said(diagnostics)).toEqual([expect.stringMatching(message)]);
    const fixed = diagnostics[0].fix.edits.reduce((now, { at, value }) => withValueAt(now, at, value), document);
    expect(valueAt(fixed, MAIN)).toMatchObject(mended);
    expect(compileWorld(fixed).diagnostics).toEqual([]);
  });

  it.each([
    [{}, /^: Give this reaction a rate/],
    [{ k: '1 L/mol/s' }, /^.k: .*order 2, but this one has order 1/],
    [{ ...k, equation: 'A => 2 P' }, /does not balance/],
    [{ ...k, equation: 'A P' }, /one arrow/],
    [{ ...k, equation: 'A <=> P' }, /needs "reverse"/],
    [{ ...k, equation: 'A <=> P', reverse: {} }, /^.reverse.form: /],
    [{ ...k, orders: { Q: 1 } }, /^.orders.Q: "Q" is neither/],
    [{ rate: 'toString*[A]' }, /"toString" is not a constant/],
    [{ rate: 'T*[A]', constants: { T: 300 } }, /^.constants.T: Name a constant/],
    [{ rate: 'k', constants: { k: '1 g/L' } }, /^.constants.k: "g\/L" cannot be put in mol, L/],
  ])('refuses %j', (step, message) => {
    expect(said(compileWorld(oneStep(step)).diagnostics)).toEqual([expect.stringMatching(message)]);
  });

  it.each([
    [{ rate: '[A]', constants: k }, {}, /does not use "k"/],
    [{ ...k, equation: 'P => A' }, {}, /No reactions lead from the reactant A/],
    [k, { P: { formula: 'C4H8' } }, /No substance has the role "product"/],
    [k, { A: { formula: 'C4H8' }, Z: { formula: 'C4H8', role: 'reactant' } }, /The reactant Z is in no bottle/],
    [{ ...k, Ea_J_mol: 47 }, {}, /^.Ea_J_mol: .*"47 kJ\/mol"/],
    [{ ...k, dH_J_mol: -55 }, {}, /^.dH_J_mol: .*"-55 kJ\/mol"/],
    [{ ...k, solvent_factors: { water: 2 } }, {}, /do nothing with your own/],
  ])('only warns of %j with %j', (step, substances, message) => {
    const { accepted, warnings } = compileWorld(oneStep(step, substances));
    expect(accepted).toBe(true);
    expect(said(warnings)).toContainEqual(expect.stringMatching(message));
  });

  it('takes a small energy that has its unit', () => {
    expect(compileWorld(oneStep({ ...k, dH_J_mol: '-55 J/mol' })).warnings).toEqual([]);
  });

  it('asks for no path to the product where a cell makes it', () => {
    const cell = { ...documentOf('electrochemical-conversion'), schema_version: oneStep(k).schema_version };
    const { accepted, warnings } = compileWorld(cell);
    expect([accepted, warnings.filter(({ component }) => component === 'reaction')]).toEqual([true, []]);
  });
});
