import { expectAccessible } from './accessibility.ts';
import { commit, downloaded, downloadedRows, expect, exportChart, goToScreen, openStudio, test } from './fixtures.ts';

const press = (page, name: string | RegExp) =>
  page.getByRole('main').getByRole('button', { name, exact: true }).click();
const row = (page, name: string) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name, exact: true }) });
const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const SLOW = { timeout: 45_000 };

test.beforeEach(async ({ page }) => {
  await openStudio(page);
  await goToScreen(page, 'Agents');
  await press(page, 'Open a campaign');
  await expect(page.getByText('0 of 72 actions')).toBeVisible();
});

test('steps, runs and pauses an agent, and shows what it saw', async ({ page }) => {
  const decision = page.getByRole('region', { name: 'Decision' });
  await expect(decision).toContainText('Before the first decision');
  await press(page, 'Step');
  await expect(decision.getByRole('heading', { name: 'Add solvent' })).toBeVisible();
  await expect(decision).toContainText('Point 1 of 4 of the opening design.');
  await expect(row(page, 'Actions left').getByRole('cell')).toHaveText(['72', '71']);

  await press(page, 'Run agent');
  await expect(decision).toContainText('experiment 2', SLOW);
  await press(page, 'Pause agent');
  await expect(page.getByRole('button', { name: 'Run agent' })).toBeEnabled();
  await press(page, 'Finish');
  await expect(page.getByText('Finished: 72 of 72 actions')).toBeVisible();
  const attempts = row(page, 'Attempted operations per closed lifecycle').getByRole('cell');
  await expect(attempts).toHaveText('6');
  await timeline(page).press('ArrowLeft');
  await timeline(page).press('ArrowLeft');
  await expect(decision).toContainText('Step 70');
  await expect(attempts).toHaveText((70 / 11).toFixed(2));
  await expect(decision).toContainText('The greatest expected improvement');
  await expectAccessible(page);

  await press(page, 'Open on Run');
  await expect(page.getByRole('main', { name: 'Run' })).toContainText('Bayesian optimization, seed 0');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '70');
  await goToScreen(page, 'Agents');
  await press(page, 'Start again');
  await expect(decision).toContainText('Before the first decision');
});

test('records delayed feedback and a hidden change of law', async ({ page }) => {
  await page.getByLabel('Feedback').selectOption('Delayed');
  await page.getByLabel('A law changes in mid-campaign').selectOption('Always');
  await commit(page.getByLabel('New value'), '1e6');
  await press(page, 'Finish');
  const chart = page.getByRole('figure', { name: 'Scores' });
  await expect(chart).toContainText('Law changes');
  await expect(chart).toContainText('Shown to the agent');
  await expect(page.getByText('Finished: 72 of 72 actions')).toBeVisible(SLOW);
  await page.reload();
  const decision = page.getByRole('region', { name: 'Decision' });
  await expect(decision).toContainText('those of the final assay at step 66 (experiment 11), not of step 72', SLOW);
  const [point] = await downloadedRows(page, () => exportChart(page, 'Scores', 'CSV'));
  expect(point).toMatchObject({ Agent: 'bayesian', Feedback: 'delayed by 1 measurement', 'New value': '1000000' });
  await page.getByLabel('Feedback').selectOption('As measured');
  await expect(decision).toContainText('Before the first decision');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByText('Finished: 72 of 72 actions')).toBeVisible(SLOW);
  const { text } = await downloaded(page, () => press(page, 'Save the trajectory'));
  expect(JSON.parse(text.split('\n')[0])).toMatchObject({
    agent: 'bayesian',
    feedback: { mode: 'delayed', by: 1 },
    interventions: [{ path: 'reaction.reactions.target.A', value: 1e6 }],
  });

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open an outside agent’s run…')]);
  await chooser.setFiles({ name: 'run.jsonl', mimeType: 'application/jsonl', buffer: Buffer.from(text) });
  await expect(page.getByRole('main', { name: 'Replay' })).toBeVisible();
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '72', SLOW);
});

test('on Run the evaluator sees a batch’s own score, and the agent the delayed one', async ({ page }) => {
  await page.getByLabel('Feedback').selectOption('Delayed');
  await press(page, 'Finish');
  await expect(page.getByText('Finished: 72 of 72 actions')).toBeVisible(SLOW);
  await expect(page.getByRole('region', { name: 'Decision' })).toContainText('not of step 72', SLOW);
  const own = await row(page, 'Score of the last assay').getByRole('cell').innerText();
  const given = await row(page, 'Score').getByRole('cell').last().innerText();
  expect(given).not.toBe(own);
  await press(page, 'Open on Run');
  await page.getByRole('tab', { name: 'Score' }).click();
  const score = page.getByRole('status', { name: 'Score' });
  await expect(score).toHaveText(own);
  await page.getByRole('radio', { name: /Agent/ }).click();
  await expect(score).toHaveText(given);
  await expect(page.getByText('From the readings that the feedback gave the agent.')).toBeVisible();
});

test('compares agents over seeds, exports the runs and opens one', async ({ page }) => {
  await page.getByRole('radio', { name: 'Compare' }).click();
  await commit(page.getByLabel('Seeds', { exact: true }), '200');
  await press(page, 'Run 600 campaigns');
  await goToScreen(page, 'Run');
  await goToScreen(page, 'Agents');
  await expect(page.getByRole('main').getByRole('progressbar', { name: 'Running' })).toBeVisible();
  await press(page, 'Cancel');
  await expect(page.getByText('No comparison yet')).toBeVisible();

  await commit(page.getByLabel('Seeds', { exact: true }), '4');
  await press(page, 'Run 12 campaigns');
  await expect(row(page, 'Best score').getByRole('cell')).toHaveText(Array(3).fill(/^0\.\d+ ± 0\.\d+$/), SLOW);
  await expectAccessible(page);
  await page.reload();
  await page.getByText('A dash is undefined').scrollIntoViewIfNeeded();
  await expect(page.getByRole('columnheader', { name: 'Greedy local search' })).toBeInViewport({ ratio: 1 });
  const rows = await downloadedRows(page, () => press(page, 'Runs as CSV'));
  expect(rows).toHaveLength(12);
  const greedy = rows.filter(({ agent }) => agent === 'greedy').map(({ best_score }) => Number(best_score));
  const shown = await row(page, 'Best score').getByRole('cell').nth(1).innerText();
  expect(Number.parseFloat(shown)).toBeCloseTo(greedy.reduce((a, b) => a + b) / 4, 3);

  await commit(page.getByLabel('Seeds', { exact: true }), '5');
  await expect(page.getByText('These results are of an earlier set-up')).toBeVisible();
  await page.getByRole('tab', { name: 'Runs' }).click();
  await page.getByLabel('Runs of').selectOption('Greedy local search');
  await press(page, 'Open seed 2 on Run');
  await expect(page.getByRole('main', { name: 'Run' })).toContainText('Greedy local search, seed 2');
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '72');
});

test('compares splits, and a parent with its child', async ({ page }) => {
  await page.getByRole('radio', { name: 'Compare' }).click();
  await commit(page.getByLabel('Seeds', { exact: true }), '3');
  await page.getByRole('switch', { name: 'Bayesian optimization', exact: true }).click();
  await page.getByLabel('Worlds').selectOption('Public and private splits');
  await press(page, 'Run 12 campaigns');
  await expect(page.getByText(/Public–private gap 0\.0\d+ · Rank confidence [01]/)).toBeVisible(SLOW);

  await page.getByRole('switch', { name: 'Random search' }).click();
  await page.getByLabel('Worlds').selectOption('Parent and child');
  await commit(page.getByLabel('New value'), '1e4');
  await press(page, 'Run 6 campaigns');
  await expect(page.getByRole('columnheader', { name: 'Greedy local search, child' })).toBeVisible(SLOW);
  const [parent, child] = (await row(page, 'Best score').getByRole('cell').allInnerTexts()).map(Number.parseFloat);
  expect(child).toBeLessThan(parent / 2);
});

test('every run meets a change that always comes, or says why not, and the exports name it', async ({ page }) => {
  await page.getByLabel('A law changes in mid-campaign').selectOption('Always');
  await page.getByLabel('Feedback').selectOption('Delayed');
  await commit(page.getByLabel('New value'), '1e6');
  await page.getByRole('radio', { name: 'Compare' }).click();
  await commit(page.getByLabel('Seeds', { exact: true }), '2');
  for (const name of ['Bayesian optimization', 'Greedy local search', 'Random valid actions'])
    await page.getByRole('switch', { name, exact: true }).click();
  await press(page, 'Run 4 campaigns');
  await expect(row(page, 'Best score')).toBeVisible(SLOW);
  const law = 'reaction.reactions.target.A';
  expect(await downloadedRows(page, () => press(page, 'Runs as CSV'))).toMatchObject(
    Array(4).fill({ law, law_new_value: '1000000', law_changed_at_experiment: expect.stringMatching(/^\d$/) }),
  );
  const [point] = await downloadedRows(page, () => exportChart(page, 'Best score so far', 'CSV'));
  expect(point).toMatchObject({
    Law: law,
    'New value': '1000000',
    Feedback: 'delayed by 1 measurement',
    Seeds: '0 to 1',
  });

  await goToScreen(page, 'Design');
  await commit(page.getByRole('textbox', { name: 'Budget', exact: true }), '10');
  await goToScreen(page, 'Agents');
  await press(page, 'Run 4 campaigns');
  await expect(page.getByText(/of 4 runs the law does not change: they have no second experiment/)).toBeVisible(SLOW);
  await page.getByRole('radio', { name: 'Watch' }).click();
  await expect(page.getByText('The law does not change: the campaign has no second experiment.')).toBeVisible();
});
