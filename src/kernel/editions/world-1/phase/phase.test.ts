import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play, worldOf } from '../../../../study/testing.ts';
import { compileWorld } from '../../../compiler/compile.ts';
import { liquidSplit } from '../../../components/phase/split.ts';
import { activityAt } from '../../../model/nrtl.ts';
import { LIQUIDS } from '../../../model/substances.ts';
import { nrtlOf, phaseLaws } from './laws.ts';

const nrtl = nrtlOf(phaseLaws.parse({}));

function phasesOf(shares, temperature_K) {
  const z = LIQUIDS.map((liquid) => shares[liquid] ?? 0);
  return liquidSplit(nrtl, temperature_K, z).phases.length;
}

function lnActivities(x, temperature_K) {
  const lnGamma = [...x];
  activityAt(nrtl, temperature_K)(x, lnGamma);
  return x.map((share, i) => (share > 0 ? Math.log(share) + lnGamma[i] : 0));
}

describe('the default liquids', () => {
  it.each([
    ['water', 'ethanol'],
    ['water', 'acetonitrile'],
    ['water', 'brine'],
    ['ethanol', 'acetonitrile'],
    ['ethanol', 'toluene'],
    ['acetonitrile', 'toluene'],
  ])('mix %s and %s in any ratio', (first, second) => {
    for (let share = 0.05; share < 1; share += 0.05) {
      expect(phasesOf({ [first]: share, [second]: 1 - share }, 280)).toBe(1);
    }
  });

  it.each(['ethanol', 'acetonitrile', 'toluene'])('salt out %s, cold or warm', (solvent) => {
    for (const temperature_K of [280, 345]) expect(phasesOf({ brine: 0.3, [solvent]: 0.7 }, temperature_K)).toBe(2);
  });

  it('split into phases that add up to the feed, at equal activities and a lower Gibbs energy', () => {
    const amounts = fc.array(fc.nat(20), { minLength: 5, maxLength: 5 }).filter((list) => list.some(Boolean));
    const gibbs = (x, T) => lnActivities(x, T).reduce((total, value, i) => total + x[i] * value, 0);
    fc.assert(
      fc.property(amounts, fc.integer({ min: 260, max: 400 }), (mol, T) => {
        const z = mol.map((n) => n / mol.reduce((a, b) => a + b));
        const [a, b] = liquidSplit(nrtl, T, z).phases;
        fc.pre(b !== undefined);
        for (const [i, share] of z.entries()) {
          expect(a.fraction * a.x[i] + b.fraction * b.x[i]).toBeCloseTo(share, 9);
          expect(lnActivities(a.x, T)[i]).toBeCloseTo(lnActivities(b.x, T)[i], 5);
        }
        expect(a.fraction * gibbs(a.x, T) + b.fraction * gibbs(b.x, T)).toBeLessThan(gibbs(z, T));
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('the phase stage', () => {
  const twoLayers = [
    { operation: 'add_solvent', solvent: 'toluene', volume_L: 0.02 },
    { operation: 'add_reagent', amount_mol: 0.01 },
    { operation: 'add_phase', phase: 'aqueous', volume_L: 0.02 },
    { operation: 'measure', instrument: 'hplc' },
  ];
  const document = (phases, ...others) => ({
    schema_version: 'chemworld-studio-world-1',
    composition_id: 'phases',
    components: [{ kind: 'phase', parameters: { phases } }, ...[...others, 'observation'].map((kind) => ({ kind }))],
    task: {},
  });

  it('divides a solute by K^p where nothing models the mixing', () => {
    const laws = { phase: { partition_exponent: 2, solutes: { A: { K_toluene: 3 } } }, instance: { spread: 0 } };
    const { truth } = play(worldOf(['phase', 'observation'], { laws }), twoLayers);
    expect(truth.phase_ratio).toBeCloseTo(0.5, 2);
    expect(truth.impurity_signal).toBeCloseTo(0.9, 2);
  });

  it('adds only the layers that its parameter lists', () => {
    const world = document(['organic']);
    expect(play(world, twoLayers).statuses[2]).toBe('validation_failed');
  });

  it('cannot feed separation with one liquid phase', () => {
    const { diagnostics } = compileWorld(document(['aqueous'], 'separation'));
    expect(diagnostics.map(({ code }) => code)).toContain('interface_mismatch');
  });
});
