import canonicalize from 'canonicalize';
import { sha256Hex } from '#sha256';

export function hashText(text: string): string {
  return sha256Hex(text);
}

/** JSON with sorted keys (RFC 8785). */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? 'null';
}

/** SHA-256 of canonical JSON, so key order does not matter. */
export function hashJson(value: unknown): string {
  return hashText(canonicalJson(value));
}
