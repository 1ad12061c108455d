// What each gesture on a plant does to the document, and to all in it that names a vessel or a line.
import { isObject, type JsonObject, type JsonPath, valueAt } from '../../../../contract/json.ts';
import type { Edit } from '../../../../formats/edit.ts';
import type { Wire } from '../../../../worker/design.ts';
import { type Point, savedPoint } from '../../../layout/boxes.ts';
import { bottleKey, sourceKey, vesselKey } from '../../../plant/sheet-layout.ts';
import { type Drawing, remove, type Selection } from '../gestures.ts';
import { objectAt } from '../graph.ts';
import type { Positions } from '../layout.ts';
import { drawingIn, editsIn } from './inside.ts';
import { lineKey, linesOf, type Plant, selectedIn } from './plant.ts';
import { replaceInSteps, stepsOf } from './steps.ts';

export const ASSAY_VESSEL = ['task', 'assay_vessel'];
const LONGEST_NAME = 40;

/** `wanted`, or else with the first number that makes it new. */
export function freshName(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/_\d+$/, '').slice(0, LONGEST_NAME);
  const names = [wanted.slice(0, LONGEST_NAME), ...taken.map((_, index) => `${stem}_${index + 2}`)];
  return names.find((name) => !taken.includes(name)) ?? `${stem}_1`;
}

export function nameProblem(name: string, taken: readonly string[]): string | null {
  if (!/^[^\s.]+$/.test(name)) return 'Give a name with no dot or space.';
  if (name.length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
  return taken.includes(name) ? `The name "${name}" is taken.` : null;
}

/** Saves where things stand. Vessels and bottles that were placed automatically are saved too, so that none jumps. */
export function placeInPlant({ document, graph, positions }: Drawing, moved: Positions): Edit[] {
  const floats = (id: string): boolean =>
    !savedPoint(document.layout, id) && !graph.nodes.some((node) => node.id === id);
  const floating = graph.plant ? [...positions].filter(([id]) => floats(id)) : [];
  const entries = [...new Map([...floating, ...moved])].map(
    ([id, { x, y }]) => [id, { x: Math.round(x), y: Math.round(y) } satisfies Point] as const,
  );
  if (isObject(document.layout)) return entries.map(([id, value]) => ({ at: ['layout', id], value }));
  return [{ at: ['layout'], value: Object.fromEntries(entries) }];
}

/** A line is named for what it carries, or else for where it goes. */
export function lineName(document: JsonObject, { from, to }: Wire): string {
  return freshName(from.split('.')[1] ?? `to_${to}`, Object.keys(objectAt(document, 'lines')));
}

export function addLine(name: string, { from, to }: Wire): Edit[] {
  return [{ at: ['lines', name], value: { from, to } }];
}

export function renameLine(document: JsonObject, from: string, to: string): Edit[] {
  return [{ at: ['lines', from], rename: to }, ...replaceInSteps(document, 'line', from, to)];
}

/** Those of a vessel and its components. */
export function layoutKeys(document: JsonObject, vessel: string): string[] {
  return Object.keys(objectAt(document, 'layout')).filter((key) => `${key}.`.startsWith(`${vesselKey(vessel)}.`));
}

export function renameVessel(document: JsonObject, from: string, to: string): Edit[] {
  const ends = linesOf(document).flatMap((line) =>
    (['from', 'to'] as const)
      .filter((end) => sourceKey(line[end]) === vesselKey(from))
      .map((end) => ({ at: ['lines', line.name, end], value: to + line[end].slice(from.length) })),
  );
  return [
    { at: ['vessels', from], rename: to },
    { at: ['laws', 'vessels', from], rename: to },
    ...ends,
    ...replaceInSteps(document, 'vessel', from, to),
    ...(valueAt(document, ASSAY_VESSEL) === from ? [{ at: ASSAY_VESSEL, value: to }] : []),
    ...layoutKeys(document, from).map((key) => ({
      at: ['layout', key],
      rename: vesselKey(to) + key.slice(vesselKey(from).length),
    })),
  ];
}

export function selectedBottles({ bottles }: Plant, { nodes }: Selection): string[] {
  return bottles.filter((name) => nodes.includes(bottleKey(name)));
}

/** What goes takes its lines, its laws, its place and the steps that name it. The shelf removes its own bottles. */
export function removeFromPlant(drawing: Drawing, plant: Plant, selection: Selection): Edit[] {
  const { document, graph } = drawing;
  const gone = plant.vessels.filter(({ name }) => selection.nodes.includes(vesselKey(name)));
  const kept = plant.vessels.filter((vessel) => !gone.includes(vessel));
  const names: unknown[] = gone.map(({ name }) => name);
  const lostOutlets = kept.flatMap((vessel) =>
    vessel.graph.nodes
      .filter(({ id, kind }) => id === kind && selectedIn(vessel, selection).nodes.includes(id))
      .flatMap(({ card }) => card?.outlets.map(({ name }) => `${vessel.name}.${name}`) ?? []),
  );
  const lines = plant.lines
    .filter(
      ({ name, from, to }) =>
        selection.wires.includes(lineKey(name)) ||
        lostOutlets.includes(from) ||
        names.includes(from.split('.')[0]) ||
        names.includes(to),
    )
    .map(({ name }) => name);
  const steps = stepsOf(document).filter(
    ({ fields }) => names.includes(fields.vessel) || lines.some((line) => line === fields.line),
  );
  const staying = kept.flatMap((vessel) =>
    vessel.graph.nodes.filter(({ id }) => !selectedIn(vessel, selection).nodes.includes(id)),
  );
  const vanished = graph.nodes.filter(({ kind, card }) => card && !staying.some((node) => node.kind === kind));
  const places: JsonPath[] = [
    ...steps.toReversed().map(({ at }) => at),
    ...lines.map((name) => ['lines', name]),
    ...vanished.map(({ kind }) => ['laws', kind]),
    ...(names.includes(valueAt(document, ASSAY_VESSEL)) ? [ASSAY_VESSEL] : []),
    ...gone.flatMap(({ name, at }) => [
      ...(at.length > 0 ? [at] : [['connections'], ['capacity_L']]),
      ['laws', 'vessels', name],
      ...layoutKeys(document, name).map((key) => ['layout', key]),
    ]),
  ];
  return [
    ...kept.flatMap((vessel) => editsIn(vessel, remove(drawingIn(drawing, vessel), selectedIn(vessel, selection)))),
    ...places.map((at) => ({ at })),
    ...(kept.length === 0 && gone.length > 0 ? [{ at: ['vessels'] }, { at: ['components'], value: [] }] : []),
  ];
}
