import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

const encoder = new TextEncoder();

export function digest(text: string): Uint8Array {
  return sha256(encoder.encode(text));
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
