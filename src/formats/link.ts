import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import type { Json } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { decodeBytes } from './bytes.ts';
import { FORMATS, migrated, newestVersion } from './versions.ts';

const VERSION = newestVersion(FORMATS.link);
const KINDS = ['world', 'lesson', 'fork-study'] as const;
const LONGEST_NAME = 200;
const DAMAGED = 'It is cut off or damaged. Ask for the whole link again, or for the file.';

const runSchema = z.object({
  seed: z.int().min(0),
  protocol: z.string().nullable(),
  /** Null if they are those of the protocol, or of the world's first if none is named. */
  actions: z.array(z.custom<Json>()).readonly().nullable(),
});

export type SharedRun = z.output<typeof runSchema>;

export interface Shared {
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly text: string;
  /** The run on a world's bench. */
  readonly run?: SharedRun;
}

/** A changed character can unpack to another valid world, so the link carries a short hash of its data. */
function sumOf(data: string): string {
  return bytesToHex(sha256(strToU8(data))).slice(0, 8);
}

function pack(text: string): string {
  const packed = gzipSync(strToU8(text), { level: 9, mtime: 0 });
  return btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(data: string | null, sum: string | null): Result<string> {
  // Whatever follows the sum is the sentence in which the link stood.
  if (!data || !/^[\w-]+$/.test(data) || data.length % 4 === 1 || !sum?.startsWith(sumOf(data))) return fail(DAMAGED);
  return decodeBytes(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true), LIMITS.documentBytes);
}

/** The fields of an address's fragment that carry a document. The sum comes last, so a link never ends in punctuation. */
export function writeLink({ kind, name, text, run }: Shared): string {
  const [data, runData] = [pack(text), run && pack(JSON.stringify(run))];
  return new URLSearchParams({
    v: VERSION,
    kind,
    name: name.slice(0, LONGEST_NAME),
    ...(runData && { run: runData, runsum: sumOf(runData) }),
    data,
    sum: sumOf(data),
  }).toString();
}

function readRun(fields: URLSearchParams): Result<SharedRun | undefined> {
  if (!fields.has('run') && !fields.has('runsum')) return ok(undefined);
  const text = unpack(fields.get('run'), fields.get('runsum'));
  if (!text.ok) return text;
  try {
    return ok(runSchema.parse(JSON.parse(text.value)));
  } catch {
    return fail(DAMAGED);
  }
}

export function readLink(fragment: string): Result<Shared> {
  const current = migrated(FORMATS.link, Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, ''))));
  if (!current.ok) return current;
  const fields = new URLSearchParams(current.value as Record<string, string>);
  const kind = KINDS.find((known) => known === fields.get('kind'));
  if (fields.get('v') !== VERSION || !kind) return fail(DAMAGED);
  const text = unpack(fields.get('data'), fields.get('sum'));
  if (!text.ok) return text;
  const run = readRun(fields);
  if (!run.ok) return run;
  const name = fields.get('name')?.slice(0, LONGEST_NAME) || 'Shared';
  return ok({ kind, name, text: text.value, ...(run.value && { run: run.value }) });
}
