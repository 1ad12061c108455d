// What an agent knows of a plant: what it has set and read. It reads the card, the actions and the replies alone.
import { fieldsGiven, operationNamed } from '../contract/given.ts';
import { type Json, valueAt } from '../contract/json.ts';
import type { Observation } from '../contract/reply.ts';
import type { PlantCard, TaskCard } from '../contract/task.ts';
import type { Run } from '../study/run.ts';
import { commitsUpTo } from './bench-public.ts';

export interface Read {
  readonly step: number;
  readonly instrument: string;
  readonly values: readonly { readonly name: string; readonly unit: string; readonly value: number }[];
}

/** Each by the name of its line or vessel. */
export interface Settings {
  readonly pumps_mL_min: ReadonlyMap<string, number>;
  readonly jackets_K: ReadonlyMap<string, number>;
  /** The latest measurement. */
  readonly reads: ReadonlyMap<string, Read>;
}

interface Call {
  readonly operation: string;
  /** By canonical name, with each choice as its label. */
  readonly fields: ReadonlyMap<string, Json>;
  /** Null for an operation of a line or of the whole plant. */
  readonly vessel: string | null;
}

/** The vessel that an action which names none can only mean. */
function implied(card: TaskCard, plant: PlantCard, able: readonly string[], instrument: Json | undefined): string {
  if (able.length === 1) return able[0];
  if (card.instruments.some(({ name, final }) => final && name === instrument)) return plant.assay_vessel;
  const owner = card.task.components.find(({ parameters: { instruments } }) =>
    Array.isArray(instruments) ? instruments.includes(instrument) : false,
  );
  return owner?.vessel ?? plant.assay_vessel;
}

export function callOf(card: TaskCard, plant: PlantCard, action: Json | undefined): Call | undefined {
  const operation = operationNamed(card, action);
  if (!operation) return undefined;
  const given = Object.entries(fieldsGiven(action));
  const fields = new Map(
    given.map(([key, value]): [string, Json] => {
      const name = String(valueAt(operation.aliases, [key]) ?? key);
      const field = Object.hasOwn(operation.fields, name) ? operation.fields[name] : undefined;
      const choice = field?.type === 'choice' ? field.choices.find(({ index }) => index === value) : undefined;
      return [name, choice?.label ?? value];
    }),
  );
  const field = operation.fields.vessel;
  const able = field?.type === 'choice' ? field.choices.map(({ label }) => label) : [];
  const named = able.find((name) => name === fields.get('vessel'));
  const forAll = field?.type === 'choice' ? field.optional && able.length > 1 : plant.vessels.length > 1;
  const vessel = named ?? (forAll ? null : implied(card, plant, able, fields.get('instrument')));
  return { operation: operation.name, fields, vessel };
}

/** The task's metrics come first. */
function valuesOf(card: TaskCard, channels: readonly string[], observation: Observation): Read['values'] {
  const names = new Set([...card.scoring.metrics.filter((name) => channels.includes(name)), ...channels]);
  return [...names].flatMap((name) => {
    const [value, unit = ''] = [observation[name], card.observations.find((one) => one.name === name)?.unit];
    return typeof value === 'number' ? { name, unit, value } : [];
  });
}

export function settingsAt({ world: { card }, records }: Run, plant: PlantCard, step: number): Settings {
  const [pumps_mL_min, jackets_K] = [new Map<string, number>(), new Map<string, number>()];
  const reads = new Map<string, Read>();
  for (const commit of commitsUpTo(records, step).reverse()) {
    const call = callOf(card, plant, commit.action);
    if (!call) continue;
    const { operation, fields, vessel } = call;
    if (operation === 'set_pump') pumps_mL_min.set(String(fields.get('line')), Number(fields.get('flow_rate_mL_min')));
    if (vessel === null) continue;
    if (operation === 'set_jacket') jackets_K.set(vessel, Number(fields.get('target_temperature_K')));
    if (operation === 'jacket_off' || operation === 'heat') jackets_K.delete(vessel);
    const instrument = card.instruments.find(({ name }) => name === fields.get('instrument'));
    if (!instrument) continue;
    const values = valuesOf(card, instrument.channels, commit.agent_visible_observation.observation);
    reads.set(vessel, { step: commit.step, instrument: instrument.label, values });
  }
  return { pumps_mL_min, jackets_K, reads };
}
