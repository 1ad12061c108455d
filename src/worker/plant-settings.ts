// What an agent knows of a plant: what it has set and read. It reads the card, the actions and the replies alone.

import type { Observation } from '../contract/reply.ts';
import type { TaskCard } from '../contract/task.ts';
import { callOf, pumpSetBy } from '../study/call.ts';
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

/** The task's metrics come first. */
function valuesOf(card: TaskCard, channels: readonly string[], observation: Observation): Read['values'] {
  const names = new Set([...card.scoring.metrics.filter((name) => channels.includes(name)), ...channels]);
  return [...names].flatMap((name) => {
    const [value, unit = ''] = [observation[name], card.observations.find((one) => one.name === name)?.unit];
    return typeof value === 'number' ? { name, unit, value } : [];
  });
}

export function settingsAt({ world, records }: Run, step: number): Settings {
  const { card } = world;
  const [pumps_mL_min, jackets_K] = [new Map<string, number>(), new Map<string, number>()];
  const reads = new Map<string, Read>();
  for (const commit of commitsUpTo(records, step).reverse()) {
    const call = callOf(world, commit.action);
    if (!call) continue;
    const { operation, fields, vessel } = call;
    const pump = pumpSetBy(call);
    if (pump) pumps_mL_min.set(...pump);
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
