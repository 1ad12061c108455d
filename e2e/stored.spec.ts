// What a browser holds from the release with storage version 1. Later releases must open it as it is.
import { readFileSync } from 'node:fs';
import { expect, exported, openLibrary, openStudio, test } from './fixtures.ts';

const STORED = JSON.parse(readFileSync('e2e/fixtures/storage-v1.json', 'utf8'));

test.use({
  storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...STORED }] }),
});

test('version 1 storage opens with its world, its unsaved run and its saved run', async ({ page }) => {
  await openStudio(page);
  await expect(page.getByRole('list', { name: 'Steps' }).getByRole('button')).toHaveText([
    /solvent/,
    /reagent/,
    /catalyst/,
    /Quench/,
  ]);
  const [{ value: world }] = STORED.indexedDB[0].stores.find(({ name }) => name === 'worlds').records;
  expect((await exported(page, 'Studio JSON')).text).toBe(world.text);
  await (await openLibrary(page, 'My runs'))
    .getByRole('button', { name: 'kept-world short seed 0', exact: true })
    .click();
  await expect(page.getByRole('main', { name: 'Replay' }).getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-valuemax',
    '3',
  );
});
