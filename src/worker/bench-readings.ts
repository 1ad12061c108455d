// The readings of a run as series. Like the rest of the agent's view, they come from the actions and the replies alone.
import { portionOf } from '../contract/portion.ts';
import type { Ledger } from '../contract/reply.ts';
import type { Run } from '../study/run.ts';
import { callOf } from './plant-settings.ts';

export interface ReadingSeries {
  readonly name: string;
  /** Null for a share. */
  readonly unit: string | null;
  readonly step: number[];
  readonly time_s: number[];
  readonly values: number[];
}

/** pH against the volume poured from one bottle into one vessel, in one experiment. */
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

/** One vessel in one experiment. */
interface Flask extends Pick<Titration, 'experiment' | 'vessel'> {
  readonly poured_L: Map<string, number>;
  readonly points: Point[];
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

export function titrationsOf(run: Run): Titration[] {
  const { card } = run.world;
  if (!card.shelf) return [];
  const measuring = new Set(measurementsOf(run));
  const plant = card.plant && card.plant.vessels.length > 1 ? card.plant : undefined;
  const flasks = new Map<string, Flask>();
  for (const record of run.records) {
    const { experiment_index: experiment, transaction_status, observation } = record.agent_visible_observation;
    if (transaction_status !== 'committed') continue;
    const vessel = (plant && callOf(card, plant, record.action)?.vessel) ?? null;
    const key = `${experiment} ${vessel}`;
    const flask: Flask = flasks.get(key) ?? { experiment, vessel, poured_L: new Map(), points: [] };
    flasks.set(key, flask);
    const { poured_L, points } = flask;
    const portion = portionOf(card, record.action);
    if (portion?.unit === 'L') poured_L.set(portion.bottle, portion.amount + (poured_L.get(portion.bottle) ?? 0));
    if (measuring.has(record) && typeof observation.pH === 'number')
      points.push({ step: record.step, pH: observation.pH, poured_L: new Map(poured_L) });
  }
  return [...flasks.values()]
    .flatMap(curveOf)
    .sort((a, b) => a.step[0] - b.step[0])
    .slice(-MOST_TITRATIONS);
}
