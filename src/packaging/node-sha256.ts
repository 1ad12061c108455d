import { hash } from 'node:crypto';

/** What `#sha256` is under Node, by `imports` in package.json. */
export function sha256Hex(text: string): string {
  return hash('sha256', text);
}
