// The things of a plant and their places in the text, each found from the other.
import type { JsonPath } from '../../../../contract/json.ts';
import { bottleKey, vesselKey } from '../../../plant/sheet-layout.ts';
import type { Selection } from '../gestures.ts';
import { idIn, lineKey, type Plant, type Vessel } from './plant.ts';

interface Place {
  readonly part: keyof Selection;
  readonly id: string;
  /** Where it is written, and then the other places that belong to it. */
  readonly paths: readonly JsonPath[];
}

function placesIn(vessel: Vessel): Place[] {
  const { name, at, graph } = vessel;
  const laws = ['laws', 'vessels', name];
  const components = graph.nodes.map(({ id, index }): Place => {
    const paths = [
      [...at, 'components', index],
      [...laws, id],
      ['laws', id],
    ];
    return { part: 'nodes', id: idIn(vessel, id), paths };
  });
  const wires = graph.wires.map(
    ({ id, index }): Place => ({ part: 'wires', id: idIn(vessel, id), paths: [[...at, 'connections', index]] }),
  );
  return [
    ...components,
    ...wires,
    { part: 'nodes', id: vesselKey(name), paths: [at.length > 0 ? at : ['capacity_L'], laws] },
  ];
}

const known = new WeakMap<Plant, readonly Place[]>();

/** What lies inside a vessel comes before the vessel. */
function placesOf(plant: Plant): readonly Place[] {
  const places = known.get(plant) ?? [
    ...plant.vessels.flatMap(placesIn),
    ...plant.bottles.map((name): Place => ({ part: 'nodes', id: bottleKey(name), paths: [['shelf', name]] })),
    ...plant.lines.map(({ name }): Place => ({ part: 'wires', id: lineKey(name), paths: [['lines', name]] })),
  ];
  known.set(plant, places);
  return places;
}

export function plantSelectionAt(plant: Plant, at: JsonPath): Selection {
  const holds = (path: JsonPath): boolean => path.every((key, depth) => key === at[depth]);
  const place = placesOf(plant).find(({ paths }) => paths.some(holds));
  return { nodes: [], wires: [], ...(place && { [place.part]: [place.id] }) };
}

export function plantPathOf(plant: Plant, { nodes, wires }: Selection): JsonPath | undefined {
  return placesOf(plant).find(({ id }) => id === (nodes.at(-1) ?? wires.at(-1)))?.paths[0];
}
