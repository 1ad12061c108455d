import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

const encoder = new TextEncoder();

/** Allocating the bytes of a short text costs more than hashing them. UTF-8 takes at most three for a code unit. */
const scratch = new Uint8Array(1 << 16);

export function digest(text: string): Uint8Array {
  if (3 * text.length > scratch.length) return sha256(encoder.encode(text));
  return sha256(scratch.subarray(0, encoder.encodeInto(text, scratch).written));
}

export function hashText(text: string): string {
  return bytesToHex(digest(text));
}

/** JSON with sorted keys (RFC 8785). */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? 'null';
}

/** SHA-256 of canonical JSON, so key order does not matter. */
export function hashJson(value: unknown): string {
  return hashText(canonicalJson(value));
}
