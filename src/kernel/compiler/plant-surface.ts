// What a plant exposes: all that its vessels do, with each name once.
import type { Field } from '../../contract/action.ts';
import type { Instrument } from '../model/channel.ts';
import type { BoundChannel } from '../model/context.ts';
import type { Fields } from '../model/operation.ts';
import type { PlacedVessel } from './placing.ts';
import { byIndex, type Exposure, exposeOperations, instrumentsIn } from './surface.ts';
import type { BoundOperation } from './world.ts';

export const VESSEL_FIELD = 'vessel';

export interface ExposedVessel extends PlacedVessel {
  readonly instruments: readonly Instrument[];
  readonly operations: readonly BoundOperation[];
}

/** `exposure` has the instruments of the whole plant. Only the assayed vessel has the final assay. */
export function exposeVessel(
  vessel: PlacedVessel,
  assayed: boolean,
  exposure: Omit<Exposure, 'placed' | 'capacity_L'>,
): ExposedVessel {
  const { placed, site } = vessel;
  const own = instrumentsIn(placed).map(({ name }) => name);
  const instruments = exposure.instruments.filter(({ name, final }) => own.includes(name) && (assayed || !final));
  const operations = exposeOperations({ ...exposure, placed, instruments, capacity_L: site.capacity_L });
  return { ...vessel, instruments, operations };
}

/** A field that takes all that either does. */
function widest(one: Field, other: Field | undefined): Field {
  if (one.type === 'number' && other?.type === 'number') {
    const typical = Math.min(one.typical, other.typical);
    return { ...one, min: Math.min(one.min, other.min), max: Math.max(one.max, other.max), typical };
  }
  if (one.type !== 'choice' || other?.type !== 'choice') return one;
  const added = other.choices.filter(({ index }) => !one.choices.some((choice) => choice.index === index));
  return { ...one, choices: [...one.choices, ...added].sort((a, b) => a.index - b.index) };
}

function together(name: string, vessels: readonly ExposedVessel[]): BoundOperation {
  const sites = vessels.flatMap(({ site, operations }, index) =>
    operations.filter(({ operation }) => operation.name === name).map((bound) => ({ index, label: site.name, bound })),
  );
  const first = sites[0].bound;
  if (vessels.length === 1) return { ...first, sites };
  const fields = Object.entries(first.fields).map(([key, field]): [string, Field] => [
    key,
    sites.reduce((wide, { bound }) => widest(wide, bound.fields[key]), field),
  ]);
  const { scope } = first.operation;
  const choices = sites.map(({ index, label }) => ({ index, label }));
  const vessel: Field = { type: 'choice', choices, ...((scope || sites.length === 1) && { optional: true }) };
  const named: Fields = scope === undefined || scope === 'any' ? { [VESSEL_FIELD]: vessel } : {};
  const all = sites.flatMap(({ bound }) => bound.preconditions);
  const preconditions = all.filter((entry, i) => all.findIndex((other) => other.name === entry.name) === i);
  return { ...first, fields: { ...Object.fromEntries(fields), ...named }, preconditions, sites };
}

/** Where there are several vessels, an operation has the field `vessel`, and bounds that hold in at least one. */
export function plantOperations(vessels: readonly ExposedVessel[]): readonly BoundOperation[] {
  if (!vessels[0].site.edition.hasPlants) return vessels[0].operations;
  const names = new Set(vessels.flatMap(({ operations }) => operations.map(({ operation }) => operation.name)));
  return [...names].map((name) => together(name, vessels)).sort(byIndex);
}

/** A channel is read by an instrument if it is in any vessel. */
export function plantChannels(ofVessels: readonly (readonly BoundChannel[])[]): BoundChannel[] {
  const channels = new Map<string, BoundChannel>();
  for (const bound of ofVessels.flat()) {
    const earlier = channels.get(bound.channel.name)?.instruments ?? [];
    channels.set(bound.channel.name, { ...bound, instruments: [...new Set([...earlier, ...bound.instruments])] });
  }
  return [...channels.values()];
}
