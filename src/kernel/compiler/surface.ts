// What a task exposes: operations and instruments.

import type { Field } from '../../contract/action.ts';
import type { Edition } from '../editions/edition.ts';
import { type Instrument, instrumentField } from '../model/channel.ts';
import type { ComponentKind, InputPort } from '../model/kind.ts';
import type { Operation, Precondition } from '../model/operation.ts';
import { after } from '../model/preconditions.ts';
import type { Range } from '../model/schema.ts';
import { CAPACITY_L } from '../model/vessel.ts';
import { DISCARD } from '../model/vessel-kind.ts';
import { phrase } from '../model/words.ts';
import type { Report } from './report.ts';
import type { AuthoredTask } from './sections.ts';
import type { Placed } from './wiring.ts';
import { addFix, feedFixes, type Topology } from './wiring-fixes.ts';
import type { BoundOperation } from './world.ts';

export const INSTRUMENT_FIELD = 'instrument';

function inOrder(instruments: Instrument[]): Instrument[] {
  return instruments.sort((a, b) => a.index - b.index);
}

export function allInstruments(kinds: readonly ComponentKind[]): Instrument[] {
  return inOrder(kinds.flatMap((kind) => kind.instruments?.(kind.parameters.parse({})) ?? []));
}

function isObserved(vessel: readonly Placed[]): boolean {
  return vessel.some(({ kind }) => kind.observes);
}

/** Those of a vessel's stages. Without an observer there is nothing to read them. */
export function instrumentsIn(vessel: readonly Placed[]): Instrument[] {
  return isObserved(vessel)
    ? inOrder(vessel.flatMap(({ kind, parameters }) => kind.instruments?.(parameters) ?? []))
    : [];
}

export function exposeInstruments(
  report: Report,
  task: AuthoredTask,
  vessels: readonly (readonly Placed[])[],
): Instrument[] {
  const offered = vessels.flatMap(instrumentsIn);
  const known = allInstruments(vessels.filter(isObserved).flatMap((vessel) => vessel.map(({ kind }) => kind))).map(
    ({ name }) => name,
  );
  for (const [i, name] of (known.length > 0 ? (task.instruments ?? []) : []).entries()) {
    const at = ['task', 'instruments', i];
    if (!known.includes(name)) {
      report.unknownName('unsupported_instrument', at, `There is no instrument "${name}".`, known);
    } else if (!offered.some((instrument) => instrument.name === name)) {
      const message = `The task uses ${name}, which the component's own list of instruments leaves out. Add it there, or remove it here.`;
      report.error({ code: 'interface_mismatch', at, message, fix: { title: `Remove ${name}`, edits: [{ at }] } });
    }
  }
  const isFirst = (entry: Instrument): boolean => offered.find(({ name }) => name === entry.name) === entry;
  return [...new Set(offered)].filter((entry) => isFirst(entry) && (task.instruments?.includes(entry.name) ?? true));
}

/** An amount that was declared for the usual vessel, in one of this capacity. */
export function scaledTo(capacity_L: number, amount: number): number {
  return capacity_L === CAPACITY_L ? amount : Number(((amount * capacity_L) / CAPACITY_L).toPrecision(12));
}

function sized(field: Field, capacity_L: number): Field {
  if (field.type !== 'number') return field;
  return { ...field, max: scaledTo(capacity_L, field.max), typical: scaledTo(capacity_L, field.typical) };
}

function narrowed(field: Field, to: Range | readonly string[] | undefined): Field {
  if (!to || field.type === 'text') return field;
  if (field.type === 'choice')
    return { ...field, choices: field.choices.filter(({ label }) => (to as string[]).includes(label)) };
  const [min, max] = to as Range;
  const typical = field.typical >= min && field.typical <= max ? field.typical : (min + max) / 2;
  return { type: 'number', unit: field.unit, min, max, typical };
}

/** A stage waits for the nearest stage upstream that has something to deliver. */
function waitsFor(owner: Placed, { edition, placed }: Exposure): Precondition[] {
  if (owner.kind.observes) return [];
  const feeder = placed.filter(({ kind }) => kind.delivers && owner.links.upstream.includes(kind.name)).at(-1)?.kind;
  if (!feeder?.delivers) return [];
  const { label } = owner.kind;
  const { name, delivers } = feeder;
  const text = `${label} works on what ${name} delivers, so ${delivers} must commit first.`;
  const reason = edition.say(phrase('upstream_delivered', text, { label, feeder: name, delivers }));
  return [after('upstream_delivered', [delivers], reason)];
}

function bind(operation: Operation, owner: Placed, exposure: Exposure): BoundOperation {
  const { placed, instruments } = exposure;
  const limits = new Map(placed.flatMap(({ kind, parameters }) => Object.entries(kind.narrows?.(parameters) ?? {})));
  const fields = Object.entries(operation.fields).map(([name, field]) => [
    name,
    name === INSTRUMENT_FIELD
      ? instrumentField(instruments)
      : narrowed(
          operation.sized?.includes(name) ? sized(field, exposure.capacity_L) : field,
          limits.get(`${operation.name}.${name}`),
        ),
  ]);
  const preconditions = [...operation.preconditions, ...waitsFor(owner, exposure)];
  return { operation, owner: owner.kind.name, fields: Object.fromEntries(fields), preconditions };
}

export interface Exposure {
  readonly edition: Edition;
  readonly task: AuthoredTask;
  readonly placed: readonly Placed[];
  readonly instruments: readonly Instrument[];
  readonly discardByCard: boolean;
  readonly capacity_L: number;
}

function offeredBy(placed: readonly Placed[]): { operation: Operation; owner: Placed }[] {
  return placed.flatMap((owner) => owner.kind.operations.map((operation) => ({ operation, owner })));
}

function withholderIn(placed: readonly Placed[], name: string): Placed | undefined {
  return placed.find(({ kind, parameters, links }) => kind.withholds?.(parameters, links).includes(name));
}

/** The free input whose wire would bring back an operation that a component withholds. */
function wireNeededFor({ kind, parameters, links }: Placed, operation: string): InputPort | undefined {
  return kind.inputs.find(({ name }) => {
    const wired = { ...links, inputs: { ...links.inputs, [name]: ['any'] } };
    return !kind.withholds?.(parameters, wired).includes(operation);
  });
}

/** Each operation that the task lists must be on offer. */
export function checkOperations(topology: Topology, task: AuthoredTask, placed: readonly Placed[]): void {
  const { report, kinds } = topology;
  const offered = offeredBy(placed);

  for (const [i, name] of (task.operations ?? []).entries()) {
    const at = ['task', 'operations', i];
    const fix = { title: `Remove ${name}`, edits: [{ at }] };
    const giver = kinds.find((kind) => kind.operations.some((operation) => operation.name === name));
    if (offered.some(({ operation }) => operation.name === name)) {
      const withholder = withholderIn(placed, name);
      if (!withholder) continue;
      const port = wireNeededFor(withholder, name);
      const message = port
        ? `The task uses ${name}, which needs a wire to ${withholder.kind.name}.${port.name}. Add the wire, or remove the operation.`
        : `The task uses ${name}, which the parameters of ${withholder.kind.name} leave out. Allow it there, or remove it here.`;
      const wirings = port ? feedFixes(topology, withholder, port) : [];
      report.error({ code: 'interface_mismatch', at, message, fix: [...wirings, fix] });
    } else if (giver) {
      const message = `${name} comes from ${giver.name}, which this world lacks. Add that component, or remove the operation.`;
      report.error({ code: 'unsupported_operation', at, message, fix: [fix, addFix(topology, giver)] });
    } else {
      const known = offered.map(({ operation }) => operation.name);
      report.unknownName('unsupported_operation', at, `There is no operation "${name}".`, known);
    }
  }
}

export function byIndex(a: Pick<BoundOperation, 'operation'>, b: Pick<BoundOperation, 'operation'>): number {
  return (a.operation.index ?? Number.MAX_SAFE_INTEGER) - (b.operation.index ?? Number.MAX_SAFE_INTEGER);
}

/** Those of one vessel. */
export function exposeOperations(exposure: Exposure): BoundOperation[] {
  const { task, placed } = exposure;
  const isExposed = (name: string): boolean =>
    (name === DISCARD && exposure.discardByCard) ||
    (!withholderIn(placed, name) && (task.operations?.includes(name) ?? name !== DISCARD));
  return offeredBy(placed)
    .filter(({ operation }) => isExposed(operation.name))
    .sort(byIndex)
    .map(({ operation, owner }) => bind(operation, owner, exposure));
}
