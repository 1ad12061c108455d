import { isObject, type Json, type JsonObject, valueAt, withValueAt } from '../../contract/json.ts';
import type { Edition } from '../editions/edition.ts';
import type { Stage } from '../model/context.ts';
import type { ComponentKind } from '../model/kind.ts';
import type { Species } from '../model/substances.ts';
import { reportFaults } from './components.ts';
import { coveredPart } from './covered.ts';
import type { Report } from './report.ts';
import { childSchema, keysOf, noteOf } from './schema-walk.ts';
import { instanceLaws } from './sections.ts';
import type { Placed } from './wiring.ts';

const LAWS = { key: 'invalid_law', value: 'invalid_law' } as const;

function authored(report: Report, section: string): Json {
  return valueAt(report.document, ['laws', section]) ?? {};
}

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
  { report, edition }: { readonly report: Report; readonly edition: Edition },
  kind: ComponentKind,
  written: Json,
  species: readonly Species[],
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
      if (!known.includes(id)) report.unknownKey('invalid_law', ['laws', kind.name, key, id], known);
    }
    laws = withValueAt(laws, [key], Object.fromEntries(rows)) ?? {};
  }
  return laws;
}

function checkSections(report: Report, placed: readonly Placed[], kinds: readonly ComponentKind[]): void {
  const sections = valueAt(report.document, ['laws']);
  const known = ['instance', ...placed.map(({ kind }) => kind.name)];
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
}

/** θ with its defaults, and the species that it defines. `undefined` if some law is at fault. */
export function readLaws(
  report: Report,
  edition: Edition,
  placed: readonly Placed[],
  kinds: readonly ComponentKind[],
): Laws | undefined {
  const faultsBefore = report.errors.length;
  checkSections(report, placed, kinds);
  const instance = report.parse(
    edition.section('instance', instanceLaws),
    authored(report, 'instance'),
    ['laws', 'instance'],
    LAWS,
  );
  const stageOf = ({ kind, parameters, links }: Placed, laws: unknown): Stage => ({ kind, parameters, links, laws });

  const all = valueAt(report.document, ['laws']);
  const draft = { laws: isObject(all) ? all : {}, placed };
  const completed = (component: Placed, species?: readonly Species[]): Json =>
    component.kind.complete?.(component, { ...draft, species }) ?? authored(report, component.kind.name);

  const provider = placed.find(({ kind }) => kind.species);
  const early = provider?.kind.laws.safeParse(completed(provider));
  const own = provider && early?.success ? provider.kind.species?.(stageOf(provider, early.data)) : undefined;
  const species = own && edition.species(own);

  const stages = placed.map((component) => {
    const { kind } = component;
    if (component === provider && early?.success && speciesTables(kind).length === 0)
      return stageOf(component, early.data);
    const written = completed(component, species);
    const given = species ? withSpeciesRows({ report, edition }, kind, written, species) : written;
    return stageOf(component, report.parse(kind.laws, given, ['laws', kind.name], LAWS));
  });
  if (!species) return undefined;
  for (const [i, stage] of stages.entries()) {
    if (stage.laws !== undefined) reportFaults(report, placed[i], stage.kind.checkLaws?.(stage, species, draft));
  }
  const sections = [['instance', instance] as const, ...stages.map(({ kind, laws }) => [kind.name, laws] as const)];
  const laws = sections.map(([name, read]) => [
    name,
    coveredPart(report, edition, { part: 'laws', name, at: ['laws', name] }, read),
  ]);
  return report.errors.length > faultsBefore ? undefined : { laws: Object.fromEntries(laws), species, stages };
}
