// What each gesture on the canvas does to the document.

import { isObject, type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
import type { Edit } from '../../../formats/edit.ts';
import type { Wire } from '../../../worker/design.ts';
import { type Point, savedPoint } from '../../layout/boxes.ts';
import { type Graph, type GraphWire, kindOf, listAt, portsIn, wireId } from './graph.ts';
import { freeSpot, nextSpot, type Positions } from './layout.ts';
import type { Vessel } from './plant/plant.ts';

export interface Drawing {
  readonly document: JsonObject;
  readonly graph: Graph;
  readonly positions: Positions;
  /** The vessel of a plant whose inside this is. */
  readonly vessel?: Vessel;
}

export interface Selection {
  readonly nodes: readonly string[];
  readonly wires: readonly string[];
}

/** A component with all that belongs to it. */
export interface Part {
  readonly kind: string;
  readonly component: JsonObject;
  readonly laws?: Json;
  readonly position?: Point;
}

export interface Fragment {
  readonly parts: readonly Part[];
  readonly wires: readonly Wire[];
}

function plain({ from, to }: Wire): JsonObject {
  return { from, to };
}

/** Saves where nodes stand. Those that were placed automatically are saved too, so that they do not jump. */
export function place({ document, graph, positions }: Drawing, moved: Positions = new Map()): Edit[] {
  const seconds = graph.nodes.filter(({ id, kind }) => id !== kind).map(({ id }) => id);
  const entries = [...new Map([...positions, ...moved])]
    .filter(([id]) => !seconds.includes(id) && (moved.has(id) || !savedPoint(document.layout, id)))
    .map(([id, { x, y }]) => [id, { x: Math.round(x), y: Math.round(y) }] as const);
  if (isObject(document.layout)) return entries.map(([id, value]) => ({ at: ['layout', id], value }));
  return entries.length > 0 ? [{ at: ['layout'], value: Object.fromEntries(entries) }] : [];
}

/** Adds and removes wires. An input that takes one wire gives up its old one. Default wires are written out first. */
export function rewire({ document, graph }: Drawing, added: readonly Wire[], removedIds: readonly string[]): Edit[] {
  const single = portsIn(graph).flatMap((port) => (port.many ? [] : [port.address]));
  const addedIds = added.map(wireId);
  const displaced = (wire: Wire): boolean => single.includes(wire.to) && added.some(({ to }) => to === wire.to);
  const gone = graph.wires.filter(
    (wire) => !addedIds.includes(wire.id) && (removedIds.includes(wire.id) || displaced(wire)),
  );
  const fresh = added.filter((wire) => !graph.wires.some(({ id }) => id === wireId(wire))).map(plain);
  if (gone.length + fresh.length === 0) return [];
  const kept = graph.wires.filter((wire) => !gone.includes(wire));
  const { length } = listAt(document, 'connections');
  if (length === 0) return [{ at: ['connections'], value: [...kept.map(plain), ...fresh] }];
  // A new wire takes the place, and so the comments, of the one that was moved, or else of one that gave way.
  const rank = ({ id }: GraphWire): number => Number(!removedIds.includes(id));
  const reused = gone.toSorted((a, b) => rank(a) - rank(b)).slice(0, fresh.length);
  return [
    ...fresh.flatMap((wire, i): Edit[] =>
      i < reused.length
        ? Object.entries(wire).map(([end, value]) => ({ at: ['connections', reused[i].index, end], value }))
        : [{ at: ['connections', length + i - reused.length], value: wire }],
    ),
    ...gone
      .filter((wire) => !reused.includes(wire))
      .toReversed()
      .map(({ index }) => ({ at: ['connections', index] })),
  ];
}

export function connect(drawing: Drawing, wire: Wire, replacedId?: string): Edit[] {
  const edits = rewire(drawing, [wire], replacedId ? [replacedId] : []);
  return edits.length > 0 ? [...edits, ...place(drawing)] : [];
}

/** A world has one component of each kind, so a part whose kind is there already replaces its settings. */
export function insert(drawing: Drawing, { parts, wires }: Fragment): Edit[] {
  const { document, graph, positions } = drawing;
  const placed = new Map(positions);
  const arrivals = new Map<string, Point>();
  let length = listAt(document, 'components').length;
  const edits = parts.flatMap(({ kind, component, laws, position }): Edit[] => {
    const present = graph.nodes.find(({ id }) => id === kind);
    if (!present) {
      const spot = position ? freeSpot(placed.values(), position) : nextSpot(placed);
      placed.set(kind, spot);
      arrivals.set(kind, spot);
    }
    // A vessel may have laws before it has the component, as it has the plant's mechanism.
    const keepsLaws = drawing.vessel && !present && valueAt(document, ['laws', kind]) !== undefined;
    return [
      { at: ['components', present?.index ?? length++], value: component },
      ...(keepsLaws ? [] : [{ at: ['laws', kind], value: laws }]),
    ];
  });
  // On an empty canvas the user draws the wires. A vessel, or a world that relies on the default, goes on doing so.
  const unwired =
    graph.nodes.length === 0 && graph.defaultWiring && !drawing.vessel ? [{ at: ['connections'], value: [] }] : [];
  return [...edits, ...unwired, ...rewire(drawing, wires, []), ...place(drawing, arrivals)];
}

/** A component takes its wires, its laws and its place with it. */
export function remove(drawing: Drawing, selection: Selection): Edit[] {
  const { graph } = drawing;
  const nodes = graph.nodes.filter(({ id }) => selection.nodes.includes(id));
  const vanished = nodes
    .map(({ kind }) => kind)
    .filter((kind) => graph.nodes.every((node) => node.kind !== kind || nodes.includes(node)));
  const wires = graph.wires.filter(
    ({ id, from, to }) =>
      selection.wires.includes(id) || vanished.includes(kindOf(from)) || vanished.includes(kindOf(to)),
  );
  const staysDefault = graph.defaultWiring && selection.wires.length === 0;
  if (nodes.length + wires.length === 0) return [];
  return [
    ...place(drawing),
    ...rewire(drawing, [], staysDefault ? [] : wires.map(({ id }) => id)),
    ...nodes.toReversed().map(({ index }) => ({ at: ['components', index] })),
    ...vanished.flatMap((kind) => [{ at: ['laws', kind] }, { at: ['layout', kind] }]),
  ];
}

export function fragmentOf({ document, graph, positions }: Drawing, selection: Selection): Fragment {
  const nodes = graph.nodes.filter(({ id, kind }) => id === kind && selection.nodes.includes(id));
  const inside = (address: string): boolean => nodes.some(({ id }) => id === kindOf(address));
  return {
    parts: nodes.map(({ kind, index }) => ({
      kind,
      component: valueAt(document, ['components', index]) as JsonObject,
      laws: valueAt(document, ['laws', kind]),
      position: positions.get(kind),
    })),
    wires: graph.wires.filter(({ from, to }) => inside(from) && inside(to)).map(({ from, to }) => ({ from, to })),
  };
}
