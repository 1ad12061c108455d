// What a fit's numbers should not be trusted for, in plain words.

import type { Experiment } from '../../formats/measurements.ts';
import { dot, mean } from '../../kernel/numerics/math.ts';
import type { Knob, Values } from './landscape.ts';
import type { FitLaw } from './laws.ts';
import type { Uncertainty } from './uncertainty.ts';

export interface Findings extends Uncertainty {
  /** With their fitted values. */
  readonly laws: readonly FitLaw[];
  readonly knobs: readonly Knob[];
  readonly experiments: readonly Experiment[];
  readonly predicted: Values;
  readonly converged: boolean;
  /** The laws' values at the other minima that fit as well. */
  readonly rivals: readonly Values[];
}

const TIGHT = 0.99;
const MOST_PAIRS = 5;

function listed(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names[0];
}

function freeLaws({ laws, freeWith, experiments }: Findings): string[] {
  const oneTemperature = new Set(experiments.map(({ temperature_K }) => temperature_K)).size === 1;
  const groups = freeWith.flatMap((others, j) => (others ? [[j, ...others].sort((a, b) => a - b)] : []));
  const sentences = groups.map((group) => {
    const paths = group.map((j) => laws[j].path);
    const needsHeat = oneTemperature && paths.some((path) => /(?:Ea_J_mol|dH_J_mol|\.b)$/.test(path));
    const [fault, remedy] =
      group.length > 1
        ? [
            `${listed(paths)} apart: only a combination of them shows in the readings`,
            'Fit fewer of them, or measure another species or charge.',
          ]
        : [
            `${paths[0]}: the readings do not depend on it near this value`,
            'Measure a species that it changes, at times when it does.',
          ];
    return `The data cannot fix ${fault}. ${needsHeat ? 'Add an experiment at another temperature.' : remedy}`;
  });
  return [...new Set(sentences)];
}

/** A value near zero is well known if it is an order or an energy with a small error. */
function isLoose({ laws, errors, knobs }: Findings, j: number): boolean {
  return (errors[j] ?? 0) > Math.max(Math.abs(laws[j].value), knobs[j].stride ?? 0);
}

function isAtLimit({ value, min, max }: FitLaw): boolean {
  return value <= min || value >= max;
}

/** Another minimum has this value, which lies outside the law's standard error. */
function isRivalled({ laws, errors }: Findings, j: number, rival: number): boolean {
  const gap = Math.abs(rival - laws[j].value);
  return gap > (errors[j] ?? Number.POSITIVE_INFINITY) && gap > 0.01 * Math.abs(laws[j].value);
}

/** It has a standard error, and no warning says that the data cannot fix it or choose its value. */
export function isDetermined(findings: Findings, j: number): boolean {
  const { laws, errors, rivals } = findings;
  const hasRival = rivals.some((values) => isRivalled(findings, j, values[j]));
  return errors[j] !== null && !isLoose(findings, j) && !isAtLimit(laws[j]) && !hasRival;
}

function looseLaws(findings: Findings): string[] {
  return findings.laws.flatMap((law, j) => {
    const { path, value } = law;
    if (findings.freeWith[j]) return [];
    if (isAtLimit(law))
      return [
        `The data cannot fix ${path} within its range: it ended at the limit, ${value}, where a standard error is only a guide.`,
      ];
    return isLoose(findings, j) ? [`The data cannot fix ${path}: its standard error is larger than its value.`] : [];
  });
}

function tightPairs({ laws, correlations }: Findings): string[] {
  const pairs = correlations.flatMap((row, j) =>
    row.flatMap((r, k) =>
      k > j && r !== null && Math.abs(r) > TIGHT
        ? [
            `${laws[j].path} and ${laws[k].path} are correlated at ${r.toFixed(4)}: one can make up for the other, so use them as a pair.`,
          ]
        : [],
    ),
  );
  return pairs.slice(0, MOST_PAIRS);
}

function rivalMinimum(findings: Findings): string[] {
  for (const values of findings.rivals) {
    const apart = findings.laws.flatMap(({ path }, j) =>
      isRivalled(findings, j, values[j]) ? [`${path} = ${Number(values[j].toPrecision(4))}`] : [],
    );
    if (apart.length > 0)
      return [
        `The data cannot choose between these values and others that fit as well: ${listed(apart)}, in mol, L, s, K and J.`,
      ];
  }
  return [];
}

/** The curves explain under half of the change in the readings, and miss them by more than a tenth. */
function misses({ experiments, predicted }: Findings): boolean {
  const measured = experiments.flatMap(({ readings }) => readings.map(({ c_mol_L }) => c_mol_L));
  const gaps = measured.map((c, i) => c - predicted[i]);
  const spreads = experiments.flatMap(({ readings }) =>
    [...new Set(readings.map(({ species }) => species))].flatMap((id) => {
      const values = readings.filter(({ species }) => species === id).map(({ c_mol_L }) => c_mol_L);
      const centre = mean(values);
      return values.map((c) => c - centre);
    }),
  );
  return dot(gaps, gaps) > Math.max(0.5 * dot(spreads, spreads), 0.01 * dot(measured, measured));
}

export function warningsOf(findings: Findings): string[] {
  const when = (holds: boolean, sentence: string): string[] => (holds ? [sentence] : []);
  return [
    ...when(
      !findings.converged,
      'The fit did not converge. These are the best values found: start nearer, or fit fewer laws.',
    ),
    ...when(misses(findings), 'The curves miss the points widely. Check the units, the charge and the mechanism.'),
    ...when(
      findings.degreesOfFreedom < 1,
      'The data cannot give standard errors: there are no more readings than laws.',
    ),
    ...freeLaws(findings),
    ...looseLaws(findings),
    ...rivalMinimum(findings),
    ...tightPairs(findings),
  ];
}
