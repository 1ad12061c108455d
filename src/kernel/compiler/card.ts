// Builds the parts of the task card from public declarations alone. No law is in reach here.

import type { OperationCard } from '../../contract/action.ts';
import type { JsonObject } from '../../contract/json.ts';
import type { ChannelCard, InstrumentCard, Material, TaskCard } from '../../contract/task.ts';
import type { Edition } from '../editions/edition.ts';
import type { Instrument } from '../model/channel.ts';
import type { BoundChannel } from '../model/context.ts';
import type { ComponentKind } from '../model/kind.ts';
import { MAIN } from '../model/vessel.ts';
import { coveredPart } from './covered.ts';
import type { Flowsheet } from './flowsheet.ts';
import { sourceName } from './lines.ts';
import type { PlacedVessel } from './placing.ts';
import { wireOf } from './wiring.ts';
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

/** A step that names an instrument which the task lacks is met by any measurement. */
export function workflowOf({ workflow = [] }: ComponentKind, instruments: readonly Instrument[]): string[][] {
  const lacking = (fact: string): boolean =>
    fact.startsWith('measure:') && !instruments.some(({ name }) => fact === `measure:${name}`);
  return workflow.map((group) => [...new Set(group.map((fact) => (lacking(fact) ? 'process_measurement' : fact)))]);
}

/** The components and wires of every vessel. */
export function topologyCard(vessels: readonly PlacedVessel[]): Pick<TaskCard['task'], 'components' | 'connections'> {
  const within = ({ site }: PlacedVessel): { vessel?: string } => (vessels.length > 1 ? { vessel: site.name } : {});
  const components = vessels.flatMap((vessel) =>
    vessel.declared.map(({ kind: { name }, role, parameters, at }) => {
      const { report, edition } = vessel.site;
      const covered = coveredPart(report, edition, { part: 'parameters', name, at: [...at, 'parameters'] }, parameters);
      return { kind: name, role, parameters: covered as JsonObject, ...within(vessel) };
    }),
  );
  const connections = vessels.flatMap((vessel) =>
    vessel.site.wiring.links
      .map((link) => ({ ...wireOf(link), ...within(vessel) }))
      .sort((a, b) => (`${a.from} ${a.to}` < `${b.from} ${b.to}` ? -1 : 1)),
  );
  return { components, connections };
}

export function plantCard({ sites, lines, assayed }: Flowsheet): Pick<TaskCard, 'plant'> {
  if (sites.length === 1 && assayed.name === MAIN && lines.length === 0) return {};
  return {
    plant: {
      vessels: sites.map(({ name, capacity_L }) => ({ name, capacity_L })),
      lines: lines.map(({ name, from, to }) => ({ name, from: sourceName(from), to })),
      assay_vessel: assayed.name,
    },
  };
}
