import { type Command, InvalidArgumentError } from 'commander';
import { isObject, valueAt } from '../../contract/json.ts';
import type { Failure } from '../../contract/result.ts';
import { mechanismKinetics, type ReadMechanism, readMechanism } from '../../formats/mechanism.ts';
import { remarkText } from '../../formats/mechanism-remarks.ts';
import { parseSource } from '../../formats/source.ts';
import type { Kinetics } from '../../kernel/components/reaction/kinetics.ts';
import { CATALYSTS, SOLVENTS } from '../../kernel/model/substances.ts';
import { convert, splitQuantity } from '../../kernel/numerics/units.ts';
import { readInitial } from '../initial.ts';
import { columns, Exit, print, usable, warn, worldText } from '../io.ts';

interface Options {
  readonly temperature: number;
  readonly initial: string;
  readonly times: number[];
  readonly solvent?: number;
  readonly catalyst?: number;
  readonly json?: boolean;
}

function quantityIn(unit: string, text: string): number {
  const typed = splitQuantity(text);
  if (!typed) throw new InvalidArgumentError(`"${text}" is not a number of ${unit}.`);
  const converted = convert(typed.value, typed.unit ?? unit, unit);
  if (!converted.ok) throw new InvalidArgumentError(converted.reason);
  return converted.value;
}

function indexIn(labels: readonly string[], label: string): number {
  if (!labels.includes(label)) throw new InvalidArgumentError(`Choose from ${labels.join(', ')}.`);
  return labels.indexOf(label);
}

/** The mechanism of a mechanism file, or of a world. */
function mechanismIn(text: string): (Omit<ReadMechanism, 'value'> & { value: unknown }) | Failure {
  const source = parseSource(text);
  const document = source.ok ? source.value : null;
  const components = valueAt(document, ['components']);
  const reacts = Array.isArray(components) && components.some((entry) => valueAt(entry, ['kind']) === 'reaction');
  return reacts ? { ok: true, value: valueAt(document, ['laws', 'reaction']), warnings: [] } : readMechanism(text);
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
  const read = mechanismIn(worldText(mechanism));
  if (!read.ok) throw new Exit(`${mechanism}: ${read.reason}`);
  const { value: laws, name: network_id, warnings } = read;
  for (const warning of warnings) warn(`${mechanism}: warning: ${remarkText(warning)}`);
  const species = valueAt(laws, ['species']);
  const initial_mol_L = usable(
    readInitial(options.initial, isObject(species) ? Object.keys(species) : []),
    '--initial',
  );
  const course = usable(
    mechanismKinetics(laws, { temperature_K, initial_mol_L, times_s, solvent, catalyst }),
    mechanism,
  );
  print(options, { ...course, network_id, warnings }, () => table(course, times_s));
}

export function addKinetics(program: Command): void {
  program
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
    )
    .option('--solvent <label>', "apply this solvent's rate factors", (label) => indexIn(SOLVENTS, label))
    .option('--catalyst <label>', "apply this catalyst's rate factors", (label) => indexIn(CATALYSTS, label))
    .option('--json', 'print one JSON value')
    .action(run);
}
