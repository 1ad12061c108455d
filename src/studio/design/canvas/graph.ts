import { isObject, type Json, type JsonObject, valueAt } from '../../../contract/json.ts';
import type { KindCard, Wire } from '../../../worker/design.ts';
import type { Plant } from './plant/plant.ts';

export interface GraphNode {
  /** Its kind, or `kind#index` for a second of one kind. */
  readonly id: string;
  readonly kind: string;
  /** Its place in `components`. */
  readonly index: number;
  readonly label: string;
  /** Absent for an unknown kind. */
  readonly card: KindCard | undefined;
  readonly parameters: JsonObject;
}

export interface GraphWire extends Wire {
  readonly id: string;
  /** Its place in `connections`, or in the default wiring. */
  readonly index: number;
}

export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly wires: readonly GraphWire[];
  /** The document has no `connections`, so the wires are the compiler's. */
  readonly defaultWiring: boolean;
  /** Where there are vessels or lines. Each vessel then has a graph of its own. */
  readonly plant?: Plant;
}

export interface Port {
  /** As `reaction.heat`. An input and an output may share it. */
  readonly address: string;
  readonly name: string;
  readonly side: 'input' | 'output';
  readonly types: readonly string[];
  readonly required: boolean;
  readonly many: boolean;
}

/** Far above any world that compiles. A text with more is still checked in full. */
const MOST_DRAWN = { nodes: 50, wires: 200 };

export function listAt(document: Json | undefined, ...path: string[]): readonly Json[] {
  const value = valueAt(document, path);
  return Array.isArray(value) ? value : [];
}

export function objectAt(document: Json | undefined, ...path: (string | number)[]): JsonObject {
  const value = valueAt(document, path);
  return isObject(value) ? value : {};
}

export function kindOf(address: string): string {
  return address.split('.')[0];
}

export function wireId({ from, to }: Wire): string {
  return `${from} → ${to}`;
}

export function portsOf(card: KindCard | undefined): Port[] {
  if (!card) return [];
  const port = (name: string, side: Port['side']): Pick<Port, 'address' | 'name' | 'side'> => ({
    address: `${card.name}.${name}`,
    name,
    side,
  });
  const inputs = card.inputs.map(({ name, accepts, required, many = false }) => ({
    ...port(name, 'input'),
    types: accepts,
    required,
    many,
  }));
  if (!card.output) return inputs;
  return [...inputs, { ...port(card.output, 'output'), types: [card.output], required: false, many: true }];
}

/** Only the first component of a kind can be wired. */
export function portsIn(graph: Graph): Port[] {
  return graph.nodes.flatMap((node) => (node.id === node.kind ? portsOf(node.card) : []));
}

/** A wire can be drawn between them, though it may be a wrong one. */
export function faces(one: Port, other: Port): boolean {
  return one.side !== other.side && kindOf(one.address) !== kindOf(other.address);
}

export function fits(one: Port, other: Port): boolean {
  return faces(one, other) && one.types.some((type) => other.types.includes(type));
}

export function wireBetween(one: Port, other: Port): Wire {
  return one.side === 'output' ? { from: one.address, to: other.address } : { from: other.address, to: one.address };
}

/** Read straight from the document, so that a gesture shows before the compiler has answered. */
export function graphOf(document: JsonObject, kinds: readonly KindCard[], defaultWires: readonly Wire[]): Graph {
  const nodes: GraphNode[] = [];
  listAt(document, 'components')
    .slice(0, MOST_DRAWN.nodes)
    .forEach((component, index) => {
      const kind = valueAt(component, ['kind']);
      if (typeof kind !== 'string' || kind === '') return;
      const card = kinds.find(({ name }) => name === kind);
      const id = nodes.some((node) => node.id === kind) ? `${kind}#${index}` : kind;
      nodes.push({ id, kind, index, card, label: card?.label ?? kind, parameters: objectAt(component, 'parameters') });
    });
  const defaultWiring = (document.connections ?? null) === null;
  const written: readonly unknown[] = defaultWiring ? defaultWires : listAt(document, 'connections');
  const wires = written.slice(0, MOST_DRAWN.wires).flatMap((wire, index) => {
    const [from, to] = [valueAt(wire, ['from']), valueAt(wire, ['to'])];
    return typeof from === 'string' && typeof to === 'string' ? [{ from, to, index, id: wireId({ from, to }) }] : [];
  });
  return { nodes, wires, defaultWiring };
}

/** The port that one of xyflow's handles draws. */
export function portOfHandle(
  graph: Graph,
  handle: { readonly nodeId: string; readonly id?: string | null; readonly type: 'source' | 'target' } | null,
): Port | undefined {
  if (!handle) return undefined;
  const side = handle.type === 'source' ? 'output' : 'input';
  return portsIn(graph).find((port) => port.side === side && port.address === `${handle.nodeId}.${handle.id}`);
}
