// Every format that users store, with the migrations that lead from its first version to today's.
import type { JsonObject } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';

/** The step from one version to the next. */
export interface Migration {
  readonly name: string;
  /** Left out where the earlier version goes no further: a world keeps its edition, and a run its hashes. */
  migrate?(earlier: JsonObject): JsonObject;
}

export interface Format {
  /** The key that holds the version, and what stands there before the number. */
  readonly key: string;
  readonly prefix: string;
  /** Oldest first, and only ever added to. The newest version is 1 plus their number. */
  readonly migrations: readonly Migration[];
}

function file(name: string, migrations: readonly Migration[]): Format {
  return { key: 'schema_version', prefix: `chemworld-studio-${name}-`, migrations };
}

export const FORMATS = {
  world: file('world', [{ name: 'real substances' }]),
  trajectory: file('trajectory', [{ name: 'hashes of meaning alone' }]),
  public_trajectory: file('public-trajectory', []),
  hand_in: file('hand-in', []),
  fork: file('fork', []),
  lesson: file('lesson', []),
  report: file('qualification', []),
  submission: file('submission', []),
  components: file('components', []),
  evaluation: file('evaluation', []),
  outcome: file('outcome', []),
  evaluation_report: file('scores', []),
  link: { key: 'v', prefix: '', migrations: [] },
} satisfies Record<string, Format>;

export function newestVersion({ prefix, migrations }: Format): string {
  return `${prefix}${migrations.length + 1}`;
}

/** Says so if `version`, which follows the prefix as `newest` does, comes after it. */
export function laterRefusal(prefix: string, version: string, newest: string): string | undefined {
  if (!/^v?\d[\d.]*(?:-|$)/.test(version) || version.localeCompare(newest, 'en', { numeric: true }) <= 0)
    return undefined;
  return `It has a newer format version, ${prefix}${version}; this release reads up to ${prefix}${newest}. Update ChemWorld Studio to open it.`;
}

/** A document as today's reader takes it. One that states no version of this format is left to that reader to judge. */
export function migrated(format: Format, document: JsonObject): Result<JsonObject> {
  const { key, prefix, migrations } = format;
  const stated = document[key];
  const version = typeof stated === 'string' && stated.startsWith(prefix) ? stated.slice(prefix.length) : '';
  const later = laterRefusal(prefix, version, String(migrations.length + 1));
  if (later) return fail(later);
  const migrate = /^[1-9]\d*$/.test(version) ? migrations[Number(version) - 1]?.migrate : undefined;
  return migrate ? migrated(format, { ...migrate(document), [key]: `${prefix}${Number(version) + 1}` }) : ok(document);
}
