import type { Page } from '@playwright/test';
import { notifications, refuseWrites } from './app-steps.ts';
import { thisStep } from './bench-steps.ts';
import {
  commit,
  downloaded,
  downloadedRows,
  expect,
  exportChart,
  exported,
  goToScreen,
  openBundled,
  openStudio,
  openText,
  test,
} from './fixtures.ts';

const EA = 'reaction.reactions.target.Ea_J_mol';

const CHARGE = [
  { operation: 'add_solvent', volume_L: 0.025, solvent: 'ethanol' },
  { operation: 'add_reagent', amount_mol: 0.01 },
  { operation: 'add_catalyst', catalyst_amount_mol: 0.0002, catalyst: 1 },
];
const HEAT = { operation: 'heat', target_temperature_K: 350, duration_s: 1200, stirring_speed_rpm: 600 };
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];

const WORLD = {
  schema_version: 'chemworld-studio-world-1',
  composition_id: 'batch',
  components: [
    { kind: 'reaction' },
    { kind: 'thermal', parameters: { pressure_rating_Pa: 300_000 } },
    { kind: 'observation' },
  ],
  task: {},
  protocols: { batch: [...CHARGE, HEAT, { operation: 'measure', instrument: 'hplc' }, ...ASSAY] },
};

const gates = (page: Page) => page.getByRole('region', { name: 'Gates' });

async function chooseLaw(page: Page, path: string) {
  await page.getByRole('searchbox', { name: 'Search laws' }).fill(path);
  await page.getByRole('button', { name: path, exact: true }).click();
}

async function forkBatch(page: Page, path: string, value?: string) {
  await openText(page, JSON.stringify(WORLD));
  await goToScreen(page, 'Fork');
  await chooseLaw(page, path);
  if (value) await commit(page.getByLabel('Child value'), value);
}

async function yieldGap(page: Page) {
  const cells = thisStep(page)
    .getByRole('row', { name: /^yield/ })
    .getByRole('cell');
  return Number(await cells.nth(2).textContent());
}

test('dragging a law makes the difference grow, and the marks lead to where it starts', async ({ page }) => {
  await forkBatch(page, EA, '80000');
  await expect(page.getByText('No divergence')).toBeVisible();
  await expect(gates(page)).toContainText('No law differs');
  await expect.poll(() => yieldGap(page)).toBe(0);

  const track = await page.getByRole('slider', { name: 'Drag the law' }).boundingBox();
  const dragTo = (share: number) => page.mouse.move(track.x + share * track.width, track.y + track.height / 2);
  await dragTo(0.5);
  await page.mouse.down();
  for (const [share, below] of [
    [0.53, -0.02],
    [0.7, -0.35],
  ]) {
    expect(await yieldGap(page)).toBeGreaterThan(below);
    await dragTo(share);
    await expect.poll(() => yieldGap(page)).toBeLessThan(below);
  }
  await page.mouse.up();
  await expect(gates(page)).toContainText('6 of 6 pass');

  await page.getByRole('button', { name: 'State first differs: step 4' }).click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuenow', '4');
  await expect(thisStep(page)).toContainText('Inside step 4');
  await page.getByRole('button', { name: 'Next step' }).click();
  await expect(thisStep(page)).toContainText('HPLC chromatogram');
});

test('a child that rolls back where the parent commits says so and stays aligned', async ({ page }) => {
  await forkBatch(page, 'vessel.solvents.ethanol.antoine_A', '11');
  await expect(gates(page)).toContainText('5 of 6 pass');
  await gates(page).getByRole('button', { name: 'Show step 4' }).click();
  await expect(thisStep(page)).toContainText(/the child rolls back .* where the parent commits/);
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuemax', '7');
});

test('a reaction is added, a bad one refused, and the child is forked again', async ({ page }) => {
  await forkBatch(page, 'reaction.reactions.side');
  await page.getByRole('button', { name: 'Add one to reactions' }).click();
  await commit(page.getByLabel('equation'), 'A => E');
  await expect(page.getByRole('alert')).toContainText('balance');
  await commit(page.getByLabel('equation'), 'P => B');
  await expect(gates(page)).toContainText('6 of 6 pass');

  await page.getByRole('button', { name: 'Fork the child' }).click();
  await expect(page.getByText('reaction.reactions.added: absent → present')).toBeVisible();
  await chooseLaw(page, 'reaction.reactions.added.rate_law');
  await expect(gates(page)).toContainText('6 of 6 pass');
  await gates(page).getByText('Lineage').click();
  await expect(gates(page).getByText("It keeps the parent's 1 earlier fork.")).toBeVisible();
});

test('forking the child says what became of it, and its lineage shows a later edit', async ({ page }) => {
  const forkChild = () => page.getByRole('button', { name: 'Fork the child' }).click();
  await openStudio(page, 'screen=fork');
  await page.getByRole('button', { name: "Give the child the parent's value" }).click();
  await forkChild();
  await expect(notifications(page)).toContainText('The child was not forked: No law differs');
  for (const [value, name] of [
    ['7e7', 'first-reaction child'],
    ['8e7', 'first-reaction child 2'],
  ]) {
    await openBundled(page, 'first-reaction');
    await commit(page.getByLabel('Child value'), value);
    await forkChild();
    await expect(notifications(page)).toContainText(`is in your library as “${name}”.`);
  }

  const child = JSON.parse((await exported(page, 'Studio JSON')).text);
  await openText(
    page,
    JSON.stringify({ ...child, laws: { ...child.laws, thermal: { ...child.laws.thermal, UA_W_K: 7 } } }),
  );
  await goToScreen(page, 'Fork');
  await expect(page.getByRole('region', { name: 'Origin' })).toContainText(
    /4.5e\+7 → 8e\+7; then edited \(thermal.UA_W_K: .* → 7\)/,
  );
  await expect(gates(page).getByText('The parent was edited after it was forked')).toBeVisible();

  await refuseWrites(page);
  await forkChild();
  await expect(notifications(page)).toContainText('The child is now the parent, but it is not saved.');
});

test("the paper's forks pass every gate, and a study is saved, reopened and shared", async ({ page, context }) => {
  await openStudio(page);
  await goToScreen(page, 'Fork');
  for (const example of ['Electrolyte table', 'Partition law']) {
    await page.getByRole('button', { name: 'Examples' }).click();
    await page.getByRole('menuitem', { name: example }).click();
    await expect(page.getByText(example).first()).toBeVisible();
    await expect(gates(page)).toContainText('8 of 8 pass');
  }
  await gates(page).getByRole('button', { name: 'Expectations' }).click();
  await page.getByRole('group', { name: 'Expectation 2' }).getByLabel('Direction').selectOption('decrease');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(gates(page)).toContainText('which is no decrease');

  const saved = await downloaded(page, () => page.getByRole('button', { name: 'Save study' }).click());
  await openBundled(page, 'reaction-to-assay');
  await openText(page, saved.text, saved.name);
  await expect(gates(page)).toContainText('7 of 8 pass');
  await expect(page.getByLabel('Child value')).toHaveValue('1.75');

  await page.getByRole('button', { name: 'Share study' }).click();
  const link = page.getByRole('dialog').getByRole('textbox');
  await expect(link).toHaveValue(/^http/);
  const visitor = await context.newPage();
  await visitor.goto(await link.inputValue());
  await expect(gates(visitor)).toContainText('7 of 8 pass');
  await visitor.reload();
  await expect(gates(visitor)).toContainText('7 of 8 pass');
  await expect(visitor.getByLabel('Actions')).toHaveValue('carried');
  const origin = visitor.getByRole('region', { name: 'Origin' });
  await expect(origin).toContainText('raised to the power 1.75');

  await commit(visitor.getByLabel('Child value'), '0.5');
  await expect(origin).toHaveText(/description of the study “Partition law.*” is out of date\.$/);
  const changed = await downloaded(visitor, () => visitor.getByRole('button', { name: 'Save study' }).click());
  expect(JSON.parse(changed.text).description).toBe('phase.partition_exponent: 1 → 0.5.');
  await visitor.keyboard.press('ControlOrMeta+Z');
  await expect(origin).toContainText('raised to the power 1.75');
});

test('sweeps run over a range, over seeds and over all laws, and can be cancelled', async ({ page }) => {
  await forkBatch(page, EA, '84000');
  const run = page.getByRole('button', { name: /^Run \d+ forks/ });
  await page.getByRole('tab', { name: 'Over a range' }).click();
  await page.getByLabel('Effect on').selectOption('Observed: yield');
  await run.click();
  await expect(page.getByText('yield against Ea_J_mol')).toBeVisible();

  await page.getByRole('tab', { name: 'Over seeds' }).click();
  await page.getByRole('textbox', { name: 'Seeds' }).fill('10000');
  await run.click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Not run yet')).toBeVisible();
  await page.getByRole('textbox', { name: 'Seeds' }).fill('8');
  await run.click();
  await expect(
    page.getByText(/Paired effect on yield: -0\.\d+, 95% interval -0\.\d+ to -0\.\d+ over 8 seeds/),
  ).toBeVisible();

  await page.getByRole('tab', { name: 'Rank all laws' }).click();
  await run.click();
  const ranking = page.getByRole('table', { name: 'Ranking' });
  await expect(ranking.getByRole('row').nth(1)).toContainText('reaction.reactions.target', { timeout: 30_000 });
  await expect(ranking).not.toContainText('toluene');
});

test('a set-up and its sweeps outlive a change of screen, a reload and another world, and reach a second tab', async ({
  page,
  context,
}) => {
  await openStudio(page, 'screen=fork');
  await chooseLaw(page, EA);
  await commit(page.getByLabel('Child value'), '85 kJ/mol');
  await page.getByRole('tab', { name: 'Over seeds' }).click();
  await commit(page.getByRole('textbox', { name: 'Seeds' }), '10000');
  await page.getByRole('button', { name: 'Run 10000 forks' }).click();
  await goToScreen(page, 'Run');
  await goToScreen(page, 'Fork');
  await page.getByRole('main').getByRole('button', { name: 'Cancel' }).click();

  await page.getByRole('tab', { name: 'Over a range' }).click();
  await commit(page.getByLabel('From', { exact: true }), '70000');
  await commit(page.getByLabel('Points'), '5');
  await page.getByRole('button', { name: 'Run 5 forks' }).click();
  await openBundled(page, 'reaction-to-assay');
  await expect(page.getByRole('tab', { name: 'Parent and child' })).toHaveAttribute('aria-selected', 'true');
  await openBundled(page, 'first-reaction');
  const curve = (tab: Page) => tab.getByRole('figure', { name: /against Ea_J_mol/ });
  await expect(curve(page)).toBeVisible();
  await page.reload();
  const second = await context.newPage();
  await openStudio(second, 'screen=fork');
  for (const tab of [page, second]) {
    await expect(gates(tab)).toContainText('6 of 6 pass');
    await expect(tab.getByLabel('Child value')).toHaveValue('85000');
    await expect(tab.getByLabel('From', { exact: true })).toHaveValue('70000');
    await expect(curve(tab)).toBeVisible();
    await expect(tab.getByText('earlier settings')).toBeHidden();
  }
  await commit(second.getByLabel('Points'), '6');
  await expect(page.getByText('These results are for earlier settings.')).toBeVisible();
});

test('exports carry their conditions and warnings', async ({ page }) => {
  await forkBatch(page, 'vessel.solvents.ethanol.antoine_A', '11');
  await expect(gates(page)).toContainText('5 of 6 pass');
  const [point] = await downloadedRows(page, () => exportChart(page, 'Hidden gap', 'CSV'));
  expect(point).toMatchObject({ Law: 'vessel.solvents.ethanol.antoine_A', 'Child value': '11', Seed: '0' });
  expect(point.Warnings).toMatch(/^At step 4 the action has another status/);
  const picture = await downloaded(page, () => exportChart(page, 'Hidden gap', 'SVG'));
  expect(picture.text).toMatch(/antoine_A.*Warning: At step 4/);

  await page.getByRole('tab', { name: 'Over a range' }).click();
  await commit(page.getByLabel('From', { exact: true }), '10');
  await commit(page.getByLabel('To', { exact: true }), '11');
  await commit(page.getByLabel('Points'), '2');
  await page.getByLabel('Effect on').selectOption('Hidden: P');
  await page.getByRole('button', { name: 'Run 2 forks' }).click();
  const rows = await downloadedRows(page, () => exportChart(page, 'P against antoine_A', 'CSV'));
  expect(rows.filter(({ Series }) => Series === 'Child').map(({ Remark }) => Remark)).toEqual([
    '',
    'status differs at step 4',
  ]);
});

test('a fork file of the Python package is applied to the open world, or says which world it needs', async ({
  page,
}) => {
  const file = JSON.stringify({
    schema_version: 'chemworld-world-authoring-example-0.1',
    intervention_payload: { kind: 'mechanism_family', mode: 'constitutive_law_family', severity: 0.4 },
  });
  await openText(page, file, 'fork.json');
  await expect(page.getByText('its parent needs two liquid phases')).toBeVisible();
  await openBundled(page, 'partition-discovery');
  await openText(page, file, 'fork.json');
  await expect(page.getByLabel('Child value')).toHaveValue('1.3');
  await expect(gates(page)).toContainText('6 of 6 pass');
});

test('a long fork is judged on another worker, and again after each change', async ({ page }) => {
  const long = Array.from({ length: 35 }, () => [...CHARGE, HEAT, ...ASSAY]).flat();
  const task = { episode_mode: 'campaign', budget: long.length };
  await openText(page, JSON.stringify({ ...WORLD, task, protocols: { long } }));
  await goToScreen(page, 'Fork');
  await chooseLaw(page, EA);
  await expect(gates(page)).toContainText('6 of 6 pass', { timeout: 40_000 });
  await commit(page.getByLabel('Child value'), '80000');
  await expect(gates(page)).toContainText('No law differs', { timeout: 40_000 });
});
