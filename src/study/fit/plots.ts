// The points, curves and residuals of each experiment, in the table's units.
import { type Experiment, type Measurements, MOLAR, type ShownUnit } from '../../formats/measurements.ts';
import type { WorldMechanism } from '../../formats/world-kinetics.ts';
import { kinetics } from '../../kernel/components/reaction/kinetics.ts';
import type { Medium } from '../../kernel/components/reaction/network.ts';

export interface Trace {
  readonly species: string;
  readonly times: readonly number[];
  readonly measured: readonly number[];
  /** Measured less modelled. This and the curve are empty if the mechanism cannot be integrated. */
  readonly residuals: readonly number[];
  readonly curve: readonly number[];
}

export interface Plot {
  readonly title: string;
  readonly curveTimes: readonly number[];
  readonly traces: readonly Trace[];
  /** Why there are no curves. */
  readonly failure: string | null;
}

export interface Plots {
  readonly timeUnit: string;
  readonly unit: string;
  readonly experiments: readonly Plot[];
}

const CURVE_STEPS = 120;

function titleOf({ name, temperature_K, initial_mol_L }: Experiment, unit: ShownUnit): string {
  const { name: per, size } = unit.name === '%' ? MOLAR : unit;
  const brief = (value: number): number => Number(value.toPrecision(5));
  const charge = Object.entries(initial_mol_L).flatMap(([id, c]) => (c > 0 ? [`${id} ${brief(c / size)} ${per}`] : []));
  return `${name ? `${name}: ` : ''}${[`${Number((temperature_K - 273.15).toFixed(2))} °C (${brief(temperature_K)} K)`, ...charge].join(', ')}`;
}

export function plotsOf(network: WorldMechanism, { experiments, timeUnit, unit }: Measurements, medium: Medium): Plots {
  const plotOf = (experiment: Experiment): Plot => {
    const { temperature_K, initial_mol_L, readings } = experiment;
    const end_s = readings.reduce((latest, { time_s }) => Math.max(latest, time_s), 0);
    // Closer near the start, where a course bends most.
    const curve_s = Array.from({ length: CURVE_STEPS + 1 }, (_, i) => (end_s * i * i) / (CURVE_STEPS * CURVE_STEPS));
    const times_s = [...curve_s, ...readings.map(({ time_s }) => time_s)];
    const course = kinetics(network.laws, { ...medium, temperature_K, initial_mol_L, times_s }, network.species);
    const placed = readings.map((reading, i) => ({ ...reading, place: curve_s.length + i }));
    const traces = [...new Set(readings.map(({ species }) => species))].map((species): Trace => {
      const own = placed.filter((reading) => reading.species === species).sort((a, b) => a.time_s - b.time_s);
      const model = course.ok ? course.value.c_mol_L[species] : [];
      return {
        species,
        times: own.map(({ time_s }) => time_s / timeUnit.size),
        measured: own.map(({ c_mol_L }) => c_mol_L / unit.size),
        residuals: course.ok ? own.map(({ c_mol_L, place }) => (c_mol_L - model[place]) / unit.size) : [],
        curve: model.slice(0, curve_s.length).map((c_mol_L) => c_mol_L / unit.size),
      };
    });
    const curveTimes = curve_s.map((time_s) => time_s / timeUnit.size);
    return { title: titleOf(experiment, unit), curveTimes, traces, failure: course.ok ? null : course.reason };
  };
  return { timeUnit: timeUnit.name, unit: unit.name, experiments: experiments.map(plotOf) };
}
