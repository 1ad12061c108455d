import { valueAt } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { decodeBytes } from '../formats/bytes.ts';
import { printJson } from '../formats/edit-print.ts';
import { type FileKind, fileKindOf, kindOfValue, refusalOfValue } from '../formats/file-kind.ts';
import { readLink, type Shared, writeLink } from '../formats/link.ts';
import { peerWorldOf } from '../formats/peer-world.ts';
import { parseSource } from '../formats/source.ts';
import { readWorld } from '../formats/world.ts';
import type { Graph } from '../kernel/compiler/world.ts';
import { readFile } from './read-file.ts';

export type { Graph, Shared };

type Identified =
  | { readonly ok: true; readonly kind: Exclude<FileKind, 'unknown'>; readonly text: string; readonly title?: string }
  /** `text` is there when only its syntax is at fault, so that it can be mended. */
  | (Failure & { readonly text?: string });

interface PeerComposition {
  readonly text: string;
  readonly dropped: readonly string[];
  readonly refused: readonly string[];
}

const UNKNOWN_KIND = 'It is not a world, a trajectory, a mechanism, a list of actions, a lesson or a fork study.';

/** A trajectory is known by its first line, so the rest of it is not read here. */
async function trajectoryKind(file: Blob): Promise<'trajectory' | 'peer_trajectory' | null> {
  const start = new Uint8Array(await file.slice(0, LIMITS.documentBytes).arrayBuffer());
  const head = decodeBytes(start, 2 * LIMITS.documentBytes, (piece) => piece.trimStart().includes('\n'));
  const kind = head.ok ? fileKindOf(/\S.*/.exec(head.value)?.[0] ?? '') : null;
  return kind === 'trajectory' || kind === 'peer_trajectory' ? kind : null;
}

function identifyText(text: string): Identified {
  if (text.trim() === '') return fail('The file is empty.');
  const source = parseSource(text);
  if (!source.ok) return { ...fail(source.reason), text };
  const kind = kindOfValue(source.value);
  if (kind === 'unknown') return fail(UNKNOWN_KIND);
  const refusal = refusalOfValue(source.value, kind);
  const id = valueAt(source.value, ['composition_id']);
  return refusal ? fail(refusal) : { ok: true, kind, text, title: typeof id === 'string' ? id : undefined };
}

export const files = {
  readLink,
  writeLink,

  async identify(file: Blob): Promise<Identified> {
    const kind = await trajectoryKind(file);
    if (kind) return { ok: true, kind, text: '' };
    const text = await readFile(file, LIMITS.documentBytes);
    return text.ok ? identifyText(text.value) : text;
  },

  /** Plain JSON, which any program reads. Text that already is so stays as it was written. */
  studioJson(text: string): Result<string> {
    const source = parseSource(text);
    if (!source.ok) return fail(source.reason);
    try {
      JSON.parse(text);
      return ok(text);
    } catch {
      return ok(`${printJson(source.value)}\n`);
    }
  },

  contractJson(text: string): Result<string> {
    const world = readWorld(text);
    return world.ok ? ok(`${JSON.stringify(world.value.card, null, 2)}\n`) : world;
  },

  peerComposition(text: string): Result<PeerComposition> {
    const world = readWorld(text);
    return world.ok ? ok(peerWorldOf(world.value)) : world;
  },
};
