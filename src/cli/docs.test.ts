import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { referencePage } from './reference.ts';
import { BIN, scratch } from './testing.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const prose = readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
  return [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('the reference is what the declarations give', async () => {
  await expect(referencePage()).toMatchFileSnapshot(resolve('docs/reference.md'));
});

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(/^```(\w*) ?(\S*)\n(.*?)^```/gms)].map(([, language, name, body]) => ({
    language,
    name,
    body,
  }));
  const { folder, file } = scratch();

  test('links to files and headings that exist', () => {
    const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  // A block that is fenced with a file name, as ```json world.json, is saved under it for the commands.
  const scripts = blocks.filter(({ language, body }) => language === 'sh' && /\bchemworld /.test(body));
  test.runIf(scripts.length > 0)('has commands that run', () => {
    symlinkSync(resolve('worlds'), join(folder, 'worlds'));
    for (const { name, body } of blocks) if (name) file(name, body);
    for (const { body } of scripts) {
      const script = `set -eo pipefail; chemworld() { "${process.execPath}" "${BIN}" "$@"; }; npx() { "$@"; }\n${body}`;
      const { status, stderr } = spawnSync('bash', ['-c', script], { cwd: folder, encoding: 'utf8', maxBuffer: 1e8 });
      expect(status, `${body}\n${stderr}`).toBe(0);
    }
  });
});
