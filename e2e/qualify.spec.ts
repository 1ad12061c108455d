import { commit, downloaded, expect, goToScreen, openBundled, openStudio, openText, test } from './fixtures.ts';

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

const SHORT_OF_TIME = JSON.stringify({
  schema_version: 'chemworld-studio-world-1',
  composition_id: 'short-of-time',
  components: [{ kind: 'reaction' }, { kind: 'thermal' }, { kind: 'observation' }],
  task: { resources: { time_s: 600 } },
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
});

test('a report belongs to its world, outlives a reload, and says what to change', async ({ page }) => {
  await openStudio(page);
  await goToScreen(page, 'Qualify');
  await page.getByRole('button', { name: 'Qualify my world' }).click();
  await expect(page.getByText('2 of 6 rows fail')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('region', { name: 'Report' })).toContainText('weak on purpose');
  await expect(page.getByRole('region', { name: 'Cases' })).toContainText('Raise pressure_rating_Pa of thermal');

  await openText(page, SHORT_OF_TIME);
  await goToScreen(page, 'Qualify');
  await expect(page.getByRole('button', { name: 'Export JSON' })).toBeHidden();
  await page.getByRole('button', { name: 'Qualify my world' }).click();
  await expect(page.getByText('All 5 rows pass, with 1 warning')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('region', { name: 'Report' })).toContainText('task.resources.time_s');
  await page.getByRole('button', { name: 'Boundary recipes' }).click();
  const longHeat = page.getByRole('listitem').filter({ hasText: 'heat.duration_s = 3600' });
  await expect(longHeat.getByRole('img')).toHaveAccessibleName('Passed, with a warning');

  await page.reload();
  await expect(longHeat).toBeVisible();
  await openBundled(page, 'first-reaction');
  await goToScreen(page, 'Qualify');
  await expect(page.getByText('2 of 6 rows fail')).toBeVisible();

  await goToScreen(page, 'Design');
  await commit(page.getByRole('textbox', { name: 'Budget' }), '30');
  await goToScreen(page, 'Qualify');
  await expect(page.getByText('The open world has changed since')).toBeVisible();
  const outdated = await downloaded(page, () => page.getByRole('button', { name: 'Export JSON' }).click());
  expect(JSON.parse(outdated.text).out_of_date).toContain('has changed since');

  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('button', { name: 'Saved protocols' }).click();
  await expect(page.getByRole('tab', { name: 'Cases' })).toHaveAttribute('aria-selected', 'true');

  await page.setViewportSize({ width: 1366, height: 768 });
  await goToScreen(page, 'Design');
  await page.getByRole('main').locator('.react-flow__node').getByText('Observation', { exact: true }).click();
  await page.getByRole('button', { name: 'Delete Observation' }).click();
  await goToScreen(page, 'Qualify');
  await expect(page.getByText('This world does not compile yet')).toBeVisible();
  await expect(page.getByRole('button', { name: /Export JSON|Run again/ })).toHaveCount(0);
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
