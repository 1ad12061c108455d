import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BOTH_THEMES, expectAccessible } from './accessibility.ts';
import { downloaded, expect, goToScreen, openStudio, openText, test } from './fixtures.ts';
import { chemworld, edited, recorded, saved, WORLD } from './replay-files.ts';

const verdictOf = (page) => page.getByRole('region', { name: 'Verdict' });
const diffOf = (page) => page.getByRole('region', { name: 'Field diff' });
const sliderOf = (page) => page.getByRole('slider', { name: 'Timeline' });

test('a planted mismatch is found from the timeline', async ({ page }) => {
  const lastBit = edited(recorded(), 4, (record) => {
    const bits = new BigUint64Array(Float64Array.of(record.environment_outcome.state.temperature_K).buffer);
    bits[0] += 1n;
    record.environment_outcome.state.temperature_K = new Float64Array(bits.buffer)[0];
  });
  const text = edited(lastBit, 8, (record) => Object.assign(record.evaluation_outcome, { leaderboard_score: 0.99 }));
  await openText(page, gzipSync(text), 'edited.jsonl.gz');
  await expect(verdictOf(page)).toContainText('Not exact');
  await expect(verdictOf(page)).toContainText('Differences in 2 of 8 steps.');

  await sliderOf(page).press('Home');
  await expect(diffOf(page)).toContainText('Every field agrees');
  await expect(sliderOf(page).locator('[data-flag=mismatch]')).toHaveCount(2);
  await sliderOf(page).locator('[data-flag=mismatch]').first().click();
  await expect(sliderOf(page)).toHaveAttribute('aria-valuenow', '4');
  await expect(diffOf(page).getByRole('listitem')).toHaveText([
    /environment_outcome\.state\.temperature_K.*\(1 last-bit unit\)/,
  ]);
  await expect(page.getByRole('figure', { name: 'Temperature: Replayed − Recorded' })).toBeVisible();

  await page.getByRole('button', { name: 'Next mismatch' }).click();
  await expect(diffOf(page).getByRole('listitem')).toHaveText([/leaderboard_score.*Recorded0\.99/]);
  await expect(page.getByRole('button', { name: 'Next mismatch' })).toBeDisabled();
  await expect(page.getByRole('region', { name: 'Reconciliation' })).toContainText('Step 8');
  await expectAccessible(page, 'main', BOTH_THEMES);

  await goToScreen(page, 'Run');
  await goToScreen(page, 'Replay');
  await page.getByRole('button', { name: 'First mismatch' }).click();
  await expect(sliderOf(page)).toHaveAttribute('aria-valuenow', '4');
});

test('the empty screen offers examples, and an edited action is one cause with consequences', async ({ page }) => {
  await openStudio(page, 'screen=replay');
  await page.getByRole('button', { name: 'One action edited' }).click();
  await expect(page.getByRole('region', { name: 'Causes' }).getByRole('button')).toHaveText([
    /Edited action.*later steps follow from this/,
  ]);
  await page.reload();
  await expect(verdictOf(page)).toContainText('Edited action');
  await page.getByRole('button', { name: 'Next mismatch' }).click();
  await expect(diffOf(page)).toContainText('as a consequence');

  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: 'Untouched' }).click();
  await expect(verdictOf(page)).toContainText('Exact replay');
});

test('a run is replayed against the world in Design, and laid beside another', async ({ page }) => {
  const { path, value } = JSON.parse(chemworld('laws', 'reaction-to-assay', '--json').stdout).find((law) =>
    law.path.endsWith('Ea_J_mol'),
  );
  const child = saved('child.json', '');
  chemworld(
    'fork',
    'reaction-to-assay',
    '--actions',
    saved('protocol.json', WORLD.protocols.reference),
    '--set',
    `${path}=${value + 4000}`,
    '--child-out',
    child,
  );
  await openText(page, readFileSync(child), 'child.json');
  await openText(page, recorded(), 'first.jsonl');
  await expect(verdictOf(page)).toContainText('Exact replay');
  await page.getByLabel('Compare with').selectOption('The world in Design');
  await expect(verdictOf(page)).toContainText(`${path} was ${value} and is ${value + 4000}`);
  await expect(sliderOf(page)).toHaveAttribute('aria-valuenow', '4');

  await openText(page, recorded({ actions: WORLD.protocols.careless, seed: 1 }), 'second.jsonl');
  await expect(verdictOf(page)).toContainText('Exact replay');
  await page.getByLabel('Compare with').selectOption('first.jsonl');
  await expect(verdictOf(page)).toContainText('The runs differ');
  await expect(verdictOf(page)).toContainText('A has seed 1 and B has seed 0.');
  await verdictOf(page)
    .getByRole('button', { name: /^Actions/ })
    .click();
  await expect(diffOf(page).getByRole('listitem').filter({ hasText: 'action.solvent' })).toContainText('"water"');
});

test('a trajectory of the Python package shows its readings as its own', async ({ page }) => {
  const records = WORLD.protocols.reference.map((action, i) => ({
    schema_version: 'chemworld-trajectory-0.2',
    task_id: 'reaction-to-assay',
    seed: 0,
    step: i + 1,
    action,
    transaction_status: 'committed',
    environment_outcome: { observation: { yield: i < 4 ? null : 0.123, score: i / 10, cost: i / 20 } },
  }));
  const text = records.map((record) => JSON.stringify(record)).join('\n');
  await openText(page, gzipSync(text), 'peer.jsonl.gz');
  await expect(verdictOf(page)).toContainText('Statuses agree');
  await expect(diffOf(page).getByRole('row', { name: /^Yield/ })).toContainText('0.123');
  await expect(sliderOf(page).locator('[data-flag]')).toHaveCount(0);

  const ours = await downloaded(page, () => page.getByRole('button', { name: 'Download our run' }).click());
  const out = saved('imported.jsonl', '');
  const { stdout, status } = chemworld('import', saved('peer.jsonl', text), '--out', out, '--json');
  expect([status, JSON.parse(stdout).steps.length, JSON.parse(stdout).peer.statuses_agree]).toEqual([0, 8, true]);
  expect(ours.text).toBe(readFileSync(out, 'utf8'));
});

test('a class’s files make a table, with CSV, whose rows open their runs', async ({ page }) => {
  const honest = recorded();
  const stumbling = recorded({
    actions: [
      { operation: 'stir' },
      { operation: 'measure', instrument: 'hplc' },
      { operation: 'boil' },
      ...WORLD.protocols.careless,
    ],
  });
  const files = {
    '=ada.jsonl': honest,
    'ben.jsonl': stumbling,
    'cy.jsonl': edited(recorded({ seed: 2 }), 8, (record) =>
      Object.assign(record.evaluation_outcome, { leaderboard_score: 0.99 }),
    ),
    'dee.jsonl': honest.slice(0, honest.length / 2),
    'eve.jsonl': 'my homework',
  };
  await openStudio(page, 'screen=replay');
  const uploads = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  await page.getByRole('main').locator('input[type=file]').setInputFiles(uploads);
  await expect(page.getByText('2 of 5 files verified')).toBeVisible();
  await expect(page.getByRole('row')).toHaveText([
    /^File/,
    /Verified/,
    /Verified/,
    /Edited result.*file says 0\.99/,
    /Incomplete file/,
    /Not readable/,
  ]);
  await expectAccessible(page, 'main', BOTH_THEMES);

  const csv = await downloaded(page, () => page.getByRole('button', { name: 'Export CSV' }).click());
  const [header, ada, ben] = csv.text
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const cell = (row, name) => row[header.indexOf(name)];
  expect(ada[0]).toBe(`"'=ada.jsonl"`);
  expect(Number(cell(ada, 'Score'))).toBe(JSON.parse(honest.split('\n')[8]).evaluation_outcome.leaderboard_score);
  expect(['World', 'Verified', 'Rejections', 'Rollbacks'].map((name) => cell(ben, name))).toEqual([
    'reaction-to-assay',
    'yes',
    '2',
    '1',
  ]);

  await page.getByRole('button', { name: 'cy.jsonl' }).click();
  await expect(verdictOf(page)).toContainText('A result of step 8 was edited');
  await page.getByRole('button', { name: 'Class table' }).click();
  await page.getByRole('row', { name: /eve/ }).click();
  await expect(page.getByRole('alert')).toContainText('This is not a trajectory');
});

test('a long replay shows progress, can be cancelled, and runs again', async ({ page }) => {
  test.slow();
  const world = { ...WORLD, task: { ...WORLD.task, episode_mode: 'campaign', termination: 'budget', budget: 10_000 } };
  const file = saved('long.jsonl', recorded({ world, actions: Array(1250).fill(WORLD.protocols.reference).flat() }));
  await openStudio(page, 'screen=replay');
  await page.getByRole('main').locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('progressbar', { name: 'Comparing long.jsonl' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('The replay was cancelled')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(verdictOf(page)).toContainText('10,000 steps compared', { timeout: 60_000 });
});

test('a run made in the browser replays exactly on the command line, and as a stored run', async ({ page }) => {
  await openStudio(page);
  const choose = async (item) => {
    await page.getByRole('button', { name: 'This run' }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  const { text } = await downloaded(page, () => choose('Download the trajectory'));
  const { status, stdout } = chemworld('replay', saved('browser.jsonl', text), '--json');
  expect([status, JSON.parse(stdout).exact, JSON.parse(stdout).steps > 5]).toEqual([0, true, true]);

  await choose('Save to the library');
  await goToScreen(page, 'Replay');
  await page.getByRole('region', { name: 'Stored runs' }).getByRole('button').click();
  await expect(verdictOf(page)).toContainText('Exact replay');
});

test('a run of every bundled world, made on the command line, replays exactly in the browser', async ({ page }) => {
  test.slow();
  const worlds = ['tasks', 'examples'].flatMap((group) =>
    readdirSync(`worlds/${group}`).map((name) => `worlds/${group}/${name}`),
  );
  const files = worlds.map((world) => {
    const out = saved(`${basename(world)}l`, '');
    const [protocol] = Object.keys(JSON.parse(readFileSync(world, 'utf8')).protocols);
    chemworld('run', world, '--protocol', protocol, '--seed', '1', '--out', out);
    return out;
  });
  await openStudio(page, 'screen=replay');
  await page.getByRole('main').locator('input[type=file]').setInputFiles(files);
  await expect(page.getByText(`${files.length} of ${files.length} files verified`)).toBeVisible({ timeout: 60_000 });
});
