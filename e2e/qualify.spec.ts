import { downloaded, expect, goToScreen, openBundled, openStudio, openText, test } from './fixtures.ts';

const WEAK_VESSEL = JSON.stringify({
  schema_version: 'chemworld-studio-world-1',
  composition_id: 'weak-vessel',
  components: [
    { kind: 'reaction' },
    { kind: 'thermal', parameters: { temperature_range_K: [300, 430], temperature_rating_K: 390 } },
    { kind: 'observation' },
  ],
  task: {},
});

test('an author finds where a world fails, and opens a failure on the timeline', async ({ page }) => {
  await openText(page, WEAK_VESSEL);
  await goToScreen(page, 'Design');
  await page.getByRole('button', { name: 'Qualify my world' }).click();
  await expect(page.getByText('2 of 5 rows fail')).toBeVisible({ timeout: 60_000 });
  const ranges = page.getByRole('region', { name: 'Parameter ranges' });
  await expect(ranges).toContainText(/Where heat\.target_temperature_K is (3[89]|40)[\d.]+ K or more/);

  const exported = await downloaded(page, () => page.getByRole('button', { name: 'Export JSON' }).click());
  expect(exported.name).toBe('weak-vessel.qualification.json');
  expect(JSON.parse(exported.text)).toMatchObject({ ok: false, world: 'weak-vessel' });

  await page.getByRole('button', { name: 'Generated compositions' }).click();
  await page
    .getByRole('button', { name: /^Open case-\d+ on the timeline$/ })
    .first()
    .click();
  const run = page.getByRole('main', { name: 'Run' });
  await expect(run.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-valuetext',
    /heat.*rolled back|rolled back.*heat/i,
  );

  await goToScreen(page, 'Qualify');
  await expect(page.getByText('2 of 5 rows fail')).toBeVisible();
  await openBundled(page, 'equilibrium-characterization');
  await goToScreen(page, 'Qualify');
  await expect(page.getByText('The open world has changed since')).toBeVisible();
  await page.getByRole('button', { name: 'Run again' }).click();
  await expect(page.getByText('All 6 rows pass')).toBeVisible({ timeout: 60_000 });
});

test('the census can be cancelled, and then passes in the browser', async ({ page }) => {
  test.setTimeout(360_000);
  await openStudio(page);
  await goToScreen(page, 'Qualify');
  await page.getByRole('radio', { name: "The paper's census" }).click();
  await page.getByRole('button', { name: 'Run the census' }).click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /[1-9]/, { timeout: 60_000 });
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();

  await page.getByRole('button', { name: 'Run the census' }).click();
  await expect(page.getByText('All 17 rows pass')).toBeVisible({ timeout: 300_000 });
  await expect(page.getByRole('row', { name: 'Complete reference recipes' })).toContainText('1,786 / 1,786');
  const exported = await downloaded(page, () => page.getByRole('button', { name: 'Export JSON' }).click());
  expect(JSON.parse(exported.text).rows).toHaveLength(17);
});
