import { expect, test } from 'vitest';
import { BUNDLED_WORLDS } from './bundled.ts';
import { forStudents } from './student-copy.ts';
import { readWorld } from './world.ts';

test.each(BUNDLED_WORLDS)('a student’s copy of $id is the same world, with no protocol and no comment', ({ text }) => {
  const copy = forStudents(
    text.startsWith('{') ? text.replace('{', '{ // best at 368 K\n') : `# best at 368 K\n${text}`,
  ).value;
  const [whole, given] = [text, copy].map((one) => readWorld(one).value);
  expect(whole.protocols).not.toEqual({});
  expect(copy).not.toMatch(/"operation"|best at/);
  expect([given.worldId, given.contractId, given.protocols]).toEqual([whole.worldId, whole.contractId, {}]);
});

test('a text that cannot be read gives no copy', () => {
  expect(forStudents('{"protocols": {').reason).toMatch(/must be mended first/);
});
