import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBytes } from './bytes.ts';
import { readLines } from './trajectory-lines.ts';

const LINES = ['{"amount_mol":0.01}', '{"volume_L":0.02}', '{"duration_s":300}'];
// Stored blocks hold the text as it is, so a changed digit still unpacks.
const packed = Buffer.concat(LINES.map((line) => gzipSync(`${line}\n`, { level: 0 })));

function inPieces(bytes, size) {
  const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
  return readLines({ size: bytes.length, stream: () => ReadableStream.from(pieces) });
}

test.each(['0.01', '0.02', '300'])(
  'gzip in which %s has changed is refused, in whatever pieces it comes',
  async (number) => {
    const damaged = Buffer.from(packed);
    damaged.write('7', damaged.indexOf(number));
    expect(decodeBytes(damaged, 1000).reason).toMatch(/damaged/);
    for (const size of [1, 7, 1000]) expect((await inPieces(damaged, size)).reason).toMatch(/damaged/);
  },
);

test('gzip that is cut at any byte is not taken for damaged, and gives nothing that it does not hold', async () => {
  const first = gzipSync(`${LINES[0]}\n`, { level: 0 }).length;
  for (let cut = first; cut <= packed.length; cut++) {
    const { value } = await inPieces(packed.subarray(0, cut), 5);
    expect(LINES.join('\n').startsWith(value.map(({ text }) => text).join('\n'))).toBe(true);
  }
  expect(decodeBytes(packed.subarray(0, -1), 1000).reason).toMatch(/cut off/);
});

test('members of any size and level that zlib writes pass', () => {
  const member = fc.record({ text: fc.string({ unit: 'grapheme' }), times: fc.nat(3000), level: fc.nat(9) });
  const property = fc.property(fc.array(member, { minLength: 1, maxLength: 4 }), (members) => {
    const texts = members.map(({ text, times }) => `x${text}`.repeat(times));
    const bytes = Buffer.concat(texts.map((text, i) => gzipSync(text, { level: members[i].level })));
    expect(decodeBytes(bytes, 1e8).value === texts.join('')).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
