import type { Page } from '@playwright/test';
import { expectOpenWorld, notifications, refuseWrites, saveState, secondTab, worldNamed } from './app-steps.ts';
import { addNode, node, replaceText } from './design-steps.ts';
import {
  commit,
  downloaded,
  expect,
  exported,
  goToScreen,
  openLibrary,
  openStudio,
  openText,
  test,
} from './fixtures.ts';

async function act(page: Page, name: string, action: string) {
  await page.getByRole('button', { name: `Actions for ${name}`, exact: true }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('the gallery shows graphs, is searched, and opens a world', async ({ page }) => {
  const library = await openLibrary(page, 'Gallery');
  await library.getByRole('searchbox').fill('extract crystallize');
  await expect(library.getByRole('button', { name: 'first-reaction' })).toBeHidden();
  const card = library.getByRole('listitem').filter({ hasText: 'react-extract-crystallize' });
  await expect(card.getByRole('img', { name: /World graph: .*Separation, Crystallization/ })).toBeVisible();
  await card.click();
  await expectOpenWorld(page, 'react-extract-crystallize');
  await page.reload();
  await expectOpenWorld(page, 'react-extract-crystallize');
  await expect(saveState(page)).toHaveText('Bundled');
});

test('a world is renamed, duplicated, deleted and brought back', async ({ page }) => {
  await openText(page, worldNamed('mine'));
  const library = await openLibrary(page, 'My worlds');
  await act(page, 'mine', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Über 反応');
  await page.keyboard.press('Enter');
  await act(page, 'Über 反応', 'Duplicate');
  await expect(library.getByRole('listitem')).toHaveCount(2);
  await act(page, 'Über 反応', 'Delete');
  await expect(library.getByRole('listitem')).toHaveText([/Über 反応 copy/]);
  await notifications(page).getByRole('button', { name: 'Undo' }).click();
  await expect(library.getByRole('listitem')).toHaveCount(2);
  await page.reload();
  await expectOpenWorld(page, 'Über 反応');
  expect((await exported(page, 'Studio JSON')).text).toBe(worldNamed('Über 反応'));

  await goToScreen(page, 'Design');
  await replaceText(page, worldNamed('Week 3'));
  await expectOpenWorld(page, 'Week 3');
  await page.getByRole('button', { name: 'Undo world edit' }).click();
  await expectOpenWorld(page, 'Über 反応');
});

test('every deleted world can be undone or restored from the bin, and is erased only when asked', async ({ page }) => {
  for (const [index, name] of ['twin', 'twin', 'a', 'b', 'c'].entries()) {
    await openText(page, worldNamed(name, { task: { budget: 20 + index } }));
    const library = await openLibrary(page, 'My worlds');
    await act(page, name, 'Delete');
    await expect(library).toContainText('No worlds here');
    if (index === 1) await expect(notifications(page).getByRole('button', { name: 'Undo' })).toHaveCount(2);
    await page.keyboard.press('Escape');
  }
  await page.reload();
  const library = await openLibrary(page, 'Bin');
  for (const left of [2, 1]) {
    await expect(library.getByRole('button', { name: 'Restore twin' })).toHaveCount(left);
    await library.getByRole('button', { name: 'Restore twin' }).first().press('Enter');
  }
  await expect(notifications(page)).toContainText('this one is now “twin 2”');
  await library.getByRole('button', { name: 'Erase a' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await library.getByRole('button', { name: 'Empty the bin' }).click();
  await page.getByRole('dialog', { name: 'Erase all 3' }).getByRole('button', { name: 'Erase for good' }).click();
  await expect(library).toContainText('The bin is empty');
  await library.getByRole('tab', { name: 'My worlds' }).click();
  await library.getByRole('button', { name: 'twin 2', exact: true }).click();
  await expectOpenWorld(page, 'twin 2');
  expect(JSON.parse((await exported(page, 'Studio JSON')).text)).toMatchObject({
    composition_id: 'twin 2',
    task: { budget: 20 },
  });
});

test('a delete that full storage refuses says only that, and erasing makes room', async ({ page }) => {
  await openText(page, worldNamed('large'));
  await refuseWrites(page);
  const library = await openLibrary(page, 'My worlds');
  await act(page, 'large', 'Delete');
  await expect(notifications(page)).toHaveText("This browser's storage is full. “large” was not deleted.");
  await expect(library.getByRole('listitem')).toHaveText([/large.*Open now/]);
  await act(page, 'large', 'Erase');
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(library).toContainText('No worlds here');
});

test('reload, undo then reload, and a closed tab lose nothing', async ({ page }) => {
  await openStudio(page, 'screen=design');
  await addNode(page, 'Phase');
  await page.reload();
  await expect(node(page, 'Phase')).toBeVisible();

  await addNode(page, 'Separation');
  await expect(saveState(page)).toHaveText('Saved');
  await page.getByRole('button', { name: 'Undo world edit' }).click();
  await page.reload();
  await expect(node(page, 'Phase')).toBeVisible();
  await expect(node(page, 'Separation')).toBeHidden();

  // From here no write reaches the database, as when a tab closes before its autosave.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => Object.create(IDBRequest.prototype, { addEventListener: { value() {} } });
  });
  await addNode(page, 'Distillation');
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const reopened = await secondTab(page, 'screen=design');
  await expect(node(reopened, 'Distillation')).toBeVisible();
  await expect((await openLibrary(reopened, 'My worlds')).getByRole('listitem')).toHaveCount(1);
});

test('a second tab follows the edits, the name and the deletion of its world', async ({ page }) => {
  await openText(page, worldNamed('ours'));
  await goToScreen(page, 'Design');
  const other = await secondTab(page, 'screen=design');
  await addNode(other, 'Phase');
  await expect(node(page, 'Phase')).toBeVisible();
  await addNode(page, 'Distillation');
  await expect(node(other, 'Distillation')).toBeVisible();

  const library = await openLibrary(other, 'My worlds');
  await act(other, 'ours', 'Rename');
  await other.getByRole('textbox', { name: 'Name' }).fill('theirs');
  await other.keyboard.press('Enter');
  await expectOpenWorld(page, 'theirs');
  await act(other, 'theirs', 'Delete');
  await expect(saveState(page)).toHaveText('Deleted');
  await expect(notifications(page)).toContainText('“theirs” was deleted in another tab');
  await addNode(page, 'Separation');
  await expect(saveState(page)).toHaveText('Saved');
  await expect(library.getByRole('listitem')).toHaveText([/theirs/]);
});

test('a world that is erased in one tab and edited in another comes back with its work', async ({ page }) => {
  await openText(page, worldNamed('twice'));
  await commit(page.getByLabel('Seed'), '7');
  const other = await secondTab(page);
  await openLibrary(other, 'My worlds');
  await act(other, 'twice', 'Delete');
  await other.getByRole('tab', { name: 'Bin' }).click();
  await other
    .getByRole('button', { name: /^Erase/ })
    .first()
    .click();
  await other.getByRole('button', { name: 'Erase for good' }).click();
  await expect(other.getByRole('dialog', { name: 'Library' })).toContainText('The bin is empty');
  await goToScreen(page, 'Design');
  await commit(page.getByLabel('Budget'), '30');
  await expect(saveState(page)).toHaveText('Saved');
  await goToScreen(page, 'Run');
  await page.reload();
  await expect(page.getByLabel('Seed')).toHaveValue('7');
});

test('two tabs that edit one world at once both keep their work', async ({ page }) => {
  await openText(page, worldNamed('ours'));
  await goToScreen(page, 'Design');
  await expect(saveState(page)).toHaveText('Saved');
  const other = await secondTab(page, 'screen=design');
  await refuseWrites(other);
  await addNode(other, 'Distillation');
  await expect(saveState(other)).toHaveText('Not saved');
  await addNode(page, 'Phase');
  await expect(saveState(page)).toHaveText('Saved');
  await other.evaluate('window.mended = true');
  await other.getByRole('button', { name: 'Try again' }).click();
  await expect(notifications(other)).toContainText('Both are kept');

  for (const [tab, name, kept, absent] of [
    [page, 'ours', 'Phase', 'Distillation'],
    [other, 'ours (conflict copy)', 'Distillation', 'Phase'],
  ] as const) {
    await tab.reload();
    await expectOpenWorld(tab, name);
    await expect(node(tab, kept)).toBeVisible();
    await expect(node(tab, absent)).toBeHidden();
  }
});

for (const [cause, owner, method, error] of [
  ['full', 'IDBObjectStore', 'put', 'QuotaExceededError'],
  ['blocked', 'IDBFactory', 'open', 'SecurityError'],
]) {
  test(`${cause} storage is reported with a download, and saving resumes`, async ({ page }) => {
    await page.addInitScript(
      ([owner, method, error]) => {
        const real = window[owner].prototype[method];
        window[owner].prototype[method] = function (...args) {
          if (window.mended) return real.apply(this, args);
          throw new DOMException('refused', error);
        };
      },
      [owner, method, error],
    );
    await openText(page, worldNamed('precious'));
    const alert = page.getByRole('alert').filter({ hasText: `storage is ${cause}` });
    const file = await downloaded(page, () => alert.getByRole('button', { name: 'Download precious' }).click());
    expect(file.text).toBe(worldNamed('precious'));
    await expect(saveState(page)).toHaveText('Not saved');
    await page.evaluate('window.mended = true');
    await alert.getByRole('button', { name: 'Try again' }).click();
    await expect(saveState(page)).toHaveText('Saved');
  });
}

test('a saved run survives a reload, a rename and an undone delete', async ({ page }) => {
  await openStudio(page);
  await page.getByRole('main').getByRole('button', { name: 'This run' }).click();
  await page.getByRole('menuitem', { name: 'Save to the library' }).click();
  await expect(notifications(page)).toContainText('Saved');
  await page.reload();
  const library = await openLibrary(page, 'My runs');
  await library.getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Monday');
  await page.keyboard.press('Enter');
  const before = await downloaded(page, () => act(page, 'Monday', 'Download'));
  expect(before.text).toContain('chemworld-studio-trajectory-1');
  await act(page, 'Monday', 'Delete');
  await expect(library).toContainText('No runs here');
  await notifications(page).getByRole('button', { name: 'Undo' }).click();
  expect(await downloaded(page, () => act(page, 'Monday', 'Download'))).toEqual(before);
  await library.getByRole('button', { name: 'Monday', exact: true }).click();
  await expect(page.getByRole('main', { name: 'Replay' })).toBeVisible();
});

test('messages cover no button, and one goes when its world leaves the bin', async ({ page }) => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  for (const name of names) await openText(page, worldNamed(name));
  const library = await openLibrary(page, 'My worlds');
  await expect(library.getByRole('button', { name: 'e', exact: true })).toBeVisible();
  // The messages stay, however slow the machine.
  await page.evaluate(() => {
    const later = setTimeout;
    Object.assign(window, {
      setTimeout: (run, wait_ms, ...rest) => (wait_ms >= 5000 ? 0 : later(run, wait_ms, ...rest)),
    });
  });
  const undo = notifications(page).getByRole('button', { name: 'Undo' });
  for (const name of names) {
    await act(page, name, 'Delete');
    await expect(notifications(page)).toContainText(`Deleted “${name}”`);
  }
  await library.getByRole('tab', { name: 'Bin' }).click();
  const [dialog, stack, clear, list] = await Promise.all(
    [library, notifications(page), page.locator('.toasts-clear'), page.locator('.toasts-list')].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(dialog.y + dialog.height).toBeLessThanOrEqual(stack.y);
  expect(clear.y + clear.height).toBeLessThanOrEqual(list.y);
  await library.getByRole('button', { name: 'Restore a' }).click();
  await expect(undo).toHaveCount(4);
  await expect(notifications(page)).not.toContainText('Deleted “a”');
});
