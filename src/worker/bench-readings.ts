// The readings of a run as series. Like the rest of the agent's view, they come from the actions and the replies alone.

import type { Ledger } from '../contract/reply.ts';
import { callOf } from '../study/call.ts';
import type { Run } from '../study/run.ts';
import { dosesOf } from './bench-portions.ts';

export interface ReadingSeries {
  readonly name: string;
  /** Null for a share. */
  readonly unit: string | null;
  readonly step: number[];
  readonly time_s: number[];
  readonly values: number[];
}

/** pH against the volume poured or pumped from one bottle into one vessel, in one experiment. */
export interface Titration {
  readonly experiment: number;
  /** In a plant of several. */
  readonly vessel: string | null;
  readonly bottle: string;
  readonly step: number[];
  readonly volume_mL: number[];
  readonly pH: number[];
}

type StepRecord = Run['records'][number];

const MOST_READINGS = 2000;
const MOST_TITRATIONS = 6;
/** Fewer different volumes than this make no curve. */
const LEAST_VOLUMES = 3;

function measurementsIn({ instrument_uses, final_assays }: Ledger): number {
  return Object.values(instrument_uses).reduce((total, uses) => total + uses, final_assays);
}

/** A reply repeats the last readings until the next measurement, so only the steps that measure count. */
function measurementsOf(run: Run): StepRecord[] {
  const counts = run.records.map((record) => measurementsIn(record.agent_visible_observation.ledger));
  return run.records.filter((_, index) => counts[index] > (counts[index - 1] ?? 0)).slice(-MOST_READINGS);
}

/** The task's metrics, and every channel that has a unit, at each of the latest measurements. */
export function readingSeries(run: Run): ReadingSeries[] {
  const { scoring, observations } = run.world.card;
  const measurements = measurementsOf(run).map((record) => record.agent_visible_observation);
  const units = new Map(observations.flatMap(({ name, unit }) => (unit === undefined ? [] : [[name, unit] as const])));
  return [...new Set([...scoring.metrics, ...units.keys()])].flatMap((name) => {
    const read = measurements.filter(({ observation }) => typeof observation[name] === 'number');
    if (read.length === 0) return [];
    return {
      name,
      unit: units.get(name) ?? null,
      step: read.map(({ step }) => step),
      time_s: read.map(({ ledger }) => ledger.time_s),
      values: read.map(({ observation }) => Number(observation[name])),
    };
  });
}

interface Point {
  readonly step: number;
  readonly pH: number;
  readonly poured_L: ReadonlyMap<string, number>;
}

/** The readings of one vessel in one experiment. */
interface Flask extends Pick<Titration, 'experiment' | 'vessel'> {
  readonly points: readonly Point[];
}

/** The titrant is the bottle whose volume takes the most values over the readings. */
function curveOf({ experiment, vessel, points }: Flask): Titration[] {
  const curves = [...(points.at(-1)?.poured_L.keys() ?? [])].map((bottle) => ({
    experiment,
    vessel,
    bottle,
    step: points.map(({ step }) => step),
    volume_mL: points.map(({ poured_L }) => Number((1000 * (poured_L.get(bottle) ?? 0)).toPrecision(12))),
    pH: points.map(({ pH }) => pH),
  }));
  const volumes = (curve: Titration): number => new Set(curve.volume_mL).size;
  return curves
    .filter((curve) => volumes(curve) >= LEAST_VOLUMES)
    .sort((a, b) => volumes(b) - volumes(a))
    .slice(0, 1);
}

/** `commits` are those of one experiment. */
function flasksOf(world: Run['world'], commits: readonly StepRecord[], measuring: ReadonlySet<StepRecord>): Flask[] {
  const { card } = world;
  const plant = card.plant && card.plant.vessels.length > 1 ? card.plant : undefined;
  const doses = dosesOf(world, commits);
  const experiment = commits[0].agent_visible_observation.experiment_index;
  return (plant?.vessels.map(({ name }) => name) ?? [null]).map((vessel) => {
    const poured_L = new Map<string, number>();
    const points = commits.flatMap((record, i): Point[] => {
      for (const { bottle, unit, amount } of doses[i].filter((dose) => !plant || dose.vessel === vessel))
        if (unit === 'L') poured_L.set(bottle, amount + (poured_L.get(bottle) ?? 0));
      const { pH } = record.agent_visible_observation.observation;
      if (!measuring.has(record) || typeof pH !== 'number') return [];
      const readHere = !plant || callOf(world, record.action)?.vessel === vessel;
      return readHere ? [{ step: record.step, pH, poured_L: new Map(poured_L) }] : [];
    });
    return { experiment, vessel, points };
  });
}

export function titrationsOf(run: Run): Titration[] {
  const { card } = run.world;
  if (!card.shelf) return [];
  const measuring = new Set(measurementsOf(run));
  const experiments: StepRecord[][] = [];
  for (const record of run.records) {
    const { experiment_index, transaction_status } = record.agent_visible_observation;
    if (transaction_status !== 'committed') continue;
    experiments[experiment_index] ??= [];
    experiments[experiment_index].push(record);
  }
  return experiments
    .flatMap((commits) => flasksOf(run.world, commits, measuring))
    .flatMap(curveOf)
    .sort((a, b) => a.step[0] - b.step[0])
    .slice(-MOST_TITRATIONS);
}
