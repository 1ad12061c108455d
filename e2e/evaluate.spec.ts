import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expectAccessible } from './accessibility.ts';
import { commit, downloaded, expect, goToScreen, openStudio, openText, test } from './fixtures.ts';

const TASK = 'equilibrium-characterization';
const SLOW = { timeout: 60_000 };
const scratch = mkdtempSync(join(tmpdir(), 'evaluate-'));
const [worlds, folder] = [join(scratch, 'worlds'), join(scratch, 'study')];

const chemworld = (...args: string[]) =>
  execFileSync(process.execPath, ['dist/cli/chemworld.js', ...args], { stdio: 'pipe' });
const written = (path: string) => readFileSync(join(folder, path), 'utf8');
const button = (scope, name: string) => scope.getByRole('button', { name, exact: true });
const figures = (page, table: string, row: string) =>
  page
    .getByRole('table', { name: table })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: row }) })
    .getByRole('cell')
    .getByRole('button');

async function chooseFolder(page, opener, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(path);
}

async function exportedReport(page, name: string) {
  await button(page, 'Export report').click();
  return (await downloaded(page, () => page.getByRole('menuitem', { name }).click())).text;
}

test.beforeAll(() => {
  chemworld('generate', TASK, '--count', '2', '--key', 'lecture', '--out', worlds);
  const plan = ['--agent', 'reciting,random-search', '--seeds', '0-1', '--assist'];
  chemworld('evaluate', worlds, ...plan, '--out', folder, '--report');
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

test.beforeEach(async ({ page }) => {
  await openStudio(page);
  await goToScreen(page, 'Agents');
  await page.getByRole('radio', { name: 'Evaluate' }).click();
});

test('runs a family to the command line’s report, and leads from a cell to a timeline and a world', async ({
  page,
  context,
}) => {
  await page.getByLabel('Family', { exact: true }).selectOption(TASK);
  await commit(page.getByLabel('Key'), 'lecture');
  await commit(page.getByLabel('Worlds'), '2');
  await commit(page.getByLabel('Seeds'), '2');
  for (const name of ['bayesian', 'bayesian+permuted', 'Also score with assistance'])
    await page.getByRole('switch', { name, exact: true }).click();
  await button(page, 'Run the family').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('No family has been run yet')).toBeVisible();
  await button(page, 'Run the family').click();
  await goToScreen(page, 'Run');
  await expect(page.getByRole('button', { name: /^Background jobs/ })).toBeHidden(SLOW);
  await goToScreen(page, 'Agents');
  await expect(page.getByText('8 runs, from the key “lecture”.')).toBeVisible();
  for (const name of ['report.json', 'summary.csv'])
    expect(await exportedReport(page, name)).toBe(written(`report/${name}`));
  const report = JSON.parse(written('report/report.json'));
  const { value, low, high } = report.tasks[0].agents[1].iqm;
  const iqm = `${value.toFixed(2)} [${low.toFixed(2)}, ${high.toFixed(2)}]`;
  await expect(page.getByRole('columnheader', { name: 'With assistance' })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByLabel('Key')).toHaveValue('lecture');
  await expect(figures(page, 'Scores', 'random-search').first()).toHaveText(iqm);
  const second = await context.newPage();
  await openStudio(second, 'screen=agents');
  await expect(figures(second, 'Scores', 'random-search').first()).toHaveText(iqm);
  await second.close();

  await page.getByRole('tab', { name: 'Who beats whom' }).click();
  const chance = figures(page, 'Who beats whom', 'random-search');
  await expect(chance).toHaveText(/^[\d.]+ \[/);
  await chance.click();
  const last = figures(page, 'Runs of random-search', `${TASK}-1`).last();
  await expect(last).toHaveText(report.runs.at(-1).score.toFixed(2));
  await expectAccessible(page, '[role=dialog]');
  await last.click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(/Exact.*random-search/s);
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-valuemax',
    `${report.runs.at(-1).steps}`,
  );
  await page.goBack();
  await button(page, `Open ${TASK}-0 in Design`).first().click();
  await expect(page.getByRole('main', { name: 'Design' })).toBeVisible();
  await expect(page).toHaveTitle(new RegExp(`${TASK}-0`));
});

test('shows every pair of nine agents at a projector', async ({ page }) => {
  await page.getByLabel('Family', { exact: true }).selectOption(TASK);
  await commit(page.getByLabel('Worlds'), '1');
  await commit(page.getByLabel('Seeds'), '2');
  for (const name of ['scripted', 'random', 'latin-hypercube', 'greedy', 'safe-bayesian'])
    await page.getByRole('switch', { name, exact: true }).click();
  await button(page, 'Run the family').click();
  await button(page, 'Presenter mode').click();
  await page.getByRole('tab', { name: 'Who beats whom' }).click(SLOW);
  const last = figures(page, 'Who beats whom', 'safe-bayesian').last();
  await expect(page.getByRole('columnheader').last()).toHaveText('9');
  await expect(page.getByRole('table', { name: 'Who beats whom' })).toBeInViewport({ ratio: 0.99 });
  await expect(last).toHaveAttribute('title', /^safe-bayesian against bayesian: [\d.]+ \[/);
});

test('says how to declare a family, and runs the one that the open world declares', async ({ page }) => {
  await page.getByLabel('Family', { exact: true }).selectOption('');
  await expect(page.getByText(/declares no family.*family: \{vary/)).toBeVisible();
  await expect(button(page, 'Run the family')).toBeDisabled();
  await openText(page, readFileSync('worlds/families/electrochemical-conversion.yaml'), 'mine.yaml');
  await commit(page.getByLabel('Worlds'), '1');
  await commit(page.getByLabel('Seeds'), '1');
  for (const name of ['bayesian', 'bayesian+permuted']) await page.getByRole('switch', { name, exact: true }).click();
  await page.getByLabel('A law changes in mid-campaign').selectOption('1');
  await button(page, 'Run the family').click();
  await page.getByRole('tab', { name: 'Changes of law' }).click(SLOW);
  await expect(figures(page, 'Marks', 'Met a change of law').last()).toHaveText('1.00');
});

test('verifies a folder, names what is wrong in it, and asks for it again after a reload', async ({ page }) => {
  await chooseFolder(page, button(page, 'Open a folder…'), worlds);
  await expect(page.getByRole('alert')).toContainText('“worlds” has no evaluation.json');
  await chooseFolder(page, button(page, 'Open a folder…'), folder);
  await expect(page.getByText('“study”: 8 runs. Every record replays exactly.')).toBeVisible(SLOW);
  expect(await exportedReport(page, 'runs.csv')).toBe(written('report/runs.csv'));

  await page.reload();
  await figures(page, 'Scores', 'reciting').first().click();
  const run = figures(page, 'Runs of reciting', `${TASK}-0`).first();
  await expect(run).toBeDisabled();
  await chooseFolder(page, button(page.getByRole('dialog'), 'Choose it again…'), folder);
  await run.click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(/Exact.*reciting/s);
  await page.goBack();
  await button(page.getByRole('dialog'), 'Close').click();

  const spoilt = join(scratch, 'spoilt');
  const [edited, missing] = [0, 1].map((seed) => `runs/${TASK}-1/random-search/seed-${seed}.jsonl`);
  cpSync(folder, spoilt, { recursive: true });
  writeFileSync(join(spoilt, edited), written(edited).replace(/"reward":[^,}]+/, '"reward":0.99'));
  rmSync(join(spoilt, missing));
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [spoilt], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await input.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data });
  await expect(page.getByText('“spoilt”: 8 runs. 1 edited, 1 missing: each scores 0.')).toBeVisible(SLOW);
  await page.getByRole('tab', { name: 'Failed runs (2)' }).click();
  await expect(page.getByRole('table', { name: 'Failed runs' }).getByRole('rowheader')).toHaveText([edited, missing]);
  await expectAccessible(page);
});
