// How far a mechanism's courses lie from the readings. They are integrated as `kinetics` does it.
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Experiment, Reading } from '../../formats/measurements.ts';
import type { WorldMechanism } from '../../formats/world-kinetics.ts';
import { kinetics } from '../../kernel/components/reaction/kinetics.ts';
import type { Medium } from '../../kernel/components/reaction/network.ts';
import type { Mechanism } from '../../kernel/components/reaction/section.ts';

export const WEIGHTS = ['none', 'species', 'relative', 'sd'] as const;
export type Weights = (typeof WEIGHTS)[number];

/** Under relative weights, a smaller reading counts as this share of the largest of its species. */
const RELATIVE_FLOOR = 0.01;

export interface Batches {
  readonly network: WorldMechanism;
  readonly experiments: readonly Experiment[];
  readonly medium?: Medium;
}

/** What each reading's residual is divided by. */
export function divisorsOf(readings: readonly Reading[], weights: Weights): Result<number[]> {
  const largest = new Map<string, number>();
  for (const { species, c_mol_L } of readings)
    largest.set(species, Math.max(largest.get(species) ?? 0, Math.abs(c_mol_L)));
  const divisors = readings.map(({ species, c_mol_L, sd_mol_L = 0 }) => {
    const size = largest.get(species) || Math.max(...largest.values()) || 1;
    return { none: 1, species: size, relative: Math.max(Math.abs(c_mol_L), RELATIVE_FLOOR * size), sd: sd_mol_L }[
      weights
    ];
  });
  const lacking = readings.find((_, i) => !(divisors[i] > 0));
  if (!lacking) return ok(divisors);
  return fail(`${lacking.cell} has no standard deviation above 0 to weigh it by, in a column "${lacking.species} sd".`);
}

/** Gives the model's value for each reading, in the order of the experiments. */
export function predictor({ network, experiments, medium }: Batches): (laws: Mechanism) => Result<number[]> {
  const plans = experiments.map(({ temperature_K, initial_mol_L, readings }) => {
    const times_s = [...new Set(readings.map(({ time_s }) => time_s))];
    const places = new Map(times_s.map((time_s, i) => [time_s, i]));
    const cells = readings.map(({ species, time_s }) => ({ species, place: places.get(time_s) ?? 0 }));
    return { request: { ...medium, temperature_K, initial_mol_L, times_s }, cells };
  });
  return (laws) => {
    const predicted: number[] = [];
    for (const { request, cells } of plans) {
      const course = kinetics(laws, request, network.species);
      if (!course.ok) return course;
      for (const { species, place } of cells) predicted.push(course.value.c_mol_L[species][place]);
    }
    return ok(predicted);
  };
}
