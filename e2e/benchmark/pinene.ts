// Prints the CPU time of the α-pinene fit, from the texts of its world and its table to the standard errors.
import { readFileSync } from 'node:fs';
import { fitOf } from '../../src/study/fit/testing.ts';
import { median } from './figures.ts';

const world = readFileSync('worlds/chemistry/alpha-pinene.yaml', 'utf8');
const table = readFileSync('worlds/measurements/alpha-pinene.csv', 'utf8');
const paths = ['to_dipentene.k', 'to_alloocimene.k', 'to_pyronene.k', 'to_dimer.k', 'from_dimer.k'];

const time_s = await median(5, () => {
  const start = process.cpuUsage();
  const { sumOfSquares } = fitOf(world, table, paths, { initial_mol_L: { alpha_pinene: 100 } });
  if (Math.abs(sumOfSquares - 19.872) > 1e-3) throw new Error(`The sum of squares is ${sumOfSquares}.`);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
});
console.log(JSON.stringify(time_s));
