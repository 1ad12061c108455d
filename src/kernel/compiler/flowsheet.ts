// The vessels and lines of a document together: their order, the vessel that is assayed, and what can be reached.

import { type Json, valueAt } from '../../contract/json.ts';
import { editionOf, NEWEST_EDITION } from '../editions/registry.ts';
import type { Line } from '../model/context.ts';
import type { ComponentKind } from '../model/kind.ts';
import { originOf } from '../model/lines.ts';
import { nodesOf } from './components.ts';
import { bottlesIn, outletsOf, resolveLines, type WrittenLine, writtenLines } from './lines.ts';
import { registered } from './registration.ts';
import { Report } from './report.ts';
import { readVessels, SHELF, type Site } from './vessels.ts';
import type { BoundOperation, Graph, WiredNodes } from './world.ts';

export interface Flowsheet {
  /** Upstream first. */
  readonly sites: readonly Site[];
  readonly lines: readonly Line[];
  readonly assayed: Site;
  readonly written: { readonly sites: readonly Site[]; readonly lines: readonly WrittenLine[] };
}

/** A vessel comes after those that feed it. A loop is entered where it is fed, and what is left goes by name. */
function upstreamFirst(sites: readonly Site[], lines: readonly Line[]): Site[] {
  const waiting = [...sites].sort((a, b) => (a.name < b.name ? -1 : 1));
  const waits = (line: Line): boolean =>
    originOf(line) !== line.to && waiting.some(({ name }) => name === originOf(line));
  const feeds = ({ name }: Site): Line[] => lines.filter(({ to }) => to === name);
  const leadsOn = ({ name }: Site): boolean => lines.some((line) => originOf(line) === name && line.to !== name);
  const ordered: Site[] = [];
  while (waiting.length > 0) {
    const next =
      waiting.find((site) => !feeds(site).some(waits)) ??
      waiting.find((site) => leadsOn(site) && !feeds(site).every(waits)) ??
      waiting.find(leadsOn) ??
      waiting[0];
    ordered.push(...waiting.splice(waiting.indexOf(next), 1));
  }
  return ordered;
}

function assayedOf(sites: readonly Site[]): Site {
  const { report, edition } = sites[0];
  const at = ['task', 'assay_vessel'];
  const chosen = edition.hasPlants ? valueAt(report.document, at) : undefined;
  const found = sites.find(({ name }) => name === chosen);
  if (typeof chosen === 'string' && !found) {
    const known = sites.map(({ name }) => name);
    report.unknownName('missing_dependency', at, `There is no vessel "${chosen}".`, known);
  }
  const observed = sites.filter(({ components }) => components.some(({ kind }) => kind.observes));
  return found ?? observed.at(-1) ?? sites[sites.length - 1];
}

export function flowsheetOf(document: Json, registry?: readonly ComponentKind[]): Flowsheet {
  const report = new Report(document);
  const edition = editionOf(valueAt(document, ['schema_version'])) ?? NEWEST_EDITION;
  const kinds = registered(edition, document, registry);
  const written = {
    sites: readVessels({ report, edition, kinds }),
    lines: edition.hasPlants ? writtenLines(report) : [],
  };
  const lines = resolveLines(written.sites, written.lines);
  const sites = upstreamFirst(written.sites, lines);
  return { sites, lines, assayed: assayedOf(sites), written };
}

function wiredNodes({ report, root, wiring }: Site): WiredNodes {
  return { nodes: nodesOf(report, root), wires: wiring.wires, defaultWiring: wiring.isDefault };
}

export function graphOf({ written: { sites, lines }, assayed }: Flowsheet): Graph {
  const { report, edition, root } = assayed;
  const top = root.length > 0 ? { nodes: [], wires: [], defaultWiring: true } : wiredNodes(assayed);
  if (!edition.hasPlants) return top;
  const vessels = sites.map((site) => {
    const { name, capacity_L } = site;
    return { name, at: site.root, capacity_L, outlets: outletsOf(site), ...wiredNodes(site) };
  });
  return { ...top, plant: { vessels, bottles: bottlesIn(report), lines, assayVessel: assayed.name } };
}

/** Every vessel must be able to get material, and one that no line touches is likely an oversight. */
export function checkReach({ sites, lines, assayed, written }: Flowsheet, operations: readonly BoundOperation[]): void {
  const { report } = assayed;
  if (sites.length === 1) return;
  const exposes = (name: string): boolean => operations.some(({ operation }) => operation.name === name);
  const charges = operations.some(({ operation }) => operation.provides?.includes('material'));
  const reached = new Set<string | undefined>(charges ? sites.map(({ name }) => name) : []);
  const carries = (line: Line): boolean =>
    'bottle' in line.from
      ? exposes('set_pump')
      : reached.has(originOf(line)) && (exposes('move') || exposes('set_pump'));
  for (let known = -1; reached.size > known; ) {
    known = reached.size;
    for (const line of lines.filter(carries)) reached.add(line.to);
  }
  for (const site of sites) {
    const { name, root: at } = site;
    const touched = written.lines.some(({ from, to }) => to === name || from.split('.')[0] === name);
    const feeder = [
      ...sites
        .filter((other) => other !== site && reached.has(other.name))
        .map((other) => other.name)
        .reverse(),
      ...bottlesIn(report).map((bottle) => `${SHELF}.${bottle}`),
    ][0];
    const fix = [
      ...(feeder
        ? [
            {
              title: `Add a line from ${feeder}`,
              edits: [{ at: ['lines', `to_${name}`], value: { from: feeder, to: name } }],
            },
          ]
        : []),
      { title: `Remove ${name}`, edits: [{ at }] },
    ];
    if (!reached.has(name) && reached.size > 0) {
      const message = `Nothing can reach ${name}: no line that the task can use leads to it, and nothing can be charged into it.`;
      report.error({ code: 'lifecycle_hole', at, onKey: true, message, fix });
    } else if (!touched) {
      const message = `No line leads to or from ${name}, so nothing from another vessel can reach it.`;
      report.warn({ code: 'lifecycle_hole', at, onKey: true, message, fix });
    }
  }
}
