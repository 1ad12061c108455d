import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { sum } from '../kernel/numerics/math.ts';
import { realWorldOf } from '../study/testing.ts';
import { runCommand } from './cases.ts';
import { scratch } from './testing.ts';

const { folder, file } = scratch();

async function traced(world, protocol) {
  const path = join(folder, 'curves.csv');
  const { steps } = await runCommand(world, '--protocol', protocol, '--state', '--curves', path);
  const rows = Papa.parse(readFileSync(path, 'utf8'), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  return { steps, rows };
}

const decay = file(
  'decay.json',
  realWorldOf(['reaction', 'observation'], {
    shelf: { stock: { solvent: 'water', solutes: { A: 0.1 } } },
    laws: {
      substances: { A: { formula: 'C2H4', role: 'reactant' }, P: { formula: 'C2H4', role: 'product' } },
      reaction: { reactions: { main: { equation: 'A => P', A: 0.002, Ea_J_mol: 0 } } },
    },
    protocols: {
      main: [
        { operation: 'pour', bottle: 'stock', volume_L: 0.05 },
        { operation: 'wait', duration_s: 400 },
        { operation: 'pour', bottle: 'stock', volume_L: 0.08 },
        { operation: 'wait', duration_s: 600 },
      ],
    },
  }),
);

describe('the curves', () => {
  it('follow a first-order decay inside the steps, and leave out a step that was rolled back', async () => {
    const { steps, rows } = await traced(decay, 'main');
    expect(steps[2].transaction_status).not.toBe('committed');
    expect(rows.filter(({ step }) => step === 4).length).toBeGreaterThan(5);
    expect(rows.at(-1)).toMatchObject({ time_s: 1000, vessel: 'main', 'mol.A': steps[3].state.main.mol.A });
    for (const row of rows) {
      expect(row['mol.A']).toBeCloseTo(0.005 * Math.exp(-0.002 * row.time_s), 7);
      expect(row.volume_L).toBeCloseTo(0.05, 9);
    }
  });

  it('keep their columns, since no change of law brings in a substance', async () => {
    const change = '0:reaction.reactions.main={"equation": "A + water => ethanol", "A": 1}';
    await expect(runCommand(decay, '--protocol', 'main', '--change', change)).rejects.toThrow(/Declare ethanol/);
  });

  it('replace no file of another kind', async () => {
    await expect(runCommand(decay, '--protocol', 'main', '--curves', file('data.csv', 't,c\n0,1\n'))).rejects.toThrow(
      /would replace it/,
    );
  });
});

describe('in world 1', () => {
  it.each([
    ['reaction-to-distillation', 'distill', 'volume_L', -1],
    ['reaction-to-crystallization', 'cool_crystallize', 'solid_mol', 1],
  ])('the curves of %s follow %s inside the step', async (world, operation, column, sign) => {
    const { steps, rows } = await traced(world, 'reference');
    const { step } = steps.find(({ action }) => action.operation === operation);
    const total = (row) => sum(Object.keys(row).flatMap((name) => (name.startsWith(column) ? row[name] : [])));
    const inside = rows.filter((row) => row.step === step).map(total);
    expect(Math.sign(inside.at(-2) - inside[0])).toBe(sign);
    expect(inside.at(-2) / inside.at(-1)).toBeCloseTo(1, 1);
  });

  it('the solvents are listed, and give the volume', async () => {
    const { steps } = await traced('reaction-to-assay', 'reference');
    const { volume_L, mol } = steps[0].state.main;
    expect(volume_L).toBe(steps[0].action.volume_L);
    expect(mol.water * 0.01807 + mol.ethanol * 0.05868 + mol.acetonitrile * 0.05286).toBeCloseTo(volume_L, 12);
  });
});
