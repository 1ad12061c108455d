// New vessels, drawn or pasted, and how a world of one vessel makes room for them.
import { isObject, type JsonObject, valueAt } from '../../../../contract/json.ts';
import { ok, type Result } from '../../../../contract/result.ts';
import { applyEdits, type Edit } from '../../../../formats/edit.ts';
import { moveEntry } from '../../../../formats/edit-move.ts';
import type { KindCard } from '../../../../worker/design.ts';
import { sourceKey, vesselKey } from '../../../plant/sheet-layout.ts';
import type { Selection } from '../gestures.ts';
import { listAt, objectAt } from '../graph.ts';
import { addLine, freshName } from './gestures.ts';
import { type Equipment, keepMeaning, kindsIn } from './meant.ts';
import { linesOf, MAIN, type Plant } from './plant.ts';
import { stepsOf } from './steps.ts';

const OF_ONE_VESSEL = ['capacity_L', 'components', 'connections'];

function isBlank(document: JsonObject): boolean {
  const lists = [listAt(document, 'components'), linesOf(document), stepsOf(document)];
  return lists.every(({ length }) => length === 0) && document.capacity_L === undefined;
}

/** The vessels that a document has once it is written with `vessels`. */
export function vesselNames(document: JsonObject): string[] {
  if (isObject(document.vessels)) return Object.keys(document.vessels);
  return isBlank(document) ? [] : [MAIN];
}

/** Moves the one vessel at the top of a world under `vessels`, as it is written. */
export function withVessels(text: string, document: JsonObject): Result<string> {
  if (isObject(document.vessels)) return ok(text);
  const places = Object.keys(objectAt(document, 'layout')).filter((key) => !key.includes('.'));
  const start = applyEdits(
    text,
    places.map((key) => ({ at: ['layout', key] })),
  );
  if (!start.ok) return start;
  if (isBlank(document)) {
    const edits = [{ at: ['connections'] }, { at: ['components'], rename: 'vessels' }, { at: ['vessels'], value: {} }];
    return applyEdits(start.value, edits);
  }
  return OF_ONE_VESSEL.filter((key) => key in document).reduce((now: Result<string>, key) => {
    if (!now.ok) return now;
    const to = ['vessels', MAIN, key];
    const moved = moveEntry(now.value, [key], to);
    return moved.ok ? moved : applyEdits(now.value, [{ at: to, value: document[key] }, { at: [key] }]);
  }, start);
}

export function equipmentOf(document: JsonObject): Equipment {
  const entryOf = (name: string): JsonObject =>
    isObject(document.vessels) ? objectAt(document, 'vessels', name) : document;
  return new Map(vesselNames(document).map((name) => [name, kindsIn(entryOf(name))]));
}

/** The selected vessels as the sections of a world, with their laws and the lines between them. */
export function copiedVessels(document: JsonObject, plant: Plant, { nodes }: Selection): JsonObject | undefined {
  const vessels = plant.vessels.filter(({ name }) => nodes.includes(vesselKey(name)));
  if (vessels.length === 0) return undefined;
  const some = (from: JsonObject, keys: readonly string[]): JsonObject =>
    Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));
  const names = vessels.map(({ name }) => name);
  const kinds = vessels.flatMap(({ graph }) => graph.nodes.map(({ kind }) => kind));
  const lines = plant.lines.filter(({ from, to }) => names.includes(from.split('.')[0]) && names.includes(to));
  return {
    vessels: Object.fromEntries(vessels.map(({ name, at }) => [name, some(objectAt(document, ...at), OF_ONE_VESSEL)])),
    lines: Object.fromEntries(lines.map(({ name, from, to }) => [name, { from, to }])),
    laws: { ...some(objectAt(document, 'laws'), kinds), vessels: some(objectAt(document, 'laws', 'vessels'), names) },
  };
}

export interface Arrival {
  readonly names: readonly string[];
  /** For the text that `withVessels` gives. */
  readonly edits: readonly Edit[];
}

/** Adds the vessels and lines of `sections` under names that are free. Shared laws that the world has stay as they are. */
export function arrivalOf(document: JsonObject, sections: JsonObject, kinds: readonly KindCard[]): Arrival {
  const [vessels, lines] = [['shelf', ...vesselNames(document)], Object.keys(objectAt(document, 'lines'))];
  const claim = (wanted: string, taken: string[]): string => taken[taken.push(freshName(wanted, taken)) - 1];
  const renamed = new Map(Object.keys(objectAt(sections, 'vessels')).map((name) => [name, claim(name, vessels)]));
  const endOf = (end: string): string => end.replace(/^[^.]*/, (name) => renamed.get(name) ?? name);
  const arrives = (end: string): boolean => [...renamed.keys()].some((name) => vesselKey(name) === sourceKey(end));
  const added = new Map([...renamed].map(([name, fresh]) => [fresh, kindsIn(objectAt(sections, 'vessels', name))]));
  const edits = [
    ...keepMeaning(document, kinds, equipmentOf(document), added),
    ...[...renamed].flatMap(([name, fresh]) => [
      { at: ['vessels', fresh], value: objectAt(sections, 'vessels', name) },
      { at: ['laws', 'vessels', fresh], value: valueAt(sections, ['laws', 'vessels', name]) },
    ]),
    ...linesOf(sections)
      .filter(({ to }) => arrives(to))
      .flatMap(({ name, from, to }) => addLine(claim(name, lines), { from: endOf(from), to: endOf(to) })),
    ...Object.entries(objectAt(sections, 'laws'))
      .filter(([kind]) => kind !== 'vessels' && valueAt(document, ['laws', kind]) === undefined)
      .map(([kind, value]) => ({ at: ['laws', kind], value })),
  ];
  return { names: [...renamed.values()], edits };
}
