// The ways in which a fault of the graph might be mended, the likeliest first.

import { type JsonPath, valueAt } from '../../contract/json.ts';
import type { Edition } from '../editions/edition.ts';
import type { ComponentKind, InputPort } from '../model/kind.ts';
import type { Component } from './components.ts';
import type { Edit, Fix } from './diagnostics.ts';
import type { Report } from './report.ts';
import { defaultLinks, fits, type Link, upstreamOf, usualSource, type Wiring, wireOf } from './wiring.ts';
import type { Wire } from './world.ts';

export interface Reading {
  readonly report: Report;
  readonly edition: Edition;
  readonly kinds: readonly ComponentKind[];
}

/** The components and wires of one vessel. */
export interface Topology extends Reading {
  /** Where the vessel stands in the document. It is empty if its `components` are at the top. */
  readonly root: JsonPath;
  readonly components: readonly Component[];
  readonly wiring: Wiring;
}

export function indexOfWire({ wires }: Wiring, { from, to }: Wire): number {
  return wires.findIndex((wire) => wire.from === from && wire.to === to);
}

export function isFed({ links }: Wiring, target: Component, port: InputPort): boolean {
  return links.some((link) => link.target === target && link.port === port);
}

/** Edits that add a wire, or put it in the place of another. Default wiring is written out first. */
function rewire({ wiring, root }: Topology, wire: Wire, replaced?: Wire): Edit[] {
  const found = replaced ? indexOfWire(wiring, replaced) : -1;
  const index = found < 0 ? wiring.wires.length : found;
  if (!wiring.isDefault) return [{ at: [...root, 'connections', index], value: { ...wire } }];
  const wires = [...wiring.wires.slice(0, index), wire, ...wiring.wires.slice(index + 1)];
  return [{ at: [...root, 'connections'], value: wires.map((entry) => ({ ...entry })) }];
}

/** A wire that dangles into the same input is used again, and so keeps its place and its comments. */
function wireFix(topology: Topology, link: Link): Fix {
  const { wires, links } = topology.wiring;
  const wire = wireOf(link);
  const dangling = wires.find(
    ({ from, to }) => to === wire.to && !links.map(wireOf).some((live) => live.from === from && live.to === to),
  );
  return { title: `Wire ${wire.from} to ${wire.to}`, edits: rewire(topology, wire, dangling) };
}

/** Adds a component with all the wires that the default wiring would give it, but takes no input that is in use. */
export function addition({ report, kinds, components, wiring, root }: Topology, kind: ComponentKind): Edit[] {
  const entries = valueAt(report.document, [...root, 'components']);
  const added = {
    kind,
    role: kind.name,
    parameters: {},
    at: [...root, 'components', Array.isArray(entries) ? entries.length : 0],
  };
  const usual = wiring.isDefault ? [] : defaultLinks([...components, added], kinds);
  const wires = usual
    .filter(
      ({ source, target, port }) =>
        target === added || (source === added && (port.many || !isFed(wiring, target, port))),
    )
    .map(wireOf)
    .filter((wire) => indexOfWire(wiring, wire) < 0);
  return [
    { at: added.at, value: { kind: kind.name } },
    ...wires.map((wire, i) => ({ at: [...root, 'connections', wiring.wires.length + i], value: { ...wire } })),
  ];
}

export function addFix(topology: Topology, kind: ComponentKind): Fix {
  return { title: `Add ${kind.name} and wire it`, edits: addition(topology, kind) };
}

function downstreamFirst({ components, wiring }: Topology): Component[] {
  const depth = (component: Component): number => upstreamOf(wiring.links, component).size;
  return [...components].sort((a, b) => depth(b) - depth(a));
}

/** Feeds an input from its usual source, which is added if the world lacks it, or else from the end of a route. */
export function feedFixes(topology: Topology, target: Component, port: InputPort): Fix[] {
  const usual = usualSource(topology.kinds, port);
  if (!usual || usual === target.kind) return [];
  const sources = downstreamFirst(topology).filter(
    (source) =>
      fits(source.kind, port) &&
      ![source, ...upstreamOf(topology.wiring.links, source)].some(({ kind }) => kind === target.kind),
  );
  const from = (source: Component): Fix => wireFix(topology, { source, target, port });
  const others = sources.filter(({ kind }) => kind !== usual).map(from);
  if (topology.components.some(({ kind }) => kind === usual))
    return [...sources.filter(({ kind }) => kind === usual).map(from), ...others];
  return [addFix(topology, usual), ...others];
}

/** Wires an output to the observer, or else to a free input that fits. */
export function onwardFixes(topology: Topology, source: Component, observer: Component): Fix[] {
  return [...new Set([observer, ...topology.components])].flatMap((target) =>
    target.kind.inputs
      .filter((port) => target !== source && fits(source.kind, port))
      .filter((port) => port.many || !isFed(topology.wiring, target, port))
      .map((port) => wireFix(topology, { source, target, port })),
  );
}

/** Feeds the second owner from the end of the first one's route, or else from an earlier stage of it that fits. */
export function seriesFixes(topology: Topology, first: Link, second: Link): Fix[] {
  const follows = (component: Component, { target }: Link): boolean =>
    component === target || upstreamOf(topology.wiring.links, component).has(target);
  return downstreamFirst(topology)
    .filter((end) => follows(end, first) && !follows(end, second) && fits(end.kind, second.port))
    .map((end) => ({
      title: `Put ${second.target.kind.name} after ${end.kind.name}`,
      edits: rewire(topology, wireOf({ ...second, source: end }), wireOf(second)),
    }));
}
