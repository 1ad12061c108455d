import { Gunzip } from 'fflate';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';

/** Deflate expands at most about a thousandfold, so a slice of this size cannot overshoot a limit by much. */
const SLICE_BYTES = 16_384;

export function tooLarge(limitBytes: number): Failure {
  return fail(`The content is larger than the limit of ${limitBytes / 1e6} MB.`);
}

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** A file's content piece by piece, unpacked if it is gzipped. */
function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const gzip = isGzip(bytes) ? new Gunzip((piece) => ready.push(piece)) : null;
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    const slice = bytes.subarray(at, at + SLICE_BYTES);
    if (gzip) gzip.push(slice, at + SLICE_BYTES >= bytes.length);
    else ready.push(slice);
    yield* ready.splice(0);
  }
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
    return fail(
      error instanceof TypeError
        ? 'The file is not UTF-8 text. Save it with the UTF-8 encoding.'
        : 'The gzip data is damaged or cut off.',
    );
  }
  return ok(texts.join(''));
}
