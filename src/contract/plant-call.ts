// What an action on a plant names, read from the card alone.
import { fieldsGiven, operationNamed } from './given.ts';
import { type Json, valueAt } from './json.ts';
import type { PlantCard, TaskCard } from './task.ts';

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

/** The line and the flow in mL/min, if the call sets a pump. */
export function pumpSetBy({ operation, fields }: Call): [line: string, flow_mL_min: number] | undefined {
  return operation === 'set_pump' ? [String(fields.get('line')), Number(fields.get('flow_rate_mL_min'))] : undefined;
}
