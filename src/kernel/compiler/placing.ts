// Which stages each vessel has: those that every world has, its own components, and the plant's one chemistry.
import { valueAt } from '../../contract/json.ts';
import type { ComponentKind } from '../model/kind.ts';
import { lineOperations } from '../model/line-operations.ts';
import type { Component } from './components.ts';
import type { Flowsheet } from './flowsheet.ts';
import type { Report } from './report.ts';
import type { Site } from './vessels.ts';
import { fits, type Link, type Placed, place } from './wiring.ts';

const VALUES = { key: 'invalid_shape', value: 'invalid_parameter' } as const;

export interface PlacedVessel {
  readonly site: Site;
  /** The components that its author wrote. */
  readonly declared: readonly Placed[];
  readonly placed: readonly Placed[];
}

export interface Placing {
  readonly implied: readonly Placed[];
  readonly vessels: readonly PlacedVessel[];
  /** One of each kind that the plant has: the furthest downstream, and the assayed vessel's before all others. */
  readonly placed: readonly Placed[];
  /** The kinds whose laws are the same in every vessel. */
  readonly shared: ReadonlySet<string>;
}

function placedImplied(report: Report, kind: ComponentKind): Placed {
  const written = kind.topLevel ? valueAt(report.document, [kind.name]) : undefined;
  return {
    kind,
    role: kind.name,
    parameters: written === undefined ? {} : (report.salvage(kind.parameters, written, [kind.name], VALUES) ?? {}),
    at: written === undefined ? ['laws', kind.name] : [kind.name],
    links: { inputs: {}, feeds: [], upstream: [], kinds: [] },
  };
}

function impliedIn({ sites, lines, assayed: { report, edition } }: Flowsheet): Placed[] {
  const [vessel, ...others] = edition.implied(report.document);
  const added = lineOperations(lines, Math.max(...sites.map(({ capacity_L }) => capacity_L)));
  const piped = added.length > 0 ? { ...vessel, operations: [...vessel.operations, ...added] } : vessel;
  return [piped, ...others].map((kind) => placedImplied(report, kind));
}

/** A chemistry that is declared elsewhere is seen by the instruments which read this vessel's own stages. */
function withChemistry({ components, wiring }: Site, chemistry: readonly Component[]): Placed[] {
  const borrowed = chemistry.filter(({ kind }) => !components.some((own) => own.kind === kind));
  const sampled = wiring.links.filter(({ target }) => target.kind.observes).slice(0, 1);
  const links = borrowed.flatMap((source): Link[] =>
    sampled.filter(({ port }) => fits(source.kind, port)).map((link) => ({ ...link, source })),
  );
  return place([...borrowed, ...components], [...wiring.links, ...links]);
}

/** The last of each name, in the order of those. */
export function lastOfEach<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  const last = new Map(items.map((item, i) => [nameOf(item), i]));
  return items.filter((item, i) => last.get(nameOf(item)) === i);
}

export function placingOf(flowsheet: Flowsheet): Placing {
  const { sites, assayed } = flowsheet;
  const implied = impliedIn(flowsheet);
  const declared = new Map(sites.map((site) => [site, place(site.components, site.wiring.links)]));
  const assayedLast = [...sites.filter((site) => site !== assayed), assayed];
  const components = lastOfEach(
    assayedLast.flatMap((site) => declared.get(site) ?? []),
    ({ kind }) => kind.name,
  );
  const chemistry = components.filter(({ kind }) => kind.rates);
  const vessels = [...declared].map(([site, own]) => ({
    site,
    declared: own,
    placed: [...implied, ...(sites.length > 1 ? withChemistry(site, chemistry) : own)],
  }));
  const shared = new Set([...implied.slice(1), ...chemistry].map(({ kind }) => kind.name));
  return { implied, vessels, placed: [...implied, ...components], shared };
}
