import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../contract/limits.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { decodeBytes } from './bytes.ts';
import { FORMATS, migrated, newestVersion } from './versions.ts';

const VERSION = newestVersion(FORMATS.link);
const KINDS = ['world', 'lesson', 'fork-study'] as const;
const LONGEST_NAME = 200;
const DAMAGED = 'It is cut off or damaged. Ask for the whole link again, or for the file.';

export interface Shared {
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly text: string;
}

/** A changed character can unpack to another valid world, so the link carries a short hash of its data. */
function sumOf(data: string): string {
  return bytesToHex(sha256(strToU8(data))).slice(0, 8);
}

/** The fields of an address's fragment that carry a document. The sum comes last, so a link never ends in punctuation. */
export function writeLink({ kind, name, text }: Shared): string {
  const packed = gzipSync(strToU8(text), { level: 9, mtime: 0 });
  const data = btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URLSearchParams({
    v: VERSION,
    kind,
    name: name.slice(0, LONGEST_NAME),
    data,
    sum: sumOf(data),
  }).toString();
}

export function readLink(fragment: string): Result<Shared> {
  const current = migrated(FORMATS.link, Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, ''))));
  if (!current.ok) return current;
  const fields = new URLSearchParams(current.value as Record<string, string>);
  const kind = KINDS.find((known) => known === fields.get('kind'));
  const data = fields.get('data') ?? '';
  const isBase64 = /^[\w-]+$/.test(data) && data.length % 4 !== 1;
  // Whatever follows the sum is the sentence in which the link stood.
  if (fields.get('v') !== VERSION || !kind || !isBase64 || !fields.get('sum')?.startsWith(sumOf(data)))
    return fail(DAMAGED);
  const text = decodeBytes(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true), LIMITS.documentBytes);
  return text.ok ? ok({ kind, name: fields.get('name')?.slice(0, LONGEST_NAME) || 'Shared', text: text.value }) : text;
}
