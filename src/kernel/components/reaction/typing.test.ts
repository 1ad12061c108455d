import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { forkWorld } from '../../../study/fork/change.ts';
import { intervened } from '../../../study/interventions.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { listLaws } from '../../compiler/laws.ts';
import { reactionsOf } from './mechanism.ts';

const fixture = (name) => parse(readFileSync(new URL(`fixtures/${name}.yaml`, import.meta.url), 'utf8'));
const withMechanism = (reaction) => compileWorld({ ...fixture('key-ea'), laws: { reaction } });
const isomers = { A: { formula: 'C2H4', role: 'reactant' }, P: { formula: 'C2H4', role: 'product' } };
const withStep = (step, more) =>
  withMechanism({
    species: { ...isomers, D: { formula: 'C4H8', role: 'byproduct' }, ...more },
    reactions: { step: { equation: 'A => P', A: 1, ...step } },
  });
const said = (diagnostics) => diagnostics.map(({ path, message }) => `${path}: ${message}`);

describe('units in a world', () => {
  it('reads rate constants, energies and times as papers print them', () => {
    const { laws, stages } = compileWorld(fixture('units')).world;
    expect(laws.reaction.reactions).toMatchObject({
      target: { A: 1e10, Ea_J_mol: 80_000 },
      side: { Ea_J_mol: 89_956 },
      degradation: { Ea_J_mol: 100_000 },
      coupling: { A: 6e4 },
    });
    expect(stages.find(({ kind }) => kind.name === 'thermal').parameters.duration_range_s).toEqual([300, 7200]);
  });

  it('has the identity of the same world in plain numbers', () => {
    const idWith = (A) => withMechanism({ reactions: { coupling: { A } } }).world.worldId;
    expect([idWith('6e8 cm3 mol-1 s-1'), idWith({ value: 600, unit: 'mM-1 s-1' })]).toEqual([idWith(6e5), idWith(6e5)]);
  });

  const both = { equation: '2 A <=> D' };
  it.each([
    [{ A: '50 %' }, { A: 0.5 }],
    [{ A: '60 M/min', orders: {} }, { A: 1 }],
    [{ A: '60 M^-0.5 min^-1', orders: { A: '1.5' } }, { A: 1 }],
    [{ A: '60 1/(K²·min)', b: 2 }, { A: 1 }],
    [{ A: '60 1/min', rate_law: { form: 'catalytic' } }, { A: 1 }],
    [{ A: '60 mM/min', rate_law: { form: 'michaelis_menten' } }, { A: 0.001 }],
    [{ A: '1000 cm3/mol/s', rate_law: { form: 'third_body' } }, { A: 1 }],
    [
      { A: '2/s', rate_law: { form: 'troe', low_A: '1000 cm3/mol/s' } },
      { A: 2, rate_law: { low_A: 1 } },
    ],
    [
      { ...both, A: '2 /M/s', reverse: { form: 'arrhenius', A: '60/min' } },
      { A: 2, reverse: { A: 1 } },
    ],
    [{ ...both, reverse: { form: 'arrhenius', A: '1 mM-1 s-1' }, reverse_orders: { D: 2 } }, { reverse: { A: 1000 } }],
    [{ ...both, reverse: { form: 'constant_K', K: '2 mM-1' } }, { reverse: { K: 2000 } }],
  ])('reads %j by its order', (step, meant) => {
    expect(withStep(step).world.laws.reaction.reactions.step).toMatchObject(meant);
  });

  it('refuses a wrong order with the unit that fits, beside every other fault', () => {
    const { diagnostics } = withMechanism({ reactions: { coupling: { A: '5 1/s' }, side: { Ea_J_mol: '3 kg' } } });
    expect(said(diagnostics)).toEqual([
      expect.stringMatching(/side.Ea_J_mol: "kg" is not a unit of molar energy/),
      expect.stringMatching(/coupling.A: "1\/s" fits a rate of order 1, but this one has order 2. Use L\/\(mol·s\)/),
    ]);
    expect(diagnostics[1].code).toBe('unit_mismatch');
  });

  it('blames an unreadable equation, and not the unit that depends on it', () => {
    expect(said(withStep({ equation: 'A + Q => P', A: '1 L/mol/s' }).diagnostics)).toEqual([
      expect.stringMatching(/equation: "Q" is not a species/),
    ]);
  });

  it('takes units in a fork and in a change of law, and lists the unit that fits', () => {
    const { world } = withMechanism({});
    const path = 'reaction.reactions.coupling.A';
    expect(listLaws(world).find((law) => law.path === path).fit.unit).toBe('L/(mol·s)');
    expect(forkWorld(world, { path, value: '120 L/mol/min' }).value.lineage[0].to).toBe(2);
    expect(forkWorld(world, { path, value: '2 1/s' }).reason).toContain('Use L/(mol·s)');
    expect(intervened(world, [{ path, value: '120 L/mol/min' }]).value.laws.reaction.reactions.coupling.A).toBe(2);
  });

  it('offers the key that goes on with a unit', () => {
    expect(compileWorld(fixture('key-ea')).diagnostics[0].message).toContain('Did you mean "Ea_J_mol"?');
    expect(withStep({ E_a: 1 }).diagnostics[0].message).toContain('"Ea_J_mol"');
    expect(withStep({ dH: 1 }).diagnostics[0].message).toContain('"dH_J_mol"');
  });
});

describe('equations and formulas in a world', () => {
  it('reads an equals sign, long arrows and fractions', () => {
    const { laws, species } = compileWorld(fixture('equations')).world;
    const steps = reactionsOf(laws.reaction, species);
    expect(steps.map(({ id, reactants, reversible }) => [id, Object.fromEntries(reactants), reversible])).toEqual([
      ['equals', { A: 1 }, true],
      ['half', { H2: 1, O2: 0.5 }, false],
      ['long_both', { A: 1 }, true],
      ['tight', { A: 2 }, false],
    ]);
  });

  it('warns of a full stop that may be a hydrate’s dot', () => {
    const { accepted, warnings } = withStep({}, { Salt: { formula: 'CuSO4.5H2O', role: 'spectator' } });
    expect(accepted).toBe(true);
    expect(said(warnings)).toEqual([expect.stringMatching(/Salt.formula: .*decimal point.*write CuSO4·5H2O/)]);
  });

  it('says what an unbalanced equation was taken for, if it has another reading', () => {
    const { diagnostics } = withStep({ equation: 'A-->P' }, { 'A-': { formula: 'C2H4^-', role: 'spectator' } });
    expect(diagnostics[0].message).toContain('It is taken for "A- => P". For the other reading, write "A => P".');
  });

  const iron = { 'Fe3+': { formula: 'Fe³⁺', role: 'spectator' }, 'Fe2+': { formula: 'Fe2+', role: 'spectator' } };
  const reduction = { equation: 'Fe³⁺ + e⁻ → Fe²⁺' };

  it('takes a declared electron as a species, and says how to write a half-reaction without one', () => {
    const { world } = withStep(
      { ...reduction, A: '2 L/mol/s' },
      { ...iron, 'e-': { formula: 'e-', role: 'intermediate' } },
    );
    expect(world.species.filter(({ charge }) => charge !== 0).map(({ charge }) => charge)).toEqual([2, 3, -1]);
    expect(said(withStep(reduction, iron).diagnostics)).toEqual([expect.stringMatching(/Add the other half/)]);
  });

  it('refuses a charge that is not the formula’s', () => {
    const { diagnostics } = withStep({}, { X: { formula: 'O2-', charge: -1, role: 'spectator' } });
    expect(diagnostics[0].message).toMatch(/has a charge of -2, not -1.*write O2\^-/);
  });
});
