// A plant as the canvas draws it. Its things go by their keys in `layout`, and a line by `lines.NAME`.
import { isObject, type JsonObject, type JsonPath, valueAt } from '../../../../contract/json.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import type { KindCard, PlantGraph } from '../../../../worker/design.ts';
import { type SheetLine, type SheetPlant, vesselKey } from '../../../plant/sheet-layout.ts';
import type { Selection } from '../gestures.ts';
import { type Graph, graphOf, objectAt } from '../graph.ts';

/** The vessel of a world that has `components` at its top. */
export const MAIN = 'main';

export interface Vessel {
  readonly name: string;
  /** Where its `components`, `connections` and `capacity_L` stand. */
  readonly at: JsonPath;
  /** Its ids are those of a world with one vessel. `idIn` gives them as the canvas knows them. */
  readonly graph: Graph;
  readonly outlets: KindCard['outlets'];
  /** Absent until the compiler has seen it. */
  readonly capacity_L: number | undefined;
  readonly assayed: boolean;
}

export interface Plant extends SheetPlant {
  readonly vessels: readonly Vessel[];
}

export function idIn(vessel: Vessel | undefined, id: string): string {
  return vessel ? `${vesselKey(vessel.name)}.${id}` : id;
}

export function lineKey(name: string): string {
  return `lines.${name}`;
}

/** The vessel with this id, or the one that holds the component or wire that has it. */
export function vesselOf({ plant }: Graph, id: string | undefined): Vessel | undefined {
  return plant?.vessels.find((vessel) => `${id}.`.startsWith(idIn(vessel, '')));
}

export function ownId(vessel: Vessel | undefined, id: string): string {
  return id.slice(idIn(vessel, '').length);
}

/** What is selected inside a vessel, by its own ids. */
export function selectedIn(vessel: Vessel, { nodes, wires }: Selection): Selection {
  const own = (ids: readonly string[]): string[] =>
    ids.filter((id) => id.startsWith(idIn(vessel, ''))).map((id) => ownId(vessel, id));
  return { nodes: own(nodes), wires: own(wires) };
}

/** Where a new component goes: into the vessel of the selection, or else the last. */
export function currentVessel(graph: Graph, { nodes, wires }: Selection): Vessel | undefined {
  return vesselOf(graph, nodes.at(-1) ?? wires.at(-1)) ?? graph.plant?.vessels.at(-1);
}

export function linesOf(document: JsonObject): SheetLine[] {
  return Object.entries(objectAt(document, 'lines')).flatMap(([name, line]) => {
    const [from, to] = [valueAt(line, ['from']), valueAt(line, ['to'])];
    return typeof from === 'string' && typeof to === 'string' ? [{ name, from, to }] : [];
  });
}

/** Every place at which a line may start, as `from` names it. */
export function sourcesOf({ vessels, bottles }: Plant): string[] {
  return [
    ...vessels.flatMap(({ name, outlets }) => [name, ...outlets.map((outlet) => `${name}.${outlet.name}`)]),
    ...bottles.map((bottle) => `shelf.${bottle}`),
  ];
}

/** The graph of a document that has vessels or lines. Its own nodes are the components of all its vessels. */
export function plantGraphOf(document: JsonObject, kinds: readonly KindCard[], known?: PlantGraph): Graph | undefined {
  const lines = linesOf(document).slice(0, LIMITS.lines);
  const several = isObject(document.vessels);
  if (!several && lines.length === 0) return undefined;
  const names = several ? Object.keys(objectAt(document, 'vessels')).slice(0, LIMITS.vessels) : [MAIN];
  const vessels = names.map((name): Vessel => {
    const at = several ? ['vessels', name] : [];
    const compiled = known?.vessels.find((vessel) => vessel.name === name);
    const graph = graphOf(objectAt(document, ...at), kinds, compiled?.defaultWiring ? compiled.wires : []);
    const outlets = graph.nodes.flatMap(({ id, kind, card }) => (id === kind && card ? card.outlets : []));
    return { name, at, graph, outlets, capacity_L: compiled?.capacity_L, assayed: known?.assayVessel === name };
  });
  const bottles = Object.keys(objectAt(document, 'shelf')).slice(0, LIMITS.bottles);
  const nodes = vessels.flatMap((vessel) => vessel.graph.nodes.map((node) => ({ ...node, id: idIn(vessel, node.id) })));
  return { nodes, wires: [], defaultWiring: false, plant: { vessels, bottles, lines } };
}
