// Design's "Fit to data": what can be fitted, the fit itself, and its curves.
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { readInitial } from '../formats/initial.ts';
import { type Measurements, readMeasurements } from '../formats/measurements.ts';
import { readNetwork, type WrittenNetwork } from '../formats/network.ts';
import { readQuantity } from '../formats/quantity.ts';
import type { Medium } from '../kernel/components/reaction/network.ts';
import { type Fitted, fitLaws } from '../study/fit/fit.ts';
import { actsInBatch, chosenLaws, numericLaws, withValues } from '../study/fit/laws.ts';
import { referenceNotes, spreadNotes } from '../study/fit/notes.ts';
import type { Weights } from '../study/fit/objective.ts';
import { type Plots, plotsOf } from '../study/fit/plots.ts';
import { type ShownLaw, shownLaws, squaresInWords } from '../study/fit/report.ts';
import { sectionIn, shownUnit, withFitted } from '../study/fit/written.ts';
import { readFile } from './read-file.ts';

export type { Plots, Weights };

/** All that the author has entered. The temperature and the charge are as typed, and may be empty. */
export interface Setup extends Pick<Medium, 'solvent' | 'catalyst'> {
  readonly table: string;
  readonly temperature: string;
  readonly initial: string;
  readonly weights: Weights;
  readonly paths: readonly string[];
}

export interface OfferedLaw {
  readonly path: string;
  /** In the law's own unit. */
  readonly value: number;
  readonly written: { readonly value: number; readonly unit: string };
}

export interface Survey {
  readonly laws: readonly OfferedLaw[];
  /** A reactant and a product, for the examples in empty fields. */
  readonly species: readonly string[];
  /** What keeps a run from having the laws as written. */
  readonly notes: readonly string[];
  readonly hasFactors: boolean;
  /** All of the mechanism but the values that are fitted. A fit holds for as long as this stays. */
  readonly basis: string;
  /** The readings beside the world as it is. Null with no table. */
  readonly table: Result<{ readonly notes: readonly string[]; readonly plots: Plots }> | null;
}

export interface Outcome extends Pick<Fitted, 'converged' | 'warnings' | 'correlations'> {
  readonly basis: string;
  readonly laws: readonly ShownLaw[];
  /** In the laws' own units. */
  readonly values: readonly { readonly path: string; readonly value: number }[];
  readonly squares: string;
  readonly notes: readonly string[];
  readonly plots: Plots;
}

/** The tables that come with bundled worlds, by the world's id. */
const EXAMPLES: Readonly<Record<string, () => Promise<Partial<Setup>>>> = {
  'alpha-pinene': async () => ({
    table: (await import('../../worlds/measurements/alpha-pinene.csv?raw')).default,
    temperature: '25 °C',
    initial: 'alpha_pinene=1',
    paths: ['to_dipentene', 'to_alloocimene', 'to_pyronene', 'to_dimer', 'from_dimer'].map(
      (step) => `reaction.reactions.${step}.k`,
    ),
  }),
};

function measured({ species }: WrittenNetwork, { table, temperature, initial }: Setup): Result<Measurements> {
  const kelvin = temperature.trim() ? readQuantity(temperature, 'K') : undefined;
  if (kelvin?.ok === false) return fail(`Temperature: ${kelvin.reason}`);
  const ids = species.map(({ id }) => id);
  const charge = initial.trim() ? readInitial(initial, ids) : undefined;
  if (charge?.ok === false) return fail(`Initial concentrations: ${charge.reason}`);
  return readMeasurements(table, { species, temperature_K: kelvin?.value.value, initial_mol_L: charge?.value });
}

function mediumOf({ solvent, catalyst }: Setup): Medium {
  return { solvent, catalyst };
}

function basisOf(network: WrittenNetwork, { paths }: Setup): string {
  const free = numericLaws(network).filter((law) => paths.includes(law.path) && actsInBatch(law, network.laws));
  const blanks = free.map(() => 0);
  return JSON.stringify(withValues(network.laws, free, blanks));
}

function beside(network: WrittenNetwork, setup: Setup): Survey['table'] {
  if (setup.table.trim() === '') return null;
  const table = measured(network, setup);
  if (!table.ok) return table;
  return ok({ notes: table.value.notes, plots: plotsOf(network, table.value, mediumOf(setup)) });
}

export const fit = {
  example: async (id: string): Promise<Partial<Setup> | null> => (Object.hasOwn(EXAMPLES, id) ? EXAMPLES[id]() : null),

  tableIn: (file: Blob): Promise<Result<string>> => readFile(file, LIMITS.tableBytes),

  survey(text: string, setup: Setup): Result<Survey> {
    const read = readNetwork(text);
    if (!read.ok) return read;
    const [network, section] = [read.value, sectionIn(text)];
    const all = numericLaws(network);
    const laws = all
      .filter((law) => actsInBatch(law, network.laws))
      .map((law) => {
        const { name, size, zero } = shownUnit(law, section);
        return { path: law.path, value: law.value, written: { value: (law.value - zero) / size, unit: name } };
      });
    return ok({
      laws,
      species: ['reactant', 'product'].map(
        (role, i) => network.species.find((one) => one.role === role)?.id ?? network.own[i],
      ),
      notes: spreadNotes(text),
      hasFactors: all.some(({ at, value }) => String(at[2]).endsWith('_factors') && value !== 1),
      basis: basisOf(network, setup),
      table: beside(network, setup),
    });
  },

  run(text: string, setup: Setup, onProgress?: (done: number, total: number) => void): Result<Outcome> {
    const read = readNetwork(text);
    if (!read.ok) return read;
    const [network, medium, { weights }] = [read.value, mediumOf(setup), setup];
    const table = measured(network, setup);
    if (!table.ok) return table;
    const laws = chosenLaws(network, setup.paths);
    if (!laws.ok) return laws;
    const fitted = fitLaws(
      { network, experiments: table.value.experiments, laws: laws.value, weights, medium },
      { onProgress },
    );
    if (!fitted.ok) return fitted;
    const { converged, warnings, correlations } = fitted.value;
    const values = fitted.value.laws.map(({ value }) => value);
    return ok({
      converged,
      warnings,
      correlations,
      basis: basisOf(network, setup),
      laws: shownLaws(fitted.value, text),
      values: laws.value.map(({ path }, j) => ({ path, value: values[j] })),
      squares: squaresInWords(fitted.value, weights, table.value.unit),
      notes: referenceNotes(fitted.value.laws, network.laws, table.value.experiments),
      plots: plotsOf({ ...network, laws: withValues(network.laws, laws.value, values) }, table.value, medium),
    });
  },

  applied(text: string, values: Outcome['values']): Result<string> {
    const network = readNetwork(text);
    return network.ok ? withFitted(text, network.value, values) : network;
  },
};
