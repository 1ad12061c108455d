import { describe, expect, it } from 'vitest';
import { runActions } from '../study/run.ts';
import { compiled, realWorldOf } from '../study/testing.ts';
import { publicStep } from './bench-public.ts';
import { readingSeries, titrationsOf } from './bench-readings.ts';
import { stateSeries } from './bench-series.ts';
import { stepView } from './bench-step.ts';

const pour = (bottle, volume_L) => ({ operation: 'pour', bottle, volume_L });
const read = (instrument) => ({ operation: 'measure', instrument });
const shelf = { sample: {}, acetone: {}, lye: { solvent: 'water', solutes: { NaOH: 0.1 } } };
const worldWith = (strength = 1, solutes = { acetic_acid: 0.08 }) =>
  compiled(
    realWorldOf(['observation'], {
      shelf,
      laws: {
        substances: { NaOH: { formula: 'NaOH' } },
        shelf: { sample: { solvent: 'water', solutes }, lye: { strength } },
      },
    }),
  );
const millimoles = ({ added }) => Object.fromEntries(added.map(({ id, mol }) => [id, Number((1000 * mol).toFixed(2))]));

describe('what has been added', () => {
  const weigh = { operation: 'weigh', payload: { bottle: 0, mass_g: 0.581 } };
  const actions = [pour('sample', 0.02), pour('lye', 0.01), pour('lye', 0.09), weigh];
  const run = runActions(worldWith(0.9), actions);

  it('follows the labels for an agent, and leaves out what rolled back', () => {
    const seen = publicStep(run, 4).shelf;
    expect([millimoles(seen), seen.unknown]).toEqual([{ NaOH: 1, acetone: 10 }, ['sample']]);
    expect(publicStep(runActions(worldWith(1, { ethanol: 1 }), actions), 4).shelf).toEqual(seen);
  });

  it('is what the bottles really hold for the evaluator', () => {
    expect(millimoles(stepView(run, 4).evaluator.shelf)).toMatchObject({ acetic_acid: 1.6, NaOH: 0.9, acetone: 10 });
  });
});

describe('a titration', () => {
  const dose = [pour('lye', 0.008), read('ph_meter')];
  const run = runActions(worldWith(), [pour('sample', 0.02), read('ph_meter'), ...dose, read('thermometer'), ...dose]);

  it('is drawn against the titrant, once it has three volumes', () => {
    expect(titrationsOf(run)).toMatchObject([{ bottle: 'lye', volume_mL: [0, 8, 16], step: [2, 4, 7] }]);
    expect(titrationsOf(runActions(worldWith(), [pour('sample', 0.02), read('ph_meter'), ...dose]))).toEqual([]);
  });

  it('has each reading once, with its unit', () => {
    const series = readingSeries(run).map(({ name, unit, step }) => [name, unit, step]);
    expect(series).toContainEqual(['pH', '', [2, 4, 7]]);
    expect(series).toContainEqual(['temperature_K', 'K', [5]]);
  });

  it('keeps water apart from the solutes, and draws no heap of it', () => {
    const { amounts } = stateSeries(run);
    expect(amounts.filter(({ isSolvent }) => isSolvent).map(({ name }) => name)).toEqual(['water']);
    expect(amounts.find(({ name }) => name === 'acetic_acid').mol_L.slice(0, 2)).toEqual([
      null,
      expect.closeTo(0.08, 9),
    ]);
    expect(stepView(run, 7).evaluator.after.heap_mol).toBe(0);
  });
});

it('names the peaks of real substances, and no trace that is too small to give one', () => {
  const run = runActions(worldWith(1, { toluene: 0.01, ethanol: 0.1, thf: 1e-6 }), [
    pour('sample', 0.02),
    read('hplc'),
  ]);
  expect(stepView(run, 2).evaluator.peakNames).toEqual([['ethanol', 'toluene']]);
});
