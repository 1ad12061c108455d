import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { readWorld } from '../formats/world.ts';
import { files } from './files.ts';

const [{ text: WORLD, id }] = BUNDLED_WORLDS;
const identify = (content) => files.identify(new Blob([content]));

test('a world is known gzipped or not', async () => {
  for (const content of [WORLD, gzipSync(WORLD)])
    expect(await identify(content)).toEqual({ ok: true, kind: 'world', text: WORLD, title: id });
});

test('a trajectory past the limit for documents is known by its first line', async () => {
  const text = `{"schema_version":"chemworld-studio-trajectory-1"}\n${'{"step":1}\n'.repeat(2e6)}`;
  for (const content of [text, gzipSync(text)]) expect(await identify(content)).toMatchObject({ kind: 'trajectory' });
});

test.each([
  [' \n', /empty/],
  ['{"a": 1}', /not a world, a trajectory/],
  ['{"components": [],\n"components": []}', /Line 2.*components/],
  ['{"schema_version": "chemworld-studio-world-2"}', /newer format version/],
])('%j is refused with its cause', async (text, cause) => {
  expect((await identify(text)).reason).toMatch(cause);
});

test('an export of commented text is plain JSON with the same identity', () => {
  const json = files.studioJson(`// mine\n${WORLD}`).value;
  expect(JSON.parse(json)).toEqual(JSON.parse(WORLD));
  expect(readWorld(json).value.worldId).toBe(readWorld(WORLD).value.worldId);
});
