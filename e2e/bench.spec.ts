import { readFileSync } from 'node:fs';
import { BOTH_THEMES, expectAccessible } from './accessibility.ts';
import { timeline } from './app-steps.ts';
import { button, fromMenu, gates, protocol, rows, thisStep } from './bench-steps.ts';
import {
  commit,
  downloaded,
  expect,
  exported,
  goToScreen,
  openBundled,
  openStudio,
  openText,
  test,
} from './fixtures.ts';

const WORLD = JSON.parse(readFileSync('worlds/examples/first-reaction.json', 'utf8'));

const row = (page, text) => rows(page).filter({ hasText: text }).first();
const vessel = (page) => page.getByRole('img', { name: /^Vessel/ });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const compared = (page, name) =>
  page.getByRole('table', { name: 'Before, candidate and after' }).getByRole('row', { name }).getByRole('cell');

async function fillIn(page, operation, fields = {}) {
  const form = page.getByRole('form', { name: 'Action' });
  await form.getByLabel('Operation').selectOption(operation);
  for (const [label, text] of Object.entries(fields)) await form.getByLabel(label).fill(text);
  return form;
}

test('opens on a run that has been made, with graph, charts and timeline in view', async ({ page }) => {
  await openStudio(page);
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', String(WORLD.protocols.guided.length));
  const charts = ['Amounts', 'Temperature', 'Pressure'].map((name) => page.getByRole('figure', { name }));
  for (const part of [page.getByRole('img', { name: /^World graph/ }), vessel(page), ...charts, timeline(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);

  const curves = charts[0].locator('.recharts-surface');
  await expect(curves.locator('.recharts-line-curve').first()).toBeAttached();
  const drawn = await curves.innerHTML();
  await timeline(page).press('Home');
  await expect(vessel(page)).toHaveAccessibleName(/Empty/);
  await row(page, '350 K').click();
  await expect(vessel(page)).toHaveAccessibleName(/Liquid 30 mL.*jacket/);
  await expect(page.getByRole('img', { name: /Thermal \(active\)/ })).toBeVisible();
  expect(await curves.innerHTML()).toBe(drawn);
});

test('walks a rollback gate by gate, and shows what was discarded and what was charged', async ({ page }) => {
  await openStudio(page);
  await row(page, 'Rolled back').click();
  await button(page, 'Walk').click();
  await expect(gates(page).getByText('passed')).toHaveCount(1);
  await expect(compared(page, 'Pressure').nth(1)).toHaveText('–');
  for (let gate = 0; gate < 3; gate++) await button(page, 'Next gate').click();
  await expect(gates(page).getByRole('listitem').nth(3)).toContainText(/stopped here.*within_pressure_rating/);
  expect(Number(await compared(page, 'Pressure').nth(1).innerText())).toBeGreaterThan(600);
  await button(page, 'Next gate').click();
  await expect(gates(page)).toContainText('Rolled back');
  await expect(page.getByRole('columnheader', { name: 'Discarded' })).toBeVisible();
  const [before, candidate, after] = await compared(page, 'State hash').allInnerTexts();
  expect([after === before, candidate === before]).toEqual([true, false]);
  await expect(thisStep(page)).toContainText(/Charged1 attempt, cost.*the same hash.*no draw was used/);
});

test('warns of a failure, submits it all the same, and keeps the run and the form over a reload', async ({ page }) => {
  await openStudio(page);
  await button(page, 'Start an empty run').click();
  const form = await fillIn(page, 'heat', { 'Target temperature': '355' });
  await expect(form).toContainText('Would be rolled back');
  await button(page, 'Submit').click();
  await expect(gates(page).getByRole('listitem').nth(1)).toContainText('stopped here');

  await fillIn(page, 'add_solvent', { Volume: '5' });
  await expect(form).toContainText(/Would be rejected.*not 5/);
  await form.getByLabel('Volume').press('Enter');
  await expect(gates(page)).toContainText('bounds');
  await fillIn(page, 'add_solvent', { Volume: '0.02' });
  await button(page, 'Submit').click();
  await fillIn(page, '{}', { JSON: '<b>junk</b>' });
  await button(page, 'Submit').click();
  const expected = [/Rolled back.*Heat/, /Rejected.*5 L/, /Committed.*0.02 L/, /Rejected.*<b>junk<\/b>/];
  await expect(rows(page)).toHaveText(expected);

  await page.reload();
  await expect(rows(page)).toHaveText(expected);
  await expect(vessel(page)).toHaveAccessibleName(/Liquid 20 mL/);
  await expect((await fillIn(page, 'heat')).getByLabel('Target temperature')).toHaveValue('355');
});

test('edits, reorders, inserts, deletes, branches and saves a protocol', async ({ page }) => {
  await openStudio(page);
  await row(page, '500 K').click();
  await button(page, 'Edit step').click();
  await page.getByLabel('Target temperature').fill('340');
  await button(page, 'Apply').click();
  await expect(rows(page).nth(5)).toHaveText(/Committed.*340 K/);

  await row(page, '350 K').dragTo(rows(page).first());
  await expect(rows(page).first()).toHaveText(/Rolled back.*350 K/);
  await button(page, 'Move down').click();
  await expect(rows(page).nth(1)).toHaveText(/350 K/);
  await button(page, 'Delete step').click();
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '12');
  await button(page, 'Undo the last change to the run').click();
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '13');

  await row(page, 'Add catalyst').click();
  await fillIn(page, 'wait', { Duration: '60' });
  await button(page, 'Insert').click();
  await expect(rows(page).nth(4)).toHaveText(/Committed.*Wait 60 s/);
  await button(page, 'Branch from here').click();
  await expect(rows(page)).toHaveCount(5);

  await button(page, 'Save into the world').click();
  await page.getByLabel('Protocol name').fill('short');
  await button(page, 'Save').click();
  await expect(protocol(page)).toHaveValue('protocol:short');
  const { protocols } = JSON.parse((await exported(page, 'Studio JSON')).text);
  expect(protocols.short.at(-1)).toEqual({ operation: 'wait', duration_s: 60, stirring_speed_rpm: 650 });
  expect(protocols.guided).toEqual(WORLD.protocols.guided);
  await protocol(page).selectOption({ label: 'Branch 1 (14 steps)' });
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '14');
});

test('runs a file of actions, and a newly opened world’s first protocol, losing neither', async ({ page }) => {
  await openText(page, JSON.stringify([...WORLD.protocols['no-catalyst'], { operation: 'quench' }]), 'mine.json');
  await expect(rows(page).last()).toHaveText(/Not run.*Quench/);
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '7');
  await openBundled(page, 'electrochemical-conversion');
  await expect(row(page, 'Electrolyze')).toBeVisible();
  await openBundled(page, 'first-reaction');
  await expect(rows(page)).toHaveCount(8);
});

test('shows signals, ledger and score, and a seed changes the score', async ({ page }) => {
  await openStudio(page);
  await tab(page, 'Instruments');
  await expect(page.getByRole('list', { name: 'Peaks of the HPLC chromatogram' })).toContainText('Ortho');
  await tab(page, 'Ledger');
  await expect(page.getByRole('row', { name: /Attempts/ }).getByRole('cell')).toHaveText(['13', '24']);
  await tab(page, 'Score');
  const score = page.getByRole('status', { name: 'Score' });
  const first = await score.innerText();
  const adds = await page.getByRole('table', { name: 'Term' }).locator('td:last-child').allInnerTexts();
  expect(adds.reduce((sum, text) => sum + Number(text), 0)).toBeCloseTo(Number(first), 2);
  await commit(page.getByLabel('Seed'), '7');
  await expect(score).not.toHaveText(first);
});

test('keeps the state out of the agent’s view, which is all that a student gets', async ({ page }) => {
  const hidden = /Ortho|Ether|Hidden from the agent|State hash/;
  await openStudio(page);
  await row(page, 'Rolled back').click();
  await expect(page.getByRole('main')).toContainText(hidden);
  await page.getByRole('radio', { name: 'Agent’s view' }).click();
  await expect(gates(page)).toContainText('within_pressure_rating');
  await expect(page.getByRole('main')).not.toContainText(hidden);

  await page.goto('about:blank');
  await openStudio(page, 'screen=run&student=1');
  await openText(page, JSON.stringify(WORLD.protocols.guided), 'mine.json');
  await expect(page.getByRole('list', { name: 'Peaks of the HPLC chromatogram' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(hidden);
  await expect(page.getByRole('radio', { name: 'Evaluator’s view' })).toHaveCount(0);
  await fromMenu(page, 'Download the trajectory');
  await page.getByLabel('Your name').fill(' Ada ');
  const whole = await downloaded(page, () => page.keyboard.press('Enter'));
  expect(whole.name).toMatch(/^ada-first-reaction/i);
  expect(JSON.parse(whole.text.split('\n')[0]).agent).toBe('Ada');
  expect(whole.text.trim().split('\n')).toHaveLength(WORLD.protocols.guided.length + 2);
  const open = await downloaded(page, () => fromMenu(page, 'Download the public export'));
  expect([whole.text.includes('Ea_J_mol'), open.text.includes('Ea_J_mol')]).toEqual([true, false]);

  await page.reload();
  await fromMenu(page, 'Download the trajectory');
  await expect(page.getByLabel('Your name')).toHaveValue(' Ada ');
});

test('saves the run to the library and sends it to Replay', async ({ page }) => {
  await openStudio(page);
  await fromMenu(page, 'Save to the library');
  await expect(page.getByText(/Saved “first-reaction guided seed 0”/).first()).toBeVisible();
  await fromMenu(page, 'Send to Replay');
  await expect(page.getByRole('main', { name: 'Replay' })).toBeVisible();
  await goToScreen(page, 'Run');
  await expect(protocol(page)).toHaveValue('protocol:guided');
});

for (const [id, action, drawn] of [
  ['react-extract-crystallize', 'Settle', /Organic .* mL, Aqueous .* mL/],
  ['reaction-to-crystallization', 'Cool crystallize', /Solid .* mmol/],
  ['reaction-to-crystallization', 'Filter crystals', /Wet solid .* mmol/],
  ['reaction-to-distillation', 'Distill', /still/],
  ['flow-reaction-optimization', 'Run flow', /tube/],
  ['electrochemical-conversion', 'Electrolyze', /cell/],
]) {
  test(`draws the apparatus and the plots of ${id} at ${action}`, async ({ page }) => {
    await openBundled(page, id);
    await row(page, action).click();
    await expect(vessel(page)).toHaveAccessibleName(drawn);
    await tab(page, 'Stage plots');
    await expect(page.getByRole('tabpanel', { name: 'Stage plots' }).getByRole('figure').first()).toBeVisible();
  });
}

test('has no accessibility fault in either theme', async ({ page }) => {
  await openStudio(page);
  await row(page, 'Rolled back').click();
  for (const tabs of [['Gates'], ['Instruments', 'Score'], ['Readouts', 'Ledger']]) {
    for (const name of tabs) await tab(page, name);
    await expectAccessible(page, 'html', BOTH_THEMES);
  }
});

test('gives the bench the protocol’s room in presenter mode, and fits a tablet', async ({ page }) => {
  await openStudio(page);
  await page.getByRole('button', { name: /Presenter/ }).click();
  await expect(protocol(page)).toBeHidden();
  await expect(page.getByRole('figure', { name: 'Amounts' })).toBeInViewport({ ratio: 0.9 });
  await button(page, 'Show the protocol').click();
  await page.getByRole('button', { name: /Presenter/ }).click();
  await page.setViewportSize({ width: 820, height: 1100 });
  for (const part of [protocol(page), vessel(page), gates(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
});

test('shows an agent’s run as a visitor, over a reload, and goes back to the user’s own', async ({ page }) => {
  await openStudio(page);
  await protocol(page).selectOption('protocol:overheated');
  await goToScreen(page, 'Agents');
  await button(page, 'Step').click();
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '1');
  await button(page, 'Open on Run').click();
  await expect(rows(page)).toHaveCount(1);
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Back to first-reaction').click();
  await expect(protocol(page)).toHaveValue('protocol:overheated');
  await expect(rows(page)).toHaveCount(WORLD.protocols.overheated.length);
});

test('an edit stays with its step while another step is looked at', async ({ page }) => {
  await openStudio(page);
  await row(page, '500 K').click();
  await button(page, 'Edit step').click();
  await page.getByLabel('Target temperature').fill('340');
  await rows(page).nth(1).click();
  await button(page, 'Apply').click();
  await expect(rows(page).nth(5)).toHaveText(/Committed.*340 K/);
  await expect(rows(page)).toHaveCount(WORLD.protocols.guided.length);
});

test('a reload asks first, and does not commit a half-typed value', async ({ page }) => {
  await openStudio(page);
  const seed = page.getByLabel('Seed', { exact: true });
  await seed.click();
  await seed.fill('3');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept());
  await page.reload();
  await asked;
  await expect(seed).toHaveValue('0');
});

test('the keyboard keeps its place in a list of thousands of steps', async ({ page }) => {
  const long = Array.from({ length: 3000 }, (_, i) => ({ operation: 'wait', duration_s: i + 1 }));
  const expectAt = async (text: RegExp) => {
    const focused = rows(page).and(page.locator(':focus'));
    await expect(focused).toHaveText(text);
    await expect(focused).toHaveAttribute('aria-current', 'step');
    await expect(focused).toBeInViewport({ ratio: 0.9 });
  };
  await openText(page, JSON.stringify({ ...WORLD, protocols: { long } }));
  await row(page, 'Wait 3000 s').press('ArrowUp');
  await expectAt(/Wait 2999 s/);
  await page.keyboard.press('Home');
  await expectAt(/Wait 1 s/);

  await page.getByRole('list', { name: 'Steps' }).evaluate((list) => list.parentElement?.scrollBy(0, 28 * 1500));
  await expect(row(page, 'Wait 1505 s')).toBeInViewport();
  await page.keyboard.press('Alt+ArrowDown');
  await expectAt(/^2\D.*Wait 1 s/);
  await page.keyboard.press('End');
  await expectAt(/Wait 3000 s/);
  expect(await rows(page).count()).toBeLessThan(60);
});
