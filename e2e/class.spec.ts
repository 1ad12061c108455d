import { readFileSync } from 'node:fs';
import { downloaded, expect, goToScreen, openLibrary, openStudio, openText, test } from './fixtures.ts';
import { dropOnPage, edited, recorded, WORLD } from './replay-files.ts';

const HAND_IN = readFileSync('src/formats/fixtures/hand-in-v1.jsonl', 'utf8');
const rowsOf = (page) => page.getByRole('table', { name: 'Runs of the class' }).locator('tbody tr');
const verdictOf = (page) => page.getByRole('region', { name: 'Verdict' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('each dropped file is one row with its name and marks, and touches nothing else', async ({ page }) => {
  await openStudio(page);
  await dropOnPage(page, {
    '1-ada.jsonl': HAND_IN,
    '2-raised.jsonl': edited(HAND_IN, 0, ({ hand_in }) => Object.assign(hand_in.marks, { first_time: 3 })),
    '3-empty.jsonl': '',
    '4-actions.json': JSON.stringify(WORLD.protocols.reference),
    '5-world.json': JSON.stringify(WORLD),
  });
  await expect(rowsOf(page)).toHaveText([
    /Ada.*Verified.*1 of 3 right the first time/,
    /Edited answers.*1 of 3 right the first time.*file says 3 of 3/,
    /Not readable.*empty/,
    /Not readable.*a list of actions/,
    /Not readable.*a world/,
  ]);
  await dropOnPage(page, { '6-late.json': JSON.stringify(WORLD) });
  await expect(page.getByText('1 of 6 files verified')).toBeVisible();
  await expect(rowsOf(page).last()).toContainText('Not readable');

  const { text } = await downloaded(page, () => press(page, 'Export CSV'));
  expect(text).toMatch(
    /Name,Lesson,Marks,.*\r\n.*,Ada,"A commit, and what it changes",1 of 3 right the first time,1,3,/,
  );

  await goToScreen(page, 'Run');
  await expect(page).toHaveTitle(/first-reaction/);
  await expect(page.getByRole('main').getByRole('combobox').first().locator('option:checked')).toHaveText(/^guided/);
  await expect(await openLibrary(page, 'My worlds')).not.toContainText('reaction-to-assay');
});

test('the class table and the chosen comparison outlive a reload, a second tab and other openings', async ({
  page,
  context,
}) => {
  test.slow();
  await openStudio(page);
  await dropOnPage(page, { 'a.jsonl': recorded(), 'b.jsonl': recorded({ seed: 1 }), 'c.jsonl': HAND_IN });
  await expect(page.getByText('3 of 3 files verified')).toBeVisible();
  await page.reload();
  await expect(page.getByText('3 of 3 files verified')).toBeVisible();

  await press(page, 'a.jsonl');
  await page.getByLabel('Compare with').selectOption('b.jsonl');
  await expect(verdictOf(page)).toContainText('A has seed 0 and B has seed 1.');
  await page.getByRole('button', { name: 'Next difference' }).click();
  await expect(page).toHaveURL(/step=[1-9]/);
  const step = await page.getByRole('slider', { name: 'Timeline' }).getAttribute('aria-valuenow');
  await page.reload();
  await expect(verdictOf(page)).toContainText('A has seed 0 and B has seed 1.');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuenow', step);

  const second = await context.newPage();
  await openStudio(second, 'screen=replay');
  await expect(verdictOf(second)).toContainText('A has seed 0 and B has seed 1.');
  await press(second, 'Class table');
  await dropOnPage(second, { 'd.jsonl': recorded({ seed: 2 }) });
  await expect(second.getByText('4 of 4 files verified')).toBeVisible();

  await openText(page, JSON.stringify(WORLD));
  await goToScreen(page, 'Run');
  await press(page, 'This run');
  await page.getByRole('menuitem', { name: 'Send to Replay' }).click();
  await expect(verdictOf(page)).toContainText('Exact replay');
  await press(page, 'Class table');
  await expect(rowsOf(page)).toHaveCount(4);

  await press(page, 'Close all');
  await page.getByRole('dialog').getByRole('button', { name: 'Close the table' }).click();
  await expect(second.getByRole('button', { name: 'One action edited' })).toBeVisible();
  await page
    .getByRole('region', { name: /^Notifications/ })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(second.getByText('4 of 4 files verified')).toBeVisible();
});

test('the table is held to the world in Design, and stays so through a reload', async ({ page }) => {
  await openText(page, JSON.stringify({ ...WORLD, laws: { ...WORLD.laws, thermal: { UA_W_K: 2 } } }));
  await dropOnPage(page, { 'ada.jsonl': HAND_IN, 'bundled.jsonl': recorded() });
  await expect(page.getByText('2 of 2 files verified')).toBeVisible();
  await press(page, 'Hold to the world in Design');
  await expect(rowsOf(page)).toHaveText([/Verified/, /Another world.*thermal\.UA_W_K was 2/]);
  await page.reload();
  await expect(page.getByText('1 of 2 files verified')).toBeVisible();
  const { text } = await downloaded(page, () => press(page, 'Export CSV'));
  expect(text).toMatch(/bundled\.jsonl.*“reaction-to-assay” from Design \(world \w{12}, contract \w{12}\)",no/);
  await press(page, 'bundled.jsonl');
  await expect(verdictOf(page)).toContainText('Not the same in this world');
  await press(page, 'Class table');
  await press(page, 'Stop holding');
  await expect(page.getByText('2 of 2 files verified')).toBeVisible();
});

const LESSON = `schema_version: chemworld-studio-lesson-1
title: Too early
summary: One question.
world: first-reaction
takeaway: Fill it first.
questions:
  - { kind: predict, ask: outcome, title: Quench, text: It is empty., action: { operation: quench }, why: Nothing is there. }
`;

test('a hand-in of the lecturer’s own lesson is marked as soon as that is opened', async ({
  page,
  browser,
  baseURL,
}) => {
  const student = await browser.newPage({ baseURL });
  await openText(student, LESSON, 'lesson.yaml');
  await student.getByRole('region', { name: 'Question' }).getByLabel('Rolled back').check();
  await press(student, 'Submit the action');
  await press(student, 'Finish');
  await student.getByLabel('Your name').fill('Zoë');
  const { text } = await downloaded(student, () => press(student, 'Download my run'));
  await student.close();

  await openStudio(page);
  await dropOnPage(page, { 'ada.jsonl': HAND_IN, 'zoe.jsonl': text });
  await expect(rowsOf(page).last()).toContainText(/Zoë.*Verified.*Not marked.*file says 1 of 1.*not at hand/);
  await openText(page, LESSON, 'lesson.yaml');
  await expect(page.getByRole('region', { name: 'Question' })).toBeVisible();
  await goToScreen(page, 'Replay');
  await expect(rowsOf(page).last()).toContainText('1 of 1 right the first time');
});
