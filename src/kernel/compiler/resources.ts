// Resource feasibility: do the declared caps leave room for one experiment?

import type * as z from 'zod';
import type { JsonPath } from '../../contract/json.ts';
import type { ResourceCard, Resources } from '../../contract/task.ts';
import type { Instrument } from '../model/channel.ts';
import type { ComponentKind, Minimum } from '../model/kind.ts';
import { suggestion } from '../model/near-miss.ts';
import { sum } from '../numerics/math.ts';
import type { Report } from './report.ts';
import type { AuthoredTask, resourceCardSchema } from './sections.ts';
import { allInstruments } from './surface.ts';
import { checkPolicy, RESOURCES } from './time-policy.ts';
import type { Placed } from './wiring.ts';

/** Solvent, reagent, terminate and the final assay. */
const FEWEST_ACTIONS = 4;

export type AuthoredCard = z.output<typeof resourceCardSchema>;

export interface Feasibility {
  readonly task: AuthoredTask;
  readonly card: AuthoredCard | undefined;
  readonly placed: readonly Placed[];
  readonly instruments: readonly Instrument[];
}

function leastOf(placed: readonly Placed[], part: keyof Minimum): number {
  return sum(placed.map((component) => component.kind.minimum?.(component)[part] ?? 0));
}

export function fewestActions(placed: readonly Placed[]): number {
  return FEWEST_ACTIONS + leastOf(placed, 'actions');
}

export function checkResources(report: Report, { task, card, placed, instruments }: Feasibility): void {
  const { resources, budget } = task;
  const measurements = leastOf(placed, 'measurements');
  const volumes = (final: boolean): number[] =>
    instruments.filter((entry) => entry.final === final).map((entry) => entry.sample_volume_L);
  const cheapest_L = volumes(false).length > 0 ? Math.min(...volumes(false)) : 0;
  const sample_L = Number((sum(volumes(true)) + measurements * cheapest_L).toPrecision(12));

  const floors: [JsonPath, number | null | undefined, number, string][] = [
    [['task', 'budget'], budget, fewestActions(placed), 'actions'],
    [[...RESOURCES, 'operation_budget'], resources?.operation_budget, fewestActions(placed), 'actions'],
    [[...RESOURCES, 'sample_volume_L'], resources?.sample_volume_L, sample_L, 'L of sample'],
    [[...RESOURCES, 'time_s'], resources?.time_s, leastOf(placed, 'time_s'), 's of process time'],
    [
      [...RESOURCES, 'instrument_uses'],
      resources?.instrument_uses,
      measurements + 1,
      'instrument uses, counting the final assay',
    ],
    [[...RESOURCES, 'final_assays'], resources?.final_assays, 1, 'final assay'],
    [['resource_card', 'operation_attempt_limit'], card?.operation_attempt_limit, fewestActions(placed), 'actions'],
    [['resource_card', 'vessel_start_limit'], card?.vessel_start_limit, 1, 'vessel start'],
    [['resource_card', 'final_assay_limit'], card?.final_assay_limit, 1, 'final assay'],
  ];
  for (const [at, given, value, what] of floors) {
    if (given === null || given === undefined || given >= value) continue;
    const message = `One experiment in this world needs ${value} ${what}, and ${at.at(-1)} allows ${given}. Raise it.`;
    report.error({
      code: 'resource_impossibility',
      at,
      message,
      fix: { title: `Raise it to ${value}`, edits: [{ at, value }] },
    });
  }
  if (budget && resources?.operation_budget && budget !== resources.operation_budget) {
    const at = [...RESOURCES, 'operation_budget'];
    const message = `operation_budget is ${resources.operation_budget} and budget is ${budget}. They are one number: make them equal.`;
    report.error({
      code: 'resource_impossibility',
      at,
      message,
      fix: { title: `Set it to ${budget}`, edits: [{ at, value: budget }] },
    });
  }
  if (resources?.process_time_policy) checkPolicy(report, resources.process_time_policy, resources.time_s);
}

/** A cap on a misspelt name would cap nothing. */
export function checkCardNames(
  report: Report,
  { task, card, placed }: Feasibility,
  kinds: readonly ComponentKind[],
): void {
  const operations = [...placed.map(({ kind }) => kind), ...kinds].flatMap((kind) => kind.operations);
  const policy = task.resources?.process_time_policy;
  const tables: [JsonPath, object | undefined, string[]][] = [
    [
      ['resource_card', 'per_instrument_limits'],
      card?.per_instrument_limits,
      allInstruments(kinds).map(({ name }) => name),
    ],
    [
      [...RESOURCES, 'process_time_policy', 'operation_repeat_limits'],
      policy?.operation_repeat_limits,
      operations.map(({ name }) => name),
    ],
  ];
  for (const [at, caps, known] of tables) {
    for (const name of Object.keys(caps ?? {})) {
      if (!known.includes(name)) report.unknownKey('invalid_parameter', [...at, name], [...new Set(known)]);
    }
  }
  // The Python package's cards may name stocks that no operation here draws on, so this is only a warning.
  const stocks = [...new Set(operations.flatMap(({ stock }) => stock?.name ?? []))];
  for (const name of Object.keys(card?.stock_limits ?? {})) {
    if (stocks.includes(name)) continue;
    const message = `No operation draws on "${name}", so this caps nothing. ${suggestion(name, stocks)}`;
    report.warn({ code: 'invalid_parameter', at: ['resource_card', 'stock_limits', name], onKey: true, message });
  }
}

/** The entries that are given: null and absent both mean no cap. */
function given<T extends object>(entries: T): { [Key in keyof T]?: NonNullable<T[Key]> } {
  return Object.fromEntries(
    Object.entries(entries).filter(([, value]) => value !== null && value !== undefined),
  ) as never;
}

export function publicResources(
  task: AuthoredTask,
  card: AuthoredCard | undefined,
): Resources & { card: ResourceCard | null } {
  const { sample_volume_L, time_s, instrument_uses, final_assays, process_time_policy: policy } = task.resources ?? {};
  const process_time_policy = policy && {
    process_time_limit_s: policy.process_time_limit_s,
    implicit_operation_allowance_s: policy.implicit_operation_allowance_s,
    operation_repeat_limits: policy.operation_repeat_limits,
  };
  return {
    ...given({ sample_volume_L, time_s, instrument_uses, final_assays, process_time_policy }),
    card: card
      ? { ...given(card), stock_limits: card.stock_limits, per_instrument_limits: card.per_instrument_limits }
      : null,
  };
}
