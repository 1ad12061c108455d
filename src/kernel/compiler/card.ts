// Builds the parts of the task card from public declarations alone. No law is in reach here.

import type { Action, Field, OperationCard } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';
import type { ChannelCard, InstrumentCard, Material } from '../../contract/task.ts';
import type { Edition } from '../editions/edition.ts';
import type { BoundChannel } from '../model/context.ts';
import type { ComponentKind, Instrument } from '../model/kind.ts';
import { INSTRUMENT_FIELD } from './surface.ts';
import type { Placed } from './wiring.ts';
import type { BoundOperation } from './world.ts';

export const FAILURE_CHARGES = { rejected: { cost: 0.01, risk: 0.08 }, rolled_back: { cost: 0.03, risk: 0.08 } };

export function operationCard({ operation, owner, fields, preconditions }: BoundOperation): OperationCard {
  const { name, index = null, summary, aliases = {} } = operation;
  return {
    name,
    index,
    component: owner,
    summary,
    fields,
    aliases,
    preconditions: preconditions.map((entry) => entry.name),
  };
}

export function instrumentCard(instrument: Instrument, channels: readonly BoundChannel[]): InstrumentCard {
  const { name, label, cost, sample_volume_L, final } = instrument;
  const read = channels.filter(({ instruments }) => instruments.includes(name));
  return { name, label, cost, sample_volume_L, final, channels: read.map(({ channel }) => channel.name) };
}

export function channelCards({ ledgerChannels }: Edition, channels: readonly BoundChannel[]): ChannelCard[] {
  return [
    ...channels.map(({ channel: { name, meaning, unit = '', range } }) => ({
      name,
      meaning,
      ...(range && { unit, range }),
    })),
    ...Object.entries(ledgerChannels).map(([name, meaning]) => ({ name, meaning })),
  ];
}

export function materialsOf(operations: readonly BoundOperation[]): Record<string, readonly Material[]> {
  const fields = operations.flatMap((bound) => Object.entries(bound.fields));
  return Object.fromEntries(
    fields.flatMap(([name, field]) => (field.type === 'choice' && field.synonyms ? [[name, field.choices]] : [])),
  );
}

/** The wanted value if the field allows it, and otherwise the nearest or first that it does. */
function allowedValue(field: Field, wanted: Json | undefined): Json {
  if (field.type === 'text') return wanted ?? 'No reason given';
  if (field.type === 'number')
    return typeof wanted === 'number' ? Math.min(field.max, Math.max(field.min, wanted)) : field.typical;
  return (field.choices.find(({ index, label }) => wanted === index || wanted === label) ?? field.choices[0]).label;
}

export function outlineOf(
  placed: readonly Placed[],
  operations: readonly BoundOperation[],
  instruments: readonly Instrument[],
): Action[] {
  const measure = operations.find(({ fields }) => INSTRUMENT_FIELD in fields)?.operation.name ?? '';
  const process = placed.flatMap((component) => (component.kind.instruments ? [] : component.kind.outline));
  const final = { operation: measure, [INSTRUMENT_FIELD]: instruments.find((entry) => entry.final)?.name ?? '' };
  return [...process, { operation: 'terminate' }, final].flatMap((step: Action) => {
    const bound = operations.find(({ operation }) => operation.name === step.operation);
    const fields = Object.entries(bound?.fields ?? {}).map(([name, field]) => [name, allowedValue(field, step[name])]);
    return bound ? [{ operation: step.operation, ...Object.fromEntries(fields) }] : [];
  });
}

/** A step that names an instrument which the task lacks is met by any measurement. */
export function workflowOf({ workflow = [] }: ComponentKind, instruments: readonly Instrument[]): string[][] {
  const lacking = (fact: string): boolean =>
    fact.startsWith('measure:') && !instruments.some(({ name }) => fact === `measure:${name}`);
  return workflow.map((group) => [...new Set(group.map((fact) => (lacking(fact) ? 'process_measurement' : fact)))]);
}
