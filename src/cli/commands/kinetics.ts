import type { Command } from 'commander';
import { readInitial } from '../../formats/initial.ts';
import { type Kinetics, kinetics } from '../../kernel/components/reaction/kinetics.ts';
import { loadNetwork, quantityIn, withMedium } from '../batch.ts';
import { columns, print, usable, worldText } from '../io.ts';

interface Options {
  readonly temperature: number;
  readonly initial: string;
  readonly times: number[];
  readonly solvent?: number;
  readonly catalyst?: number;
  readonly json?: boolean;
}

function table({ c_mol_L }: Kinetics, times_s: readonly number[]): string[] {
  const courses = Object.entries(c_mol_L);
  return columns([
    ['time (s)', ...courses.map(([id]) => `${id} (mol/L)`)],
    ...times_s.map((time, i) => [String(time), ...courses.map(([, values]) => values[i].toPrecision(6))]),
  ]);
}

function run(mechanism: string, options: Options): void {
  const { temperature: temperature_K, times: times_s, solvent, catalyst } = options;
  const { laws, species, own, name: network_id, warnings } = loadNetwork(mechanism, worldText(mechanism));
  const ids = species.map(({ id }) => id);
  const initial_mol_L = usable(readInitial(options.initial, ids), '--initial');
  const all = usable(kinetics(laws, { temperature_K, initial_mol_L, times_s, solvent, catalyst }, species), mechanism);
  // What only the shelf brings is left out of the course, unless it is there at the start.
  const shown = Object.entries(all.c_mol_L).filter(([id]) => own.includes(id) || Object.hasOwn(initial_mol_L, id));
  const course = { c_mol_L: Object.fromEntries(shown) };
  print(options, { ...course, network_id, warnings }, () => table(course, times_s));
}

export function addKinetics(program: Command): void {
  const command = program
    .command('kinetics')
    .description('integrate a mechanism at constant temperature and volume')
    .argument(
      '<mechanism>',
      'a mechanism file (YAML, lines or spreadsheet rows), a world file or the id of a bundled world',
    )
    .requiredOption('--temperature <K>', 'as 350 or "80 °C"', (text) => quantityIn('K', text))
    .requiredOption('--initial <list>', 'mol/L by species, as A=1,B=2; the others start at 0')
    .requiredOption('--times <list>', 'seconds, as 10,60 or 10min,1h', (text) =>
      text.split(',').map((time) => quantityIn('s', time)),
    );
  withMedium(command).option('--json', 'print one JSON value').action(run);
}
