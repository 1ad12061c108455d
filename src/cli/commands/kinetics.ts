import { type Command, InvalidArgumentError } from 'commander';
import { isObject, type JsonObject, valueAt } from '../../contract/json.ts';
import { ok, type Result } from '../../contract/result.ts';
import { mechanismKinetics, type ReadMechanism, readMechanism } from '../../formats/mechanism.ts';
import { remarkText } from '../../formats/mechanism-remarks.ts';
import { parseSource } from '../../formats/source.ts';
import { checkWorld } from '../../formats/world.ts';
import { hasSubstances, mechanismOfWorld } from '../../formats/world-kinetics.ts';
import { type Kinetics, type KineticsRequest, kinetics } from '../../kernel/components/reaction/kinetics.ts';
import { CATALYSTS, SOLVENTS } from '../../kernel/model/substances.ts';
import { convert, splitQuantity } from '../../kernel/numerics/units.ts';
import { readInitial } from '../initial.ts';
import { columns, print, usable, warn, worldText } from '../io.ts';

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

interface Network extends Pick<ReadMechanism, 'name' | 'warnings'> {
  readonly ids: readonly string[];
  course(request: KineticsRequest): Result<Kinetics>;
}

function ofLaws(laws: unknown, { name, warnings }: Pick<Network, 'name' | 'warnings'> = { warnings: [] }): Network {
  const species = valueAt(laws, ['species']);
  const ids = isObject(species) ? Object.keys(species) : [];
  return { name, warnings, ids, course: (request) => mechanismKinetics(laws, request) };
}

/** What only the shelf brings is left out of the course, unless it is there at the start. */
function ofSubstances(document: JsonObject, text: string): Result<Network> {
  const read = mechanismOfWorld(document);
  if (!read.ok) return read;
  const { laws, species, own } = read.value;
  const course = (request: KineticsRequest): Result<Kinetics> => {
    const all = kinetics(laws, request, species);
    if (!all.ok) return all;
    const shown = Object.entries(all.value.c_mol_L).filter(
      ([id]) => own.includes(id) || Object.hasOwn(request.initial_mol_L, id),
    );
    return ok({ c_mol_L: Object.fromEntries(shown) });
  };
  const warnings = checkWorld(text)
    .warnings.filter(({ path }) => path.startsWith('laws.reaction.reactions.'))
    .map(({ range, path, message }) => ({ line: range.line, path, message }));
  return ok({ warnings, ids: species.map(({ id }) => id), course });
}

/** The mechanism of a mechanism file, or of a world. */
function networkIn(text: string): Result<Network> {
  const source = parseSource(text);
  const document = source.ok ? source.value : null;
  if (isObject(document) && hasSubstances(document)) return ofSubstances(document, text);
  const components = valueAt(document, ['components']);
  const reacts = Array.isArray(components) && components.some((entry) => valueAt(entry, ['kind']) === 'reaction');
  if (reacts) return ok(ofLaws(valueAt(document, ['laws', 'reaction'])));
  const read = readMechanism(text);
  return read.ok ? ok(ofLaws(read.value, read)) : read;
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
  const network = usable(networkIn(worldText(mechanism)), mechanism);
  const { name: network_id, warnings } = network;
  for (const warning of warnings) warn(`${mechanism}: warning: ${remarkText(warning)}`);
  const initial_mol_L = usable(readInitial(options.initial, network.ids), '--initial');
  const course = usable(network.course({ temperature_K, initial_mol_L, times_s, solvent, catalyst }), mechanism);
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
