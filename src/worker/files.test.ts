import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { publicTrajectoryText } from '../formats/trajectory.ts';
import { readWorld } from '../formats/world.ts';
import { runActions } from '../study/run.ts';
import { files } from './files.ts';

const [{ text: WORLD, id }] = BUNDLED_WORLDS;
const identify = (content) => files.identify(new Blob([content]));

test('a world is known gzipped or not', async () => {
  for (const content of [WORLD, gzipSync(WORLD)])
    expect(await identify(content)).toEqual({ ok: true, kind: 'world', text: WORLD, title: id, child: false });
});

test('a trajectory past the limit for documents is known by its first line', async () => {
  const text = `{"schema_version":"chemworld-studio-trajectory-1"}\n${'{"step":1}\n'.repeat(2e6)}`;
  for (const content of [text, gzipSync(text)]) expect(await identify(content)).toMatchObject({ kind: 'trajectory' });
});

test.each([
  [' \n', /empty/],
  ['{"a": 1}', /not a world, a trajectory/],
  ['{"components": [],\n"components": []}', /Line 2.*components/],
  ['{"schema_version": "chemworld-studio-world-99"}', /newer format version/],
  ['[1,2,3]', /holds no action/],
  ['[]', /holds no action/],
  ['steps:\n  - run: npm test\n', /holds no action/],
  ['{"steps": 3}', /must be a list of actions/],
  ['{"openapi":"3.0.0","paths":{},"components":{"schemas":{}}}', /not a world, a trajectory/],
  ['{"bomFormat":"CycloneDX","components":[{"type":"library","name":"zod"}]}', /not a world, a trajectory/],
  ['{"schema_version": "chemworld-studio-qualification-1", "steps": []}', /is a qualification report/],
])('%j is refused with its cause', async (text, cause) => {
  expect((await identify(text)).reason).toMatch(cause);
});

test('an export of commented text is plain JSON with the same identity', () => {
  const json = files.studioJson(`// mine\n${WORLD}`).value;
  expect(JSON.parse(json)).toEqual(JSON.parse(WORLD));
  expect(readWorld(json).value.worldId).toBe(readWorld(WORLD).value.worldId);
});

test("the studio's exports that it does not open are named for what they are", async () => {
  const run = runActions(readWorld(WORLD).value, [{ operation: 'quench' }]);
  const publicExport = await identify(publicTrajectoryText(run));
  expect(publicExport).toEqual({ ok: false, reason: expect.stringMatching(/^This is a public export/) });
  expect((await identify(files.contractJson(WORLD).value)).reason).toMatch(/^This is a public contract/);
});

test.each([
  ['[7, {"operation": "quench"}]', 'actions'],
  ['components:\n  - kind: phase\n', 'world'],
  ['{"composition_id": "half done", "components": null}', 'world'],
])('%j opens as %s', async (text, kind) => {
  expect(await identify(text)).toMatchObject({ ok: true, kind });
});

test.each([
  [WORLD.slice(0, -9), true],
  ['components:\n - kind: [phase', true],
  ['{"schema_version": "chemworld-studio-fork-1", "world": {"components": [', false],
  ['{"level": "info"}\n{"level": "warn"}', false],
])('broken text is offered for mending only if it is a world (%#)', async (text, mendable) => {
  const found = await identify(text);
  expect([found.ok, 'text' in found]).toEqual([false, mendable]);
});

test('a new title keeps the comments and the identity of the world, and a file opens under it', async () => {
  const { value } = files.withTitle(`// mine\n${WORLD}`, 'Week 3: "hot"');
  expect(value).toMatch(/^\/\/ mine/);
  expect((await identify(value)).title).toBe('Week 3: "hot"');
  expect(readWorld(value).value.worldId).toBe(readWorld(WORLD).value.worldId);
});

test('a file takes the name that the library shows, but a fork child keeps its parent’s contract', async () => {
  expect((await identify(files.named(WORLD, `${id} 2`))).title).toBe(`${id} 2`);
  const lineage = [{ parent: 'p', path: 'thermal.UA_W_K', from: 1, to: 2 }];
  const child = JSON.stringify({ ...readWorld(WORLD).value.document, lineage });
  expect(await identify(child)).toMatchObject({ title: id, child: true });
  for (const [text, name] of [
    [child, 'child'],
    [WORLD, id],
    [WORLD, ' '],
    ['{ broken', 'name'],
  ])
    expect(files.named(text, name)).toBe(text);
});
