import { isObject, type Json, type JsonObject, type JsonPath, valueAt, withValueAt } from '../../contract/json.ts';
import type { Edition } from '../editions/edition.ts';
import type { Stage } from '../model/context.ts';
import type { Draft } from '../model/draft.ts';
import type { ComponentKind } from '../model/kind.ts';
import type { Species } from '../model/substances.ts';
import { reportFaults } from './components.ts';
import { coveredPart } from './covered.ts';
import type { Placing } from './placing.ts';
import type { Report } from './report.ts';
import { childSchema, keysOf, noteOf } from './schema-walk.ts';
import { instanceLaws } from './sections.ts';
import { checkVesselSections, isOwnFault, laidOver, OF_VESSELS, ownLawsAt, writtenPart } from './vessel-laws.ts';
import type { Placed } from './wiring.ts';
import type { Reading } from './wiring-fixes.ts';

const LAWS = { key: 'invalid_law', value: 'invalid_law' } as const;

export function speciesTables(kind: ComponentKind): string[] {
  return keysOf(kind.laws, {}).filter((key) => noteOf(childSchema(kind.laws, {}, key), {})?.type === 'per_species');
}

/** The default rows of one per-species table, by id. */
export function speciesRows(
  edition: Edition,
  kind: ComponentKind,
  key: string,
  species: readonly Species[],
): Map<string, JsonObject> {
  const note = noteOf(childSchema(kind.laws, {}, key), {});
  const rowFor = note?.type === 'per_species' ? (edition.speciesRows[`${kind.name}.${key}`] ?? note.rowFor) : undefined;
  return new Map(
    species.flatMap((entry) => {
      const row = rowFor?.(entry, species.filter(({ role }) => role === entry.role).indexOf(entry));
      return row ? [[entry.id, row as JsonObject]] : [];
    }),
  );
}

/** Lays the authored rows of each per-species table over the defaults for this world's species. */
function withSpeciesRows(
  { report, edition }: Reading,
  kind: ComponentKind,
  written: Json,
  species: readonly Species[],
  at: JsonPath,
): Json {
  let laws = written;
  for (const key of isObject(laws) ? speciesTables(kind) : []) {
    const given = valueAt(laws, [key]) ?? {};
    if (!isObject(given)) continue;
    const rows = [...speciesRows(edition, kind, key, species)].map(([id, defaults]): [string, Json] => {
      const row = valueAt(given, [id]) ?? {};
      return [id, isObject(row) ? { ...defaults, ...row } : row];
    });
    const known = rows.map(([id]) => id);
    for (const id of Object.keys(given)) {
      if (!known.includes(id)) report.unknownKey('invalid_law', [...at, key, id], known);
    }
    laws = withValueAt(laws, [key], Object.fromEntries(rows)) ?? {};
  }
  return laws;
}

function checkSections({ report, edition, kinds }: Reading, placing: Placing): void {
  const sections = valueAt(report.document, ['laws']);
  const known = [
    'instance',
    ...placing.placed.map(({ kind }) => kind.name),
    ...(edition.hasPlants ? [OF_VESSELS] : []),
  ];
  if (edition.hasPlants) checkVesselSections(report, placing);
  for (const name of Object.keys(isObject(sections) ? sections : {})) {
    const at = ['laws', name];
    if (known.includes(name)) continue;
    if (kinds.some((kind) => kind.name === name)) {
      const message = `This world has no ${name} component, so these laws do nothing.`;
      report.warn({ code: 'invalid_law', at, onKey: true, message, fix: { title: 'Remove them', edits: [{ at }] } });
    } else report.unknownKey('invalid_law', at, known);
  }
}

export interface Laws {
  readonly laws: JsonObject;
  readonly species: readonly Species[];
  readonly stages: readonly Stage[];
  /** By the plant's vessels. */
  readonly vesselStages: readonly (readonly Stage[])[];
}

function stageOf({ kind, parameters, links }: Placed, laws: unknown): Stage {
  return { kind, parameters, links, laws };
}

function completed(component: Placed, draft: Draft): Json {
  return component.kind.complete?.(component, draft) ?? valueAt(draft.laws, [component.kind.name]) ?? {};
}

function readStage(reading: Reading, component: Placed, draft: Draft, at: JsonPath): Stage {
  const { kind } = component;
  const written = completed(component, draft);
  const given = draft.species ? withSpeciesRows(reading, kind, written, draft.species, at) : written;
  return stageOf(component, reading.report.parse(kind.laws, given, at, LAWS));
}

/** Each vessel's stages, with its own laws over the shared ones, and checked. A fault that vessels share is told once. */
function stagesOfVessels(reading: Reading, placing: Placing, stages: readonly Stage[], draft: Draft): Stage[][] {
  const { report } = reading;
  const told = new Set<string>();
  return placing.vessels.map(({ site, placed }) =>
    placed.map((component) => {
      const { name } = component.kind;
      const index = placing.placed.findIndex(({ kind }) => kind.name === name);
      const at = ownLawsAt(site.name, name);
      const isShared = placing.shared.has(name) || stages[index].laws === undefined;
      const own = isShared || !site.edition.hasPlants ? undefined : (valueAt(report.document, at) ?? undefined);
      const local = { ...draft, laws: { ...draft.laws, [name]: laidOver(valueAt(draft.laws, [name]), own) ?? {} } };
      const isAsShared = isShared || (own === undefined && component === placing.placed[index]);
      const stage = isAsShared ? stageOf(component, stages[index].laws) : readStage(reading, component, local, at);
      const checked = isShared ? stages[index] : stage;
      const faults = checked.laws !== undefined && stage.kind.checkLaws?.(checked, draft.species ?? [], local, stages);
      for (const fault of faults || []) {
        const section = isOwnFault(own, fault) ? at : undefined;
        const key = JSON.stringify([name, fault.message, section, fault.law ?? (isShared || component.at)]);
        if (!told.has(key)) reportFaults(report, component, [fault], undefined, section);
        if (placing.vessels.length > 1) told.add(key);
      }
      return stage;
    }),
  );
}

/** The laws that vessels have of their own. */
function ownLaws(report: Report, { vessels }: Placing, vesselStages: Laws['vesselStages']): JsonObject {
  const entries = vessels.flatMap(({ site: { name } }, i) => {
    const read = Object.fromEntries(vesselStages[i].map(({ kind, laws }) => [kind.name, laws as Json]));
    const written = valueAt(report.document, ['laws', OF_VESSELS, name]);
    return written ? [[name, writtenPart(written, read)]] : [];
  });
  return entries.length > 0 ? { [OF_VESSELS]: Object.fromEntries(entries) } : {};
}

/** θ with its defaults, and the species that it defines. `undefined` if some law is at fault. */
export function readLaws(reading: Reading, placing: Placing): Laws | undefined {
  const { report, edition } = reading;
  const { placed } = placing;
  const faultsBefore = report.errors.length;
  checkSections(reading, placing);
  const all = valueAt(report.document, ['laws']);
  const draft: Draft = { laws: isObject(all) ? all : {}, placed, isPlant: placing.vessels.length > 1 };
  const instanceSchema = edition.section('instance', instanceLaws);
  const instance = report.parse(instanceSchema, valueAt(all, ['instance']) ?? {}, ['laws', 'instance'], LAWS);

  const provider = placed.find(({ kind }) => kind.species);
  const early = provider?.kind.laws.safeParse(completed(provider, draft));
  const own = provider && early?.success ? provider.kind.species?.(stageOf(provider, early.data)) : undefined;
  const species = own && edition.species(own);

  const stages = placed.map((component) =>
    component === provider && early?.success && speciesTables(component.kind).length === 0
      ? stageOf(component, early.data)
      : readStage(reading, component, { ...draft, species }, ['laws', component.kind.name]),
  );
  if (!species) return undefined;
  const vesselStages = stagesOfVessels(reading, placing, stages, { ...draft, species });
  const sections = [['instance', instance] as const, ...stages.map(({ kind, laws }) => [kind.name, laws] as const)];
  const shared = sections.map(([name, read]) => [
    name,
    coveredPart(report, edition, { part: 'laws', name, at: ['laws', name] }, read),
  ]);
  if (report.errors.length > faultsBefore) return undefined;
  const laws = { ...Object.fromEntries(shared), ...ownLaws(report, placing, vesselStages) };
  return { laws, species, stages, vesselStages };
}
