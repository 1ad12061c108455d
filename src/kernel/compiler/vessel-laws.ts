// `laws.vessels.NAME.KIND` lies over the section that all vessels share.
import { isObject, type Json, type JsonObject, type JsonPath, valueAt } from '../../contract/json.ts';
import type { Fault } from '../model/draft.ts';
import type { Placing } from './placing.ts';
import type { Report } from './report.ts';

export const OF_VESSELS = 'vessels';

export function ownLawsAt(vessel: string, kind: string): JsonPath {
  return ['laws', OF_VESSELS, vessel, kind];
}

/** Groups merge key by key. Another `form` replaces a group whole. */
export function laidOver(below: Json | undefined, above: Json | undefined): Json | undefined {
  if (!isObject(below) || !isObject(above) || ('form' in above && above.form !== below.form)) return above ?? below;
  const keys = [...new Set([...Object.keys(below), ...Object.keys(above)])];
  return Object.fromEntries(keys.map((key) => [key, laidOver(valueAt(below, [key]), valueAt(above, [key])) ?? null]));
}

/** The laws that were written, with the values that they were read as. */
export function writtenPart(written: Json, read: Json): Json {
  if (!isObject(written) || !isObject(read)) return read;
  const keys = Object.keys(read).filter((key) => Object.hasOwn(written, key));
  return Object.fromEntries(keys.map((key) => [key, writtenPart(written[key], read[key])]));
}

/** A fault lies in the vessel's own section if that has the law, and otherwise in the shared one. */
export function isOwnFault(own: Json | undefined, { law }: Fault): boolean {
  return law !== undefined && valueAt(own, law) !== undefined;
}

function objectAt(report: Report, at: JsonPath): JsonObject {
  const value = valueAt(report.document, at) ?? {};
  if (!isObject(value)) report.error({ code: 'invalid_law', at, message: 'Give an object here.' });
  return isObject(value) ? value : {};
}

export function checkVesselSections(report: Report, { vessels, shared }: Placing): void {
  const names = vessels.map(({ site }) => site.name);
  for (const name of Object.keys(objectAt(report, ['laws', OF_VESSELS]))) {
    const vessel = vessels.find(({ site }) => site.name === name);
    if (!vessel) {
      report.unknownKey('invalid_law', ['laws', OF_VESSELS, name], names);
      continue;
    }
    const known = vessel.placed.map(({ kind }) => kind.name).filter((kind) => !shared.has(kind));
    for (const kind of Object.keys(objectAt(report, ['laws', OF_VESSELS, name])).filter(
      (key) => !known.includes(key),
    )) {
      const at = ownLawsAt(name, kind);
      const finding = { code: 'invalid_law', at, onKey: true, fix: { title: 'Remove them', edits: [{ at }] } } as const;
      if (shared.has(kind)) {
        report.error({ ...finding, message: `A plant has one chemistry, so these laws belong under laws.${kind}.` });
      } else if (vessel.site.kinds.some((entry) => entry.name === kind)) {
        report.warn({ ...finding, message: `${name} has no ${kind} component, so these laws do nothing.` });
      } else report.unknownKey('invalid_law', at, known);
    }
  }
}
