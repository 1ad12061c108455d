import { describe, expect, test } from 'vitest';
import { withValueAt } from '../../../contract/json.ts';
import { compiled, play, realWorldOf } from '../../../study/testing.ts';
import { compileWorld } from '../../compiler/compile.ts';
import { listLaws, withLaw } from '../../compiler/laws.ts';
import { volumeIn } from '../../model/vessel.ts';

const IONS = { 'Na+': { formula: 'Na', charge: 1 }, 'OH-': { formula: 'OH', charge: -1 } };
const LYE = { solvent: 'water', solutes: { 'Na+': '0.1 M', 'OH-': '100 mM' } };

const worldWith = (shelf, laws = {}) => realWorldOf(['observation'], { shelf, laws });
const pour = (bottle, volume_L) => ({ operation: 'pour', bottle, volume_L });

function held(world, actions, seed = 0) {
  const { run, vessel } = play(world, actions, seed);
  const mol = Object.fromEntries(run.world.species.map(({ id }, i) => [id, vessel.batch.mol[i]]));
  return { mol, volume_L: volumeIn(vessel) };
}

describe('a bottle', () => {
  test('is made up to volume with its solvent', () => {
    const { mol, volume_L } = held(worldWith({ vinegar: { solvent: 'water', solutes: { acetic_acid: 2 } } }), [
      pour('vinegar', 0.05),
    ]);
    expect(volume_L).toBeCloseTo(0.05, 12);
    expect(mol.acetic_acid).toBeCloseTo(0.1, 12);
    expect(mol.water).toBeCloseTo(((50 - (0.1 * 60.052) / 1.0428) * 0.997) / 18.015, 3);
  });

  test('is weighed by its mass, and cannot be poured without a density', () => {
    const world = worldWith({ water: {}, salt: {} }, { substances: { salt: { formula: 'NaCl' } } });
    expect(held(world, [{ operation: 'weigh', bottle: 'salt', mass_g: 5.844 }]).mol.salt).toBeCloseTo(0.1, 4);
    expect(play(world, [pour('salt', 0.001)]).statuses).toEqual(['rolled_back']);
  });

  test('rolls back if it would overflow the vessel, in words with no figure', () => {
    const { run, statuses } = play(worldWith({ water: {} }), [pour('water', 0.06), pour('water', 0.06)]);
    expect(statuses).toEqual(['committed', 'rolled_back']);
    expect(run.records[1].agent_visible_observation.receipt.stopped_by).toMatchObject({
      gate: 'validation',
      reason: expect.not.stringMatching(/\d/),
    });
  });

  test('can be weaker than its label, which the card does not show', () => {
    const parent = compiled(worldWith({ lye: LYE }, { substances: IONS }));
    expect(listLaws(parent).map(({ path }) => path)).toContain('shelf.lye.strength');
    const child = compiled(withLaw(parent, 'shelf.lye.strength', 0.9));
    expect(child.card).toEqual(parent.card);
    expect(child.card.shelf).toEqual({ lye: { solvent: 'water', solutes: { 'Na+': 0.1, 'OH-': 0.1 } } });
    expect(held(child, [pour('lye', 0.01)]).mol['OH-']).toBeCloseTo(0.0009, 12);
  });

  test('holds another unknown for each seed if its strength is drawn', () => {
    const laws = { instance: { spread: 0.05 }, substances: IONS, shelf: { sample: { ...LYE, drawn_strength: 1 } } };
    const [first, second] = [0, 1].map(
      (seed) => held(worldWith({ sample: {} }, laws), [pour('sample', 0.01)], seed).mol,
    );
    expect(first['OH-']).toBe(first['Na+']);
    expect(first['OH-']).not.toBeCloseTo(second['OH-'], 6);
  });
});

describe('a diagnostic stands at its place', () => {
  const water = (solutes) => ({ solvent: 'water', solutes });
  const own = { substances: { P: { formula: 'C6H6' } } };

  test.each([
    ['a misspelt bottle', { ethanl: {} }, {}, 'shelf.ethanl', true],
    ['a misspelt solvent', { a: { solvent: 'H2O' } }, {}, 'shelf.a.solvent', true],
    ['a misspelt solute', { a: water({ acetic_acd: 1 }) }, {}, 'shelf.a.solutes.acetic_acd', true],
    ['solutes with no solvent', { a: { solutes: { ethanol: 1 } } }, {}, 'shelf.a.solvent', true],
    ['an ion with no counter-ion', { a: water({ 'OH-': 0.1 }) }, { substances: IONS }, 'shelf.a.solutes', true],
    ['the solvent among its solutes', { a: water({ water: 1 }) }, {}, 'shelf.a.solutes.water', true],
    ['laws of a bottle that is not there', { water: {} }, { shelf: { watr: {} } }, 'laws.shelf.watr', true],
    [
      'a misspelt substance',
      { water: {} },
      { substances: { ethanl: { role: 'product' } } },
      'laws.substances.ethanl',
      true,
    ],
    [
      'a pair with no partner',
      { water: {} },
      { substances: { water: { nrtl: { x: { b_ij_K: 1, b_ji_K: 1 } } } } },
      'laws.substances.water.nrtl.x',
      true,
    ],
    ['more than a litre in a litre', { a: water({ ethanol: 20 }) }, {}, 'shelf.a.solutes', false],
    ['a solvent with no density', { a: { solvent: 'P', solutes: { water: 1 } } }, own, 'shelf.a.solvent', false],
    ['an unknown that the laws do not give', { sample: {} }, {}, 'shelf.sample', false],
    [
      'an unknown of an unknown substance',
      { sample: {} },
      { shelf: { sample: water({ zzz: 1 }) } },
      'laws.shelf.sample.solutes.zzz',
      false,
    ],
    ['an empty shelf', {}, {}, 'shelf', false],
  ])('for %s', (_, shelf, laws, path, mendable) => {
    const document = worldWith(shelf, laws);
    const { diagnostics } = compileWorld(document);
    expect(diagnostics.map((diagnostic) => [diagnostic.path, !!diagnostic.fix])).toEqual([[path, mendable]]);
    const mended = (diagnostics[0].fix?.edits ?? []).reduce(
      (now, { at, value }) => withValueAt(now, at, value),
      document,
    );
    expect(compileWorld(mended).accepted).toBe(mendable);
  });
});
