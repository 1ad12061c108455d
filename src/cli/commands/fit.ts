import { type Command, Option } from 'commander';
import { LIMITS } from '../../contract/limits.ts';
import { readInitial } from '../../formats/initial.ts';
import { type Measurements, MOLAR, readMeasurements } from '../../formats/measurements.ts';
import type { WrittenNetwork } from '../../formats/network.ts';
import { type Fitted, fitLaws } from '../../study/fit/fit.ts';
import { chosenLaws } from '../../study/fit/laws.ts';
import { referenceNotes, spreadNotes } from '../../study/fit/notes.ts';
import { WEIGHTS, type Weights } from '../../study/fit/objective.ts';
import { shownLaws, squaresInWords, toDigits } from '../../study/fit/report.ts';
import { ITERATIONS } from '../../study/fit/search.ts';
import { withFitted } from '../../study/fit/written.ts';
import { loadNetwork, quantityIn, withMedium } from '../batch.ts';
import { columns, Exit, print, readText, usable, warn, wholeNumber, worldText } from '../io.ts';
import { checkOutput } from '../output/check.ts';
import { writeWhole } from '../output/sinks.ts';
import { textFor } from '../output/world-text.ts';
import { showProgress } from '../progress.ts';

interface Options {
  readonly data: string[];
  readonly law: string[];
  readonly temperature?: number[];
  readonly initial?: string[];
  readonly weights: Weights;
  readonly iterations: number;
  readonly solvent?: number;
  readonly catalyst?: number;
  readonly out?: string;
  readonly json?: boolean;
}

function repeated<T>(read: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, read(text)];
}

function readTables({ species }: WrittenNetwork, { data, temperature = [], initial = [] }: Options): Measurements[] {
  for (const [flag, { length }] of Object.entries({ temperature, initial })) {
    if (length > 1 && length !== data.length)
      throw new Exit(
        `--${flag} is given ${length} times and --data ${data.length}. Give it once, or once for each file.`,
      );
  }
  const ids = species.map(({ id }) => id);
  const charges = initial.map((text) => usable(readInitial(text, ids), '--initial'));
  return data.map((file, i) => {
    const setting = {
      species,
      temperature_K: temperature[i] ?? temperature[0],
      initial_mol_L: charges[i] ?? charges[0],
    };
    return usable(readMeasurements(readText(file, LIMITS.tableBytes), setting), file);
  });
}

function report(fitted: Fitted, text: string, tables: readonly Measurements[], weights: Weights): string[] {
  const [{ unit }] = tables;
  const laws = shownLaws(fitted, text).map((law, j) => [
    j + 1,
    law.path,
    toDigits(law.value, 6),
    law.standardError === null ? 'not fixed' : toDigits(law.standardError, 3),
    law.unit,
  ]);
  const correlations = fitted.correlations.map((row, j) => [j + 1, ...row.slice(0, j + 1).map((r) => r?.toFixed(3))]);
  return [
    ...columns([['', 'law', 'value', 'standard error', 'unit'], ...laws]),
    squaresInWords(fitted, weights, tables.every((table) => table.unit.size === unit.size) ? unit : MOLAR),
    ...(laws.length > 1
      ? ['', ...columns([['correlations', ...laws.map(([number]) => number)], ...correlations])]
      : []),
    ...fitted.warnings.flatMap((warning, i) => (i === 0 ? ['', warning] : [warning])),
  ];
}

function asJson({ laws, sumOfSquares, readings, degreesOfFreedom, correlations, converged, warnings }: Fitted): object {
  return {
    laws: laws.map(({ path, value, standardError, unit, determined }) => ({
      path,
      value,
      standard_error: standardError,
      unit,
      determined,
    })),
    sum_of_squares: sumOfSquares,
    readings,
    degrees_of_freedom: degreesOfFreedom,
    correlations,
    converged,
    warnings,
  };
}

function run(world: string, options: Options): void {
  const { data, weights, iterations, solvent, catalyst, out } = options;
  if (out) checkOutput(out, 'world', [world, ...data]);
  const text = worldText(world);
  const network = loadNetwork(world, text);
  if (out && !network.isWorld) throw new Exit(`${world}: --out writes a world, and this is a mechanism file.`);
  const laws = usable(chosenLaws(network, options.law), '--law');
  const tables = readTables(network, options);
  const notes = tables.flatMap((table, i) => table.notes.map((note) => `${data[i]}: ${note}`));
  for (const note of notes) warn(note);

  const experiments = tables.flatMap((table) => table.experiments);
  const onProgress = (done: number, total: number): void => showProgress('Fitting', done, total, 'starts');
  const request = { network, experiments, laws, weights, medium: { solvent, catalyst } };
  const fitted = usable(fitLaws(request, { iterations, onProgress }), world);

  const file = out && fitted.converged ? out : null;
  if (file) writeWhole(file, 'world', textFor(file, usable(withFitted(text, network, fitted.laws), world)));
  if (options.json) for (const warning of fitted.warnings) warn(warning);
  const remarks = [...referenceNotes(fitted.laws, network.laws, experiments), ...(file ? spreadNotes(text) : [])];
  print(options, { ...asJson(fitted), notes: [...notes, ...remarks], file }, () => [
    ...report(fitted, text, tables, weights),
    ...(remarks.length > 0 ? ['', ...remarks] : []),
    ...(out ? ['', file ? `Written to ${file}.` : 'Nothing was written.'] : []),
  ]);
  if (!fitted.converged) process.exitCode = 1;
}

export function addFit(program: Command): void {
  const command = program
    .command('fit')
    .description("fit a mechanism's laws to measured concentrations, at constant temperature and volume")
    .argument('<world>', 'a world file, the id of a bundled world or a mechanism file')
    .requiredOption('--data <file>', 'a table of times and concentrations; repeat it for more', repeated(String))
    .requiredOption('--law <path>', 'a law to fit, as `laws` lists it; repeat it for more', repeated(String))
    .option(
      '--temperature <K>',
      'as 350 or "80 °C"; once, or once for each --data',
      repeated((text) => quantityIn('K', text)),
    )
    .option('--initial <list>', 'mol/L by species, as A=1,B=2; once, or once for each --data', repeated(String))
    .addOption(new Option('--weights <kind>', 'what divides each residual').choices(WEIGHTS).default('none'))
    .option('--iterations <n>', 'the most from each start', wholeNumber, ITERATIONS);
  withMedium(command)
    .option('--out <file>', 'write the fitted world')
    .option('--json', 'print one JSON value')
    .action(run);
}
