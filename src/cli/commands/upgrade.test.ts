import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing.ts';

const { folder, file, chemworld } = scratch();
const TEXT = `# mine\n${readFileSync('src/formats/fixtures/upgrade/dimer.yaml', 'utf8')}`;
const old = file('old.yaml', TEXT);
const written = (name) => readFileSync(join(folder, name), 'utf8');

test('writes world 2 with its comments, and lists what changes', () => {
  const { stdout } = chemworld(['upgrade', old, '--out', 'new.yaml', '--json']);
  expect(JSON.parse(stdout).changes).toContain('Yield and selectivity follow the stoichiometry.');
  expect(written('new.yaml')).toMatch(/^# mine\nschema_version: chemworld-studio-world-2\n/);
});

test('writes JSON into a file that is named so, and says that comments are lost', () => {
  expect(chemworld(['upgrade', old, '--out', 'new.json']).stderr).toMatch(/comments/);
  expect(JSON.parse(written('new.json')).laws.substances.P.role).toBe('product');
});

test('does not write over its input', () => {
  expect(chemworld(['upgrade', old, '--out', old]).status).toBe(2);
  expect(written('old.yaml')).toBe(TEXT);
});
