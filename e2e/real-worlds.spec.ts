// The screens beside Design and Run, on worlds with real substances.
import { readFileSync } from 'node:fs';
import { commit, expect, goToScreen, openText, test } from './fixtures.ts';

const pathOf = (name: string) => `src/cli/fixtures/cases/${name}.yaml`;
const open = (page, name: string) => openText(page, readFileSync(pathOf(name), 'utf8'), `${name}.yaml`);

async function fork(page, path: string, value: string) {
  await goToScreen(page, 'Fork');
  await page.getByRole('searchbox', { name: 'Search laws' }).fill(path);
  await page.getByRole('button', { name: path, exact: true }).click();
  await commit(page.getByLabel('Child value'), value);
}

test('a bottle that is weaker than its label is forked, and its world played and qualified', async ({ page }) => {
  await open(page, 'titration');
  await fork(page, 'shelf.lye.strength', '0.8');
  await expect(page.getByLabel('Observed channel')).toHaveValue('pH');

  await goToScreen(page, 'Agents');
  await page.getByRole('main').getByRole('button', { name: 'Finish', exact: true }).click();
  await expect(page.getByText(/^Finished: /)).toBeVisible();

  await goToScreen(page, 'Design');
  await page.getByRole('button', { name: 'Qualify my world' }).click();
  await expect(page.getByText('All 6 rows pass')).toBeVisible({ timeout: 60_000 });
});

test('Fork names the vessel in which two plants part', async ({ page }) => {
  await open(page, 'recycle-loop');
  await fork(page, 'vessels.reactor.thermal.UA_W_K', '0.5');
  await expect(page.getByText('first differs in reactor')).toBeVisible();
});
