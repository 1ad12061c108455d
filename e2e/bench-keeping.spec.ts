// A run is kept over tabs and visits, and handed on as it is.
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expectOpenWorld, secondTab, timeline } from './app-steps.ts';
import { button, fromMenu, protocol, rows } from './bench-steps.ts';
import { commit, downloaded, expect, goToScreen, openBundled, openLibrary, openStudio, test } from './fixtures.ts';

const seed = (page: Page) => page.getByRole('textbox', { name: 'Seed' });

async function linkTo(page: Page, student: boolean) {
  await page.getByRole('banner').getByRole('button', { name: 'Share' }).click();
  await page.getByRole('switch', { name: /Student link/ }).setChecked(student);
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(student ? /student=1.*data=/ : /data=/);
  const link = await field.inputValue();
  await page.keyboard.press('Escape');
  return link;
}

test('two tabs work on one run, which outlasts both, and a protocol remembers its seed', async ({ page, context }) => {
  await openStudio(page);
  const other = await secondTab(page);
  await button(page, 'Start an empty run').click();
  for (let click = 0; click < 3; click++) await button(page, 'Submit').click();
  await commit(seed(other), '7');
  await expect(rows(other)).toHaveCount(3);
  await expect(seed(page)).toHaveValue('7');
  await Promise.all([page.close(), other.close()]);

  const later = await context.newPage();
  await openStudio(later);
  await expect(rows(later)).toHaveCount(3);
  await button(later, 'Save into the world').click();
  await expect(later.getByRole('dialog')).toContainText('The seed is not saved in the file');
  await later.getByLabel('Protocol name').fill('mine');
  await button(later, 'Save').click();
  await protocol(later).selectOption('protocol:guided');
  await commit(seed(later), '0');
  await later.reload();
  await protocol(later).selectOption('protocol:mine');
  await expect(seed(later)).toHaveValue('7');

  await protocol(later).selectOption('protocol:guided');
  await commit(seed(later), '0');
  const library = await openLibrary(later, 'My worlds');
  await button(later, 'Actions for first-reaction').click();
  await later.getByRole('menuitem', { name: 'Duplicate' }).click();
  await library.getByRole('button', { name: /^first-reaction copy/ }).click();
  await expectOpenWorld(later, 'first-reaction copy');
  await expect(seed(later)).toHaveValue('0');
  await protocol(later).selectOption('protocol:mine');
  await expect(seed(later)).toHaveValue('7');
});

test('opening the open world again leaves the run and its undo alone', async ({ page }) => {
  await openStudio(page, 'step=5');
  await expect(page.getByRole('region', { name: 'Bench' })).toContainText('Rearrange an allyl ether');
  await commit(seed(page), '7');
  await button(page, 'Delete step').click();
  await openBundled(page, 'first-reaction');
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '12');
  await expect(seed(page)).toHaveValue('7');
  await button(page, 'Undo the last change to the run').click();
  await expect(protocol(page)).toHaveValue('protocol:guided');
});

test('a link shows that step of that run, and a student’s link holds no protocol', async ({ page, browser }) => {
  await openStudio(page);
  await protocol(page).selectOption('protocol:overheated');
  await commit(seed(page), '7');
  await rows(page).nth(5).click();
  const reader = await browser.newPage();
  await reader.goto(await linkTo(page, false));
  await expect(timeline(reader)).toHaveAttribute('aria-valuetext', /^Step 6, quench/);
  await expect(protocol(reader)).toHaveValue('protocol:overheated');
  await expect(seed(reader)).toHaveValue('7');

  await button(page, 'Delete step').click();
  await reader.goto(await linkTo(page, false));
  await expect(timeline(reader)).toHaveAttribute('aria-valuetext', /^Step 6, terminate/);

  const link = await linkTo(page, true);
  const fields = new URLSearchParams(link.split('#')[1]);
  expect(fields.has('run')).toBe(false);
  expect(Object.keys(JSON.parse(gunzipSync(Buffer.from(fields.get('data'), 'base64url'))))).not.toContain('protocols');
  await reader.goto(link);
  await expect(timeline(reader)).toHaveAttribute('aria-valuemax', '0');
  await reader.close();

  await page.goto('about:blank');
  await openStudio(page);
  await openBundled(page, 'reaction-to-purification');
  await page.goto('./#screen=run&student=1');
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '0');
  await expect(protocol(page)).not.toContainText('reference');
});

test('a student’s world and run come back in the student view, and not at the plain address', async ({
  page,
  browser,
}) => {
  const lecturer = await browser.newPage();
  await lecturer.goto(test.info().project.use.baseURL);
  await openBundled(lecturer, 'reaction-to-purification');
  const link = await linkTo(lecturer, true);
  await lecturer.close();

  async function expectHerWork(tab: Page) {
    await expect(tab).toHaveTitle(/^reaction-to-purification/);
    await expect(tab.getByRole('complementary', { name: 'Student view' })).toBeVisible();
    await expect(rows(tab)).toHaveCount(1);
  }
  await page.goto(link);
  await button(page, 'Submit').click();
  await expectHerWork(page);
  await expectOpenWorld(await secondTab(page), 'first-reaction');
  await page.reload();
  await expectHerWork(page);
  await expectHerWork(await secondTab(page, 'screen=run&student=1'));
  await openStudio(page);
  await expectOpenWorld(page, 'first-reaction');
});

test('an agent’s run is the same file from Run as from Agents, until it is changed', async ({ page }) => {
  await openStudio(page);
  await goToScreen(page, 'Agents');
  await button(page, 'Open a campaign').click();
  await button(page, 'Finish').click();
  const own = await downloaded(page, () => button(page, 'Save the trajectory').click());
  await button(page, 'Open on Run').click();
  const again = await downloaded(page, () => fromMenu(page, 'Download the trajectory'));
  expect([again.name, again.text === own.text]).toEqual([own.name, true]);

  await protocol(page).selectOption('outline');
  const changed = await downloaded(page, () => fromMenu(page, 'Download the trajectory'));
  expect(changed.name).not.toContain('bayesian');
  expect(JSON.parse(changed.text.split('\n')[0]).agent).toBeNull();

  await page.getByRole('button', { name: /^Back to reaction/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Showing your changes to')).toBeVisible();
  await page.getByRole('button', { name: /^Back to reaction/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard the changes' }).click();
  await expect(page.getByText('Showing your changes to')).toBeHidden();
});
