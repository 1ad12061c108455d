// A vessel is drawn in as a world of one vessel is, so the same gestures serve both.
import { valueAt } from '../../../../contract/json.ts';
import type { Edit } from '../../../../formats/edit.ts';
import { MECHANISM_KIND } from '../../mechanism/place.ts';
import type { Drawing } from '../gestures.ts';
import { objectAt } from '../graph.ts';
import { idIn, type Vessel } from './plant.ts';

/** A plant has one chemistry, so no vessel has these laws of its own. */
export function isShared(kind: unknown): boolean {
  return kind === MECHANISM_KIND;
}

/** The vessel as a world of its own, with its own laws. Without a vessel it is the drawing itself. */
export function drawingIn(drawing: Drawing, vessel: Vessel | undefined): Drawing {
  if (!vessel) return drawing;
  const { document } = drawing;
  const mechanism = valueAt(document, ['laws', MECHANISM_KIND]);
  const laws = {
    ...objectAt(document, 'laws', 'vessels', vessel.name),
    ...(isGiven(mechanism) && { [MECHANISM_KIND]: mechanism }),
  };
  return { document: { ...objectAt(document, ...vessel.at), laws }, graph: vessel.graph, positions: new Map(), vessel };
}

function isGiven<T>(value: T | undefined): value is T {
  return value !== undefined;
}

/** Edits that were made for `drawingIn`, as edits of the plant. A vessel finds its components their places. */
export function editsIn(vessel: Vessel | undefined, edits: readonly Edit[]): readonly Edit[] {
  if (!vessel) return edits;
  return edits.flatMap((edit): Edit[] => {
    const [section, key] = edit.at;
    const removes = edit.value === undefined;
    if (section === 'layout') return removes ? [{ at: [section, idIn(vessel, String(key))] }] : [];
    if (section !== 'laws') return [{ ...edit, at: [...vessel.at, ...edit.at] }];
    if (isShared(key)) return removes ? [] : [edit];
    return [{ ...edit, at: [section, 'vessels', vessel.name, key] }];
  });
}
