import { isObject, type JsonObject } from '../../../../contract/json.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import type { Result } from '../../../../contract/result.ts';
import { counted } from '../../../../contract/words.ts';
import { applyEdits, type Edit } from '../../../../formats/edit.ts';
import { parseSource } from '../../../../formats/source.ts';
import type { Wire } from '../../../../worker/design.ts';
import { setText, useDocument } from '../../../document/store.ts';
import { followRename } from '../../../fork/follow-rename.ts';
import { type Point, savedPoint } from '../../../layout/boxes.ts';
import { vesselKey } from '../../../plant/sheet-layout.ts';
import { toast } from '../../../ui/index.ts';
import type { Model } from '../../model.ts';
import { removeBottle } from '../../shelf/bottles.ts';
import { setView } from '../../view.ts';
import type { Selection } from '../gestures.ts';
import { arrivalOf, vesselNames, withVessels } from './arrivals.ts';
import { boxesAt, EMPTY_VESSEL, GAP } from './geometry.ts';
import {
  addLine,
  lineName,
  placeInPlant,
  removeFromPlant,
  renameLine,
  renameVessel,
  selectedBottles,
} from './gestures.ts';
import { lineKey, linesOf, type Plant } from './plant.ts';
import { stepsByName, stepsOf } from './steps.ts';

export const UNREADABLE = 'Mend the text first: the canvas shows the last graph that could be read.';

export interface PlantActions {
  /** With no position it finds a place. It may start with a component. */
  addVessel(position?: Point, kind?: string): void;
  /** Adds the `vessels` of these sections of a world, with their lines and laws. */
  bringVessels(sections: JsonObject): void;
  drawLine(ends: Wire): void;
  renameVessel(from: string, to: string): void;
  renameLine(from: string, to: string): void;
  removeFromPlant(plant: Plant, selection: Selection): void;
}

type Change = (text: string, document: JsonObject) => Result<string>;

function documentOf(text: string): JsonObject {
  const source = parseSource(text);
  return source.ok && isObject(source.value) ? source.value : {};
}

function editing(edits: readonly Edit[]): Change {
  return (text) => applyEdits(text, edits);
}

/** The edits are made for the document as the earlier changes have left it. */
function editingNow(edits: (now: JsonObject) => readonly Edit[]): Change {
  return (text, now) => applyEdits(text, edits(now));
}

/** Beside the plant, if the user has arranged it. Otherwise the automatic layout places them. */
function spotsFor({ document, graph: { plant }, positions }: Model, count: number): Point[] {
  const boxes = plant ? [...boxesAt(plant, positions)] : [];
  if (!boxes.some(([key]) => savedPoint(document.layout, key))) return [];
  const [, last] = boxes.reduce((best, entry) => (entry[1].x > best[1].x ? entry : best));
  const step = EMPTY_VESSEL.width + GAP.x;
  return Array.from({ length: count }, (_, index) => ({ x: last.x + last.width + GAP.x + index * step, y: last.y }));
}

export function plantActions(model: Model, fit: () => void): PlantActions {
  const { document } = model;
  /** One step of undo, or none if a change cannot be made. */
  const commit = (...changes: Change[]): boolean => {
    const start = applyEdits(useDocument.getState().text, stepsByName(document, model.review?.compiled?.card.plant));
    const end = changes.reduce((now, change) => (now.ok ? change(now.value, documentOf(now.value)) : now), start);
    if (!model.readable) toast(UNREADABLE);
    else if (end.ok) setText(end.value);
    else toast(`The world's text must be mended first. ${end.reason}`, { tone: 'danger' });
    return model.readable && end.ok;
  };
  const fitsLimits = (vessels: number, newLines: number): boolean => {
    const fits = vessels <= LIMITS.vessels && linesOf(document).length + newLines <= LIMITS.lines;
    if (!fits) toast(`A plant has at most ${LIMITS.vessels} vessels and ${LIMITS.lines} lines.`, { tone: 'warn' });
    return fits;
  };
  const bring = (sections: JsonObject, position?: Point): void => {
    const { names, edits } = arrivalOf(document, sections, model.kinds);
    if (!model.hasPlants) {
      toast('Vessels need world 2. Upgrade this world first.', { tone: 'warn' });
      return;
    }
    if (!fitsLimits(vesselNames(document).length + names.length, linesOf(sections).length)) return;
    const spots = position && model.graph.plant ? [position] : spotsFor(model, names.length);
    const placed = new Map(spots.map((spot, index) => [vesselKey(names[index]), spot]));
    if (!commit(withVessels, editing([...edits, ...(placed.size > 0 ? placeInPlant(model, placed) : [])]))) return;
    setView({ selection: { nodes: names.map(vesselKey), wires: [] } });
    if (!position) fit();
  };

  return {
    addVessel: (position, kind) => bring({ vessels: { vessel: kind ? { components: [{ kind }] } : {} } }, position),
    bringVessels: bring,
    drawLine(ends) {
      if (!fitsLimits(0, 1)) return;
      const name = lineName(document, ends);
      if (commit(editing(addLine(name, ends)))) setView({ selection: { nodes: [], wires: [lineKey(name)] } });
    },
    renameVessel(from, to) {
      const before = useDocument.getState().text;
      if (
        !commit(
          withVessels,
          editingNow((now) => renameVessel(now, from, to)),
        )
      )
        return;
      followRename(before, renameVessel(document, from, to));
      setView({ selection: { nodes: [vesselKey(to)], wires: [] } });
    },
    renameLine(from, to) {
      if (commit(editingNow((now) => renameLine(now, from, to))))
        setView({ selection: { nodes: [], wires: [lineKey(to)] } });
    },
    removeFromPlant(plant, selection) {
      const bottles = selectedBottles(plant, selection).map((name) => editingNow((now) => removeBottle(now, name)));
      if (
        !commit(
          editingNow((now) => removeFromPlant({ ...model, document: now }, plant, selection)),
          ...bottles,
        )
      )
        return;
      const lost = stepsOf(document).length - stepsOf(documentOf(useDocument.getState().text)).length;
      if (lost > 0) toast(`The protocols lost ${counted(lost, 'step')} that used what was deleted.`);
    },
  };
}
