// A kind asks for a capability or declares one. Tests and oracles, which put worlds together, may name any kind.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KINDS } from './registry.ts';

const KERNEL = 'src/kernel';
const folderOf = ({ name }) => name.replaceAll('_', '-');

function sourcesIn(folder) {
  return readdirSync(`${KERNEL}/${folder}`, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/(\.test|oracles)\.ts$/.test(file))
    .map((file) => [`${folder}/${file}`, readFileSync(`${KERNEL}/${folder}/${file}`, 'utf8')]);
}

const FOLDERS = readdirSync(`${KERNEL}/components`).filter((name) => !name.includes('.'));
const SOURCES = [...FOLDERS.map((name) => `components/${name}`), 'model'].flatMap(sourcesIn);
const isIn = (file, folder) => file.startsWith(`components/${folder}/`);

test('every kind has a folder of its name', () => {
  expect(FOLDERS).toEqual(expect.arrayContaining(KINDS.map(folderOf)));
});

test("no kind imports from another's folder or from the registry", () => {
  const imports = SOURCES.filter(([file]) => file.startsWith('components/')).flatMap(([file, text]) =>
    [...text.matchAll(/from '\.\.\/([\w-]+)/g)].map(([, folder]) => ({ file, folder })),
  );
  expect(imports.filter(({ folder }) => folder === 'shared')).not.toEqual([]);
  expect(imports.filter(({ folder }) => folder !== 'shared')).toEqual([]);
});

test.each(KINDS)('only its own folder names $name', (kind) => {
  const naming = SOURCES.filter(([, text]) => new RegExp(`'${kind.name}['.]`).test(text)).map(([file]) => file);
  expect(naming).not.toEqual([]);
  expect(naming.filter((file) => !isIn(file, folderOf(kind)))).toEqual([]);
});
