// What browsers hold from the release with storage version 1. Later releases must open it as it is.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectOpenWorld, timeline } from './app-steps.ts';
import { downloaded, expect, exported, goToScreen, openBundled, openLibrary, openStudio, test } from './fixtures.ts';

function sample(name: string) {
  const { sessionStorage = [], ...stored } = JSON.parse(readFileSync(`e2e/fixtures/${name}.json`, 'utf8'));
  test.use({
    storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...stored }] }),
  });
  return {
    sessionStorage,
    note: (start) => JSON.parse(stored.localStorage.find(({ name }) => name.includes(`:${start}`)).value),
    records: (store) => stored.indexedDB[0].stores.find(({ name }) => name === store).records,
  };
}

const steps = (page: Page) => page.getByRole('list', { name: 'Steps' }).getByRole('button');
const press = (page: Page, name: string) => page.getByRole('main').getByRole('button', { name }).first().click();

async function download(page: Page, name: string) {
  await page.getByRole('button', { name: `Actions for ${name}`, exact: true }).click();
  return downloaded(page, () => page.getByRole('menuitem', { name: 'Download' }).click());
}

async function expectRunsReplay(page: Page, records) {
  expect(records('runs')).not.toEqual([]);
  for (const { value: run } of records('runs')) {
    const library = await openLibrary(page, 'My runs');
    const chunk = records('chunks').find(({ key }) => key[0] === run.id);
    expect((await download(page, run.name)).bytes.toString('base64')).toBe(chunk.valueEncoded.ab.b);
    await library.getByRole('button', { name: run.name, exact: true }).click();
    await expect(timeline(page)).toHaveAttribute('aria-valuemax', String(run.steps));
    await expect(page.getByRole('main', { name: 'Replay' })).toContainText('Exact replay');
  }
}

test.describe('one world', () => {
  const { records } = sample('storage-v1');

  test('version 1 storage opens with its world, its unsaved run and its saved run', async ({ page }) => {
    await openStudio(page);
    await expect(steps(page)).toHaveText([/solvent/, /reagent/, /catalyst/, /Quench/]);
    expect((await exported(page, 'Studio JSON')).text).toBe(records('worlds')[0].value.text);
    await expectRunsReplay(page, records);
  });
});

test.describe('worlds, branches and lessons', () => {
  const { note, records, sessionStorage } = sample('storage-v1-full');

  async function expectBranches(page: Page) {
    await expect(steps(page)).toHaveText([/Rolled back.*355 K/, /Rejected.*5 L/, /Committed.*0.023 L/]);
    await expect(page.getByLabel('Seed')).toHaveValue('3');
    const protocol = page.getByRole('combobox', { name: 'Protocol' });
    await expect(protocol).toContainText(/Branch 1 \(1 step.*Branch 2 \(2 steps/);
  }

  test('every world opens to the letter, a rescued draft included, and the saved runs replay', async ({ page }) => {
    const draft = note('unsaved:');
    await openStudio(page);
    await expectOpenWorld(page, draft.name);
    const library = await openLibrary(page, 'My worlds');
    await expect(library.getByRole('listitem')).toHaveCount(3);
    for (const { value: world } of records('worlds'))
      expect((await download(page, world.name)).text).toBe(world.id === draft.id ? draft.text : world.text);
    await page.keyboard.press('Escape');
    await expectRunsReplay(page, records);
  });

  test('a tab that is reloaded into this release keeps its world, its run and its branches', async ({ page }) => {
    await page.addInitScript((notes) => {
      if (window.sessionStorage.length === 0) for (const { name, value } of notes) window.sessionStorage[name] = value;
    }, sessionStorage);
    await openStudio(page);
    await expectOpenWorld(page, 'Week 3');
    await expectBranches(page);
    await page.reload();
    await expectBranches(page);
  });

  test('the runs of worlds that were not open are there, as the run or as a branch', async ({ page }) => {
    const protocol = page.getByRole('combobox', { name: 'Protocol' });
    await (await openLibrary(page, 'My worlds')).getByRole('button', { name: 'Week 3', exact: true }).click();
    await expect(protocol).toContainText(/Branch 1 \(1 step.*Branch 2 \(2 steps/);
    await protocol.selectOption({ label: 'Branch 2 (2 steps)' });
    await expect(steps(page)).toHaveText([/0.022 L/, /Quench/]);
    await expect(protocol).toContainText('Branch 3 (3 steps)');
    await openBundled(page, 'first-reaction');
    await protocol.selectOption({ label: 'New empty run' });
    await protocol.selectOption({ label: 'Branch 1 (2 steps)' });
    await expect(steps(page)).toHaveText([/0.011 L/, /Quench/]);
  });

  test('a finished lesson, one that is part-way and an own lesson keep their answers', async ({ page }) => {
    await openStudio(page);
    await goToScreen(page, 'Learn');
    await press(page, 'A commit, and what it changes');
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('1 of 3 right the first time');
    await expect(page.getByLabel('Your name')).toHaveValue('Student 7');
    await press(page, 'All lessons');
    await press(page, 'Turned away at preflight');
    await expect(page.getByRole('log', { name: 'Your attempts' })).toContainText('Rejected');
    await press(page, 'All lessons');
    await press(page, 'Quench early');
    await expect(page.getByRole('region', { name: 'Feedback' })).toContainText('There was nothing to quench.');
    await press(page, 'All lessons');
    await press(page, 'Remove Quench early');
    await page.getByRole('dialog').getByRole('button', { name: 'Remove the lesson' }).click();
    await page.reload();
    await expect(page.getByRole('main')).toContainText('Turned away at preflight');
    await expect(page.getByRole('main')).not.toContainText('Quench early');
  });
});
