// The vessels of a document: those under `vessels`, or else the one that its `components` make.
import { isObject, type JsonPath, valueAt } from '../../contract/json.ts';
import { LIMITS } from '../../contract/limits.ts';
import { CAPACITY_L, MAIN } from '../model/vessel.ts';
import { readComponents } from './components.ts';
import { capacity, vesselSchema } from './plant-sections.ts';
import type { Report } from './report.ts';
import { readWiring } from './wiring.ts';
import type { Reading, Topology } from './wiring-fixes.ts';

/** What a line's `from` starts with where it names a bottle. */
export const SHELF = 'shelf';

const VALUES = { key: 'invalid_shape', value: 'invalid_parameter' } as const;
const OF_ONE_VESSEL = Object.keys(vesselSchema.shape);

export interface Site extends Topology {
  readonly name: string;
  readonly capacity_L: number;
}

function siteAt(reading: Reading, name: string, root: JsonPath, capacity_L?: number | null): Site {
  const { report, kinds } = reading;
  const components = readComponents(report, kinds, root);
  const wiring = readWiring(report, components, kinds, root);
  return { ...reading, name, root, capacity_L: capacity_L ?? CAPACITY_L, components, wiring };
}

/** What a one-vessel world has at its top belongs to a vessel once there are `vessels`. */
function checkTop(report: Report, names: readonly string[]): void {
  const stray = OF_ONE_VESSEL.filter((key) => valueAt(report.document, [key]) !== undefined);
  const moves = stray.flatMap((key) => [
    { at: ['vessels', MAIN, key], value: valueAt(report.document, [key]) },
    { at: [key] },
  ]);
  const moving =
    names.includes(MAIN) || !stray.includes('components') ? [] : [{ title: `Move to ${MAIN}`, edits: moves }];
  for (const key of stray) {
    const message = `This world has vessels, so ${key} belongs in one of them.`;
    const fix = [...moving, { title: `Remove "${key}"`, edits: [{ at: [key] }] }];
    report.error({ code: 'invalid_shape', at: [key], onKey: true, message, fix });
  }
}

/** In the document's order. There is always at least one, though it may be at fault. */
export function readVessels(reading: Reading): Site[] {
  const { report, edition } = reading;
  const written = edition.hasPlants ? valueAt(report.document, ['vessels']) : undefined;
  const names = Object.keys(isObject(written) ? written : {}).slice(0, LIMITS.vessels);
  if (names.length === 0) {
    const message = 'A plant needs a vessel. Add one, as reactor: {}.';
    if (isObject(written)) report.error({ code: 'invalid_shape', at: ['vessels'], message });
    const given = edition.hasPlants ? valueAt(report.document, ['capacity_L']) : undefined;
    return [siteAt(reading, MAIN, [], report.parse(capacity.nullish(), given, ['capacity_L'], VALUES))];
  }
  checkTop(report, names);
  return names.map((name) => {
    const root = ['vessels', name];
    const message = `A line from "${SHELF}" starts at a bottle, so a vessel needs another name.`;
    if (name === SHELF) report.error({ code: 'invalid_shape', at: root, onKey: true, message });
    const read = report.salvage(vesselSchema, valueAt(report.document, root) ?? {}, root, VALUES);
    return siteAt(reading, name, root, read?.capacity_L);
  });
}
