import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { CheckedGunzip } from './checked-gunzip.ts';

/** Deflate expands at most about a thousandfold, so a slice of this size cannot overshoot a limit by much. */
const SLICE_BYTES = 16_384;

export function tooLarge(limitBytes: number): Failure {
  return fail(`The content is larger than the limit of ${limitBytes / 1e6} MB.`);
}

export const DAMAGED_GZIP = 'The gzip data is damaged or cut off.';

/** No text starts with gzip's first byte, and a pipe may give that byte alone. */
export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f;
}

/** A file's content piece by piece, unpacked if it is gzipped. It throws if gzip data is damaged. */
export class Unpacker {
  private gzip: CheckedGunzip | null | undefined;

  *push(bytes: Uint8Array): Generator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      if (this.gzip === undefined) this.gzip = isGzip(bytes) ? new CheckedGunzip() : null;
      const slice = bytes.subarray(at, at + SLICE_BYTES);
      yield* this.gzip?.push(slice) ?? [slice];
    }
  }

  /** False if gzip data was cut off. */
  end(): boolean {
    return this.gzip?.end() ?? true;
  }
}

function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  const unpacker = new Unpacker();
  yield* unpacker.push(bytes);
  if (!unpacker.end()) throw new Error(DAMAGED_GZIP);
}

/** What an error in unpacking or decoding says of the file. */
export function undecodable(error: unknown): Failure {
  return fail(
    error instanceof TypeError ? 'The file is not UTF-8 text. Save it with the UTF-8 encoding.' : DAMAGED_GZIP,
  );
}

/**
 * UTF-8 text from a file's bytes, gzipped or not. The limit holds for the unpacked size.
 * Reading stops early, after the piece of text for which `enough` is true.
 */
export function decodeBytes(
  bytes: Uint8Array,
  limitBytes: number,
  enough?: (piece: string) => boolean,
): Result<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const texts: string[] = [];
  let size = 0;
  try {
    for (const piece of piecesOf(bytes)) {
      size += piece.length;
      if (size > limitBytes) return tooLarge(limitBytes);
      texts.push(decoder.decode(piece, { stream: true }));
      if (enough?.(texts[texts.length - 1])) break;
    }
  } catch (error) {
    return undecodable(error);
  }
  return ok(texts.join(''));
}
