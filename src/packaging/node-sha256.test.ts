import { expect, test } from 'vitest';
import { sha256Hex as portable } from '../kernel/numerics/sha256.ts';
import { sha256Hex } from './node-sha256.ts';

test.each([
  ['nothing', ''],
  ['a key', '["noise","",0,"hplc"]0'],
  ['wide characters', 'α-pinene ⇌ 🧪'],
  ['half a surrogate pair', 'a\ud83eb'],
  ['more than the scratch space holds', '€'.repeat(30_000)],
])('Node and the other engines hash %s alike', (_, text) => {
  expect(sha256Hex(text)).toBe(portable(text));
});
