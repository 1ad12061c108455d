import type { Page } from '@playwright/test';
import {
  expectOpenWorld,
  expectRunShown,
  openBlankPageOfSite,
  refuseWrites,
  saveState,
  secondTab,
  worldNamed,
} from './app-steps.ts';
import { commit, expect, openLibrary, openStudio, openText, test } from './fixtures.ts';

/** A page of the same site holds the database at a version, and does not let go when it is asked to. */
async function holdDatabase(page: Page, version: number) {
  await openBlankPageOfSite(page);
  await page.evaluate(
    ([version, text]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('chemworld-studio', version);
        request.onupgradeneeded = () => {
          const world = { id: 'a', name: 'earlier', text, revision: 'r', writer: 'w', savedAt: 1 };
          request.result.createObjectStore('worlds', { keyPath: 'id' }).put(world);
          request.result.createObjectStore('runs', { keyPath: 'id' });
          for (const name of ['chunks', 'values']) request.result.createObjectStore(name);
        };
        request.onsuccess = () => {
          window.held = request.result;
          resolve(null);
        };
      }),
    [version, worldNamed('earlier')],
  );
}

test('an upgrade that another tab blocks says so, goes on when that closes, and opens once', async ({ page }) => {
  const earlier = await page.context().newPage();
  await holdDatabase(earlier, 1);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.opens = 0;
    IDBFactory.prototype.open = function (...args) {
      window.opens++;
      return open.apply(this, args);
    };
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Waiting for another tab');
  await earlier.close();
  await expectRunShown(page);
  await expect(page.getByRole('alert')).toBeHidden();
  await (await openLibrary(page, 'My worlds')).getByRole('button', { name: 'earlier', exact: true }).click();
  await expectOpenWorld(page, 'earlier');
  expect(await page.evaluate('window.opens')).toBe(1);
});

test('storage of a later version is refused in words, and is left as it is', async ({ page }) => {
  const later = await page.context().newPage();
  await holdDatabase(later, 99);
  await openStudio(page);
  await expect(page.getByRole('alert')).toContainText('written by a later version of the studio');
  await openText(page, worldNamed('new'));
  await expect(saveState(page)).toHaveText('Not saved');
  const names = await later.evaluate(
    () =>
      new Promise((resolve) => {
        const request = window.held.transaction('worlds').objectStore('worlds').getAll();
        request.onsuccess = () => resolve(request.result.map(({ name }) => name));
      }),
  );
  expect(names).toEqual(['earlier']);
});

test('an open tab lets a later version upgrade the storage, and then says why it cannot save', async ({ page }) => {
  await openStudio(page);
  const later = await page.context().newPage();
  await openBlankPageOfSite(later);
  await later.evaluate(
    () => new Promise((resolve) => indexedDB.open('chemworld-studio', 99).addEventListener('success', resolve)),
  );
  await openText(page, worldNamed('new'));
  await expect(page.getByRole('alert')).toContainText('written by a later version of the studio');
});

test('a change made while storage was blocked is offered beside the stored one, and full storage says what fills it', async ({
  page,
}) => {
  await openStudio(page);
  await commit(page.getByLabel('Seed'), '5');
  await expect((await secondTab(page)).getByLabel('Seed')).toHaveValue('5');
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (window.unblocked) return open.apply(this, args);
      throw new DOMException('refused', 'SecurityError');
    };
  });
  await page.reload();
  await commit(page.getByLabel('Seed'), '7');
  await page.evaluate('window.unblocked = true');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByLabel('Seed')).toHaveValue('5');
  await page.getByRole('button', { name: 'Use my changes' }).click();
  await expect(page.getByLabel('Seed')).toHaveValue('7');
  await expect(page.getByRole('alert')).toBeHidden();

  await refuseWrites(page);
  await commit(page.getByLabel('Seed'), '8');
  await expect(page.getByRole('alert')).toContainText(/Keep this tab open.*Taking the room: results of bundled worlds/);
});
