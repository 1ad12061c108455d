import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const encoder = new TextEncoder();

/** Allocating the bytes of a short text costs more than hashing them. UTF-8 takes at most three for a code unit. */
const scratch = new Uint8Array(1 << 16);

function utf8(text: string): Uint8Array {
  if (3 * text.length > scratch.length) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

/** What `#sha256` is in any engine but Node, which has `packaging/node-sha256.ts`. */
export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8(text)));
}
