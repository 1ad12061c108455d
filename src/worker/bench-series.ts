// The vessel's amounts, temperature and pressure over a run, with the curves inside its steps.

import type { StepRecord, VesselSummary } from '../formats/record.ts';
import type { TracePoint } from '../kernel/model/context.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import type { Inspection } from '../study/episode.ts';
import { summarize } from '../study/record.ts';
import type { Run } from '../study/run.ts';
import { type AmountSeries, amountSeries, type Contents } from './bench-contents.ts';
import { inspectIn, seenIn, thinned } from './bench-inspect.ts';
import type { Pausable } from './slices.ts';

/** Columns of equal length. A null is a gap. */
export interface VesselColumns {
  /** Inside step n this runs from n − 1 to n. */
  readonly step: number[];
  readonly time_s: number[];
  readonly temperature_K: (number | null)[];
  readonly pressure_kPa: (number | null)[];
}

export interface StateSeries extends VesselColumns {
  /** In a plant of several. */
  readonly vessel?: string;
  readonly amounts: readonly AmountSeries[];
  /** Where the candidates that validation threw away would have gone. */
  readonly discarded: VesselColumns;
}

interface Point extends Contents {
  readonly step: number;
  readonly time_s: number;
  readonly temperature_K: number | null;
  readonly pressure_Pa: number | null;
}

/** Only the latest steps are traced, and a long run is drawn by the extremes of this many stretches. */
export const TRACED_STEPS = 100;
const POINTS_IN_A_STEP = 32;
const MOST_STRETCHES = 1000;

const traced = new WeakMap<StepRecord, Map<string, readonly Point[]>>();

function stateIn({ environment_outcome: { state } }: StepRecord, name: string): VesselSummary {
  return state.vessels && Object.hasOwn(state.vessels, name) ? state.vessels[name] : state;
}

/** A record does not say what is solid. Without its `vessel` that is known only in a world where nothing can be. */
function pointOf(run: Run, step: number, time_s: number, state: VesselSummary, vessel?: Vessel): Point {
  const { temperature_K, pressure_Pa } = state;
  const mol = run.world.species.map(({ id }) => state.batch_mol[id]);
  const none = run.world.stages.some(({ kind }) => kind.seeded) || run.world.card.plant ? null : mol.map(() => 0);
  return { step, time_s, temperature_K, pressure_Pa, mol, solid_mol: vessel?.solid.mol ?? none };
}

function endOf(run: Run, record: StepRecord, name: string): Point {
  return pointOf(run, record.step, record.environment_outcome.ledger.time_s, stateIn(record, name));
}

/** What a trace does not hold, such as world 1's solvents, is taken to change evenly inside a step. */
function pressureInside({ scenario, before, candidate }: Inspection, point: TracePoint, share: number): number {
  const end = candidate ?? before;
  const between = (from: readonly number[], to: readonly number[]): number[] =>
    from.map((value, index) => value + share * (to[index] - value));
  const solid = point.solid_mol ?? between(before.solid.mol, end.solid.mol);
  const batch = {
    mol: point.mol.map((mol, index) => Math.max(0, mol - solid[index])),
    liquid_mol: between(before.batch.liquid_mol, end.batch.liquid_mol),
  };
  return scenario.pressure(scenario, { ...before, batch, vented: end.vented }, point.temperature_K);
}

/** From the vessel before the step to its candidate, whether or not that was kept. */
function pathOf(run: Run, record: StepRecord, name: string): readonly Point[] {
  const paths = traced.get(record) ?? new Map<string, readonly Point[]>();
  const known = paths.get(name);
  if (known) return known;
  const inspection = inspectIn(run, record.step, name);
  const { scenario, state, before, candidate, trace } = inspection;
  const start_s = state.ledger.time_s;
  const duration_s = (candidate ?? before).time_s - before.time_s;
  const inside = thinned(trace, POINTS_IN_A_STEP)
    .filter(({ time_s }) => time_s > 0 && time_s < duration_s)
    .map((point) => ({
      step: record.step - 1 + point.time_s / duration_s,
      time_s: start_s + point.time_s,
      temperature_K: point.temperature_K,
      pressure_Pa: pressureInside(inspection, point, point.time_s / duration_s),
      mol: point.mol,
      solid_mol: point.solid_mol ?? before.solid.mol,
    }));
  const path = [
    pointOf(run, record.step - 1, start_s, summarize(scenario, before), before),
    ...inside,
    pointOf(run, record.step, start_s + duration_s, summarize(scenario, candidate ?? before), candidate ?? before),
  ];
  traced.set(record, paths.set(name, path));
  return path;
}

/** The coldest, the hottest and the last step of each stretch, so that no excursion is lost. */
function extremesOf(records: readonly StepRecord[], name: string): readonly StepRecord[] {
  const length = Math.ceil(records.length / MOST_STRETCHES);
  if (length <= 3) return records;
  const temperatureOf = (record: StepRecord): number => stateIn(record, name).temperature_K;
  const picked: StepRecord[] = [];
  for (let start = 0; start < records.length; start += length) {
    const stretch = records.slice(start, start + length);
    const sorted = [...stretch].sort((a, b) => temperatureOf(a) - temperatureOf(b));
    const wanted = [sorted[0], sorted.at(-1), stretch.at(-1)];
    picked.push(...stretch.filter((record) => wanted.includes(record)));
  }
  return picked;
}

function columnsOf(points: readonly Point[]): VesselColumns {
  const finite = (value: number | null, per: number): number | null =>
    value !== null && Number.isFinite(value) ? value / per : null;
  return {
    step: points.map(({ step }) => step),
    time_s: points.map(({ time_s }) => time_s),
    temperature_K: points.map(({ temperature_K }) => finite(temperature_K, 1)),
    pressure_kPa: points.map(({ pressure_Pa }) => finite(pressure_Pa, 1000)),
  };
}

/** Does the slow part of `stateSeries` ahead of it, step by step. */
export function* tracing(run: Run, chosen?: string): Pausable<void> {
  const [, { name }] = seenIn(run.start.scenario, run.start.state.vessel, chosen);
  for (const [index, record] of run.records.slice(-TRACED_STEPS).entries()) {
    if (traced.get(record)?.has(name)) continue;
    pathOf(run, record, name);
    yield index + 1;
  }
}

export function stateSeries(run: Run, chosen?: string): StateSeries {
  const [scenario, vessel] = seenIn(run.start.scenario, run.start.state.vessel, chosen);
  const { name } = vessel;
  const firstTraced = Math.max(0, run.records.length - TRACED_STEPS);
  const points = [
    pointOf(run, 0, 0, summarize(scenario, vessel), vessel),
    ...extremesOf(run.records.slice(0, firstTraced), name).map((record) => endOf(run, record, name)),
  ];
  const discarded: Point[] = [];
  for (const record of run.records.slice(firstTraced)) {
    const stop = record.environment_outcome.receipt.stopped_by;
    const path = pathOf(run, record, name);
    const end = { ...endOf(run, record, name), solid_mol: path[stop ? 0 : path.length - 1].solid_mol };
    if (stop?.gate === 'validation') discarded.push(...path, { ...end, temperature_K: null, pressure_Pa: null });
    const opensExperiment = run.records[record.step - 2]?.environment_outcome.closed;
    if (opensExperiment) points.push(path[0]);
    points.push(...(stop ? [] : path.slice(1, -1)), end);
  }
  return {
    ...columnsOf(points),
    ...(scenario.plant.vessels.size > 1 && { vessel: name }),
    amounts: amountSeries(run.world.species, points),
    discarded: columnsOf(discarded),
  };
}
