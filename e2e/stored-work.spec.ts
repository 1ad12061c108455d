// What a browser holds in storage version 2, with work on every screen. Results are shown as they were stored, so a
// change to their shape needs a migration of their store.
import { readFileSync } from 'node:fs';
import { openBlankPageOfSite } from './app-steps.ts';
import { downloaded, expect, goToScreen, openStudio, test } from './fixtures.ts';

/** In the sample, `$blob` and `$number` stand for what JSON cannot hold. */
function restore(text: string) {
  const { localStorage: notes, ...stores } = JSON.parse(text, (_key, value) => {
    if (value?.$blob !== undefined) return new Blob([value.$blob]);
    return value?.$number === undefined ? value : Number(value.$number);
  });
  Object.assign(localStorage, notes);
  const request = indexedDB.open('chemworld-studio', 2);
  request.onupgradeneeded = () => {
    const keyPaths = { worlds: 'id', runs: 'id', chunks: null, values: null, cells: ['scope', 'store', 'path'] };
    for (const [name, keyPath] of Object.entries(keyPaths)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const record of stores[name] ?? []) store.put(record);
    }
  };
  return new Promise((resolve) => request.addEventListener('success', () => resolve(request.result.close())));
}

test('version 2 storage opens with its work on every screen', async ({ page }) => {
  const main = page.getByRole('main');
  const press = (name) => main.getByRole('button', { name }).first().click();
  async function expectExport(name, content) {
    const { text } = await downloaded(page, () => press(name));
    expect(text).toMatch(content);
    expect(text).not.toMatch(/\b(undefined|NaN)\b/);
  }
  await openBlankPageOfSite(page);
  await page.evaluate(restore, readFileSync('e2e/fixtures/storage-v2.json', 'utf8'));

  await openStudio(page);
  await expect(page.getByLabel('Seed')).toHaveValue('7');
  await expect(page.getByRole('list', { name: 'Steps' }).getByRole('button')).toHaveCount(12);

  await goToScreen(page, 'Design');
  await expect(page.getByRole('textbox', { name: 'Budget' })).toHaveValue('30');

  await goToScreen(page, 'Fork');
  await expect(page.getByRole('tab', { name: 'Over seeds' })).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('tabpanel').getByRole('figure').first()).toBeVisible();
  await page.getByRole('tab', { name: 'Over a range' }).click();
  await expect(page.getByLabel('Points')).toHaveValue('3');
  await expect(page.getByRole('figure', { name: /against A/ })).toBeVisible();
  await page.getByRole('tab', { name: 'Rank all laws' }).click();
  await expect(page.getByRole('table', { name: 'Ranking' }).getByRole('row').nth(1)).toContainText(/reaction\..*\d/);

  await goToScreen(page, 'Agents');
  await expect(page.getByRole('row', { name: /^Best score/ }).first()).toContainText(/0\.\d+ ± 0/);
  await expectExport('Runs as CSV', /best_score/);

  await goToScreen(page, 'Qualify');
  await expect(page.getByText('2 of 6 rows fail')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Cases' })).toContainText('Raise pressure_rating_Pa of thermal');
  await expectExport('Export JSON', /"world": "first-reaction"/);

  await goToScreen(page, 'Replay');
  await expect(page.getByRole('table', { name: 'Runs of the class' }).locator('tbody tr')).toHaveText([
    /Ada.*Verified.*1 of 3 right the first time/,
    /Not readable.*empty/,
  ]);
  await expectExport('Export CSV', /,Ada,/);
  await press('ada.jsonl');
  await expect(main).toContainText('Exact replay');

  await goToScreen(page, 'Learn');
  await press('A commit, and what it changes');
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText('You predicted it');
});
