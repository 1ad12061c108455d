import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { BOTH_THEMES, expectAccessible } from './accessibility.ts';
import { timeline } from './app-steps.ts';
import { fromMenu, rows } from './bench-steps.ts';
import {
  commit,
  downloaded,
  downloadedRows,
  expect,
  exportChart,
  goToScreen,
  openStudio,
  openText,
  test,
} from './fixtures.ts';

const sheet = (page: Page) => page.getByRole('figure', { name: 'Flowsheet' });
const part = (page: Page, name: string) => sheet(page).getByLabel(new RegExp(`^${name}[:,]`));
const field = (page: Page, name: string) => page.getByRole('form', { name: 'Action' }).getByLabel(name);

test.describe(() => {
  test.use({ lastOpen: 'decanter-recycle' });

  test('an engineer runs a recycle to a steady state, changes a pump and replays it', async ({ page }) => {
    await openStudio(page, 'screen=run');
    await expect(part(page, 'Vessel decanter')).toHaveAccessibleName(/Aqueous.*Organic/);
    await expect(part(page, 'Vessel reactor')).toHaveAccessibleName(/jacket 380 K/);

    const sizes_px = await sheet(page)
      .locator('text')
      .evaluateAll((texts: SVGTextElement[]) =>
        texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
      );
    expect(Math.round(Math.min(...sizes_px))).toBe(13);

    await page.getByRole('tab', { name: 'Streams' }).click();
    await expect(page.getByRole('table', { name: 'Streams' })).toContainText('HMF (mol/min)');
    const streams = await downloadedRows(page, () => page.getByRole('button', { name: 'Export Streams' }).click());
    const hexoses = (line: string) =>
      ['fructose', 'HMF', 'humins'].reduce(
        (total, id) => total + Number(streams.find(({ Line }) => Line === line)?.[`${id} (mol/min)`]),
        0,
      );
    expect(hexoses('sugar')).toBeCloseTo(0.0008, 8);
    expect(hexoses('extract') / hexoses('sugar')).toBeCloseTo(1, 1);
    const { text: svg } = await downloaded(page, () => exportChart(page, 'Flowsheet', 'SVG'));
    expect(svg).toContain('>4.4 mL/min<');
    expect(svg).not.toMatch(/var\(|class=/);

    await part(page, 'Line solvent').getByText('solvent', { exact: true }).click();
    await expect(page.getByRole('menuitem')).toHaveText(['Set pump']);
    await page.getByRole('menuitem').click();
    await expect(field(page, 'Flow rate')).toBeFocused();
    await expect(field(page, 'Flow rate')).toHaveValue('2');
    await commit(field(page, 'Flow rate'), '2.2');
    await expect(rows(page).nth(12)).toContainText('solvent · 2.2 mL/min');
    await expect(part(page, 'Line solvent')).toHaveAccessibleName(/2\.2 mL\/min$/);

    await part(page, 'Vessel decanter').press('Enter');
    await expect(page.getByRole('menuitem', { name: 'Pour' })).toBeVisible();
    await expect(page.getByRole('menuitem', { name: 'Set jacket' })).toBeHidden();
    await page.keyboard.press('Escape');
    await page.getByRole('tab', { name: 'Conditions' }).click();
    await expect(page.getByRole('figure', { name: 'Temperature in decanter' })).toBeVisible();
    await expectAccessible(page, '.sheet-frame', BOTH_THEMES);

    await page.getByRole('radio', { name: 'Agent' }).click();
    await expect(part(page, 'Vessel decanter')).toHaveAccessibleName('Vessel decanter: not measured');
    await expect(part(page, 'Vessel reactor')).toHaveAccessibleName('Vessel reactor: jacket 380 K');
    await expect(part(page, 'Vessel product')).toHaveAccessibleName(/HMF [\d.]+ M/);
    await page.getByRole('radio', { name: 'Evaluator' }).click();

    await fromMenu(page, 'Send to Replay');
    await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Exact replay');
    await expect(page.getByRole('rowheader', { name: 'HMF (mol/L)' })).toBeVisible();
    await expect(page.getByRole('figure', { name: 'Temperature in product', exact: true })).toBeVisible();
    await expect(part(page, 'Line solvent')).toHaveAccessibleName(/2\.2 mL\/min$/);
  });
});

test.describe(() => {
  test.use({ lastOpen: 'three-tanks' });

  test('the flowsheet and the gates lead to the vessel that stopped a step', async ({ page }) => {
    const tables = page.getByRole('table', { name: 'Before, candidate and after' });
    const fit = page.getByRole('button', { name: 'Fit the whole plant' });
    await openStudio(page, 'screen=run');
    await rows(page).nth(1).getByText('Pour').click();
    await expect(tables).toHaveText([/^second/, /^first/]);

    await fit.click();
    await rows(page).nth(10).getByText('Wait').click();
    await field(page, 'Operation').selectOption('wait');
    await commit(field(page, 'Duration'), '3000');
    await expect(page.getByRole('list', { name: 'Gates' })).toContainText('In product: The liquid would overflow');
    await expect(tables).toHaveText([/^product/, /^first/]);
    for (const name of ['first', 'product']) await expect(part(page, `Vessel ${name}`)).toBeInViewport({ ratio: 0.99 });
    await fit.click();
    await expect(part(page, 'Vessel first')).not.toBeInViewport({ ratio: 0.99 });
    await expect(part(page, 'Vessel product')).toBeInViewport({ ratio: 0.99 });
  });

  test('a flowsheet is exported whole, however far it is shrunk on the screen', async ({ page }) => {
    const picture = async () => (await downloaded(page, () => exportChart(page, 'Flowsheet', 'SVG'))).text;
    const flows = sheet(page).locator('text', { hasText: 'mL/min' });
    await page.setViewportSize({ width: 1100, height: 600 });
    await openStudio(page, 'screen=run&step=11');
    await expect(flows).not.toHaveCount(0);
    const whole = await picture();
    await page.getByRole('button', { name: 'Fit the whole plant' }).click();
    await expect(flows).toHaveCount(0);
    expect(await picture()).toBe(whole);
    await expect(flows).toHaveCount(0);
  });
});

test('a fork of one jacket marks its vessel, also for whoever opens the link', async ({ page, browser }) => {
  // A fork runs the protocol many times, and the jacket tells within a minute.
  const world = readFileSync('worlds/plants/decanter-recycle.yaml', 'utf8');
  await openText(page, world.replaceAll(/duration_s: \d+/g, 'duration_s: 60'), 'world.yaml');
  await goToScreen(page, 'Fork');
  await page.getByRole('searchbox', { name: 'Search laws' }).fill('thermal.UA_W_K');
  await page.getByRole('button', { name: 'vessels.reactor.thermal.UA_W_K', exact: true }).click();
  await page.getByRole('slider', { name: 'Drag the law' }).press('PageDown');
  await expect(part(page, 'Vessel reactor')).toHaveAccessibleName(/Parts at step 10/);
  await expect(sheet(page).getByLabel(/Parts at/)).toHaveCount(1);

  await page.getByRole('button', { name: 'Share study' }).click();
  const link = page.getByRole('dialog').getByRole('textbox');
  await expect(link).toHaveValue(/^http/);
  const address = await link.inputValue();
  await page.close();
  const visitor = await browser.newPage({ serviceWorkers: 'block' });
  await visitor.goto(address);
  await expect(part(visitor, 'Vessel reactor')).toHaveAccessibleName(/Parts at step 10/);
  await visitor.close();
});

test('long names run into nothing, at full size or fitted', async ({ page }) => {
  const long = {
    reactor: 'dehydration_reactor_R201',
    decanter: 'butanol_decanter_V301',
    forward: 'reactor_effluent',
    sugar: 'fructose_syrup_dosing',
  };
  const world = readFileSync('worlds/plants/decanter-recycle.yaml', 'utf8')
    .replaceAll(/duration_s: \d+/g, 'duration_s: 60')
    .replaceAll(/\b(reactor|decanter|forward|sugar)\b/g, (name) => long[name]);
  const collisions = (these, those = these) =>
    page.evaluate(
      (selectors) => {
        const [ones, others] = selectors.map((selector) => [...document.querySelectorAll(selector)]);
        const meet = (a, b) =>
          Math.min(a.right, b.right) > Math.max(a.left, b.left) + 1 &&
          Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 4;
        const hits = (one) =>
          others.some((other) => other !== one && meet(one.getBoundingClientRect(), other.getBoundingClientRect()));
        return ones.filter(hits).map((one) => one.textContent);
      },
      [these, those],
    );
  await openText(page, world, 'world.yaml');
  await goToScreen(page, 'Design');
  await expect(page.locator('.pipe-name')).toHaveCount(5);
  expect(await collisions('.pipe-name', '.react-flow__node')).toEqual([]);

  await goToScreen(page, 'Run');
  await expect(part(page, `Vessel ${long.reactor}`).locator('.sheet-name')).toHaveText([
    'dehydration_',
    'reactor_R201',
  ]);
  await expect(part(page, `Line ${long.forward}`).locator('text').first()).toHaveText(long.forward);
  expect(await collisions('.sheet text')).toEqual([]);
  await expect(page.getByRole('columnheader', { name: 'After' }).first()).toBeInViewport({ ratio: 1 });
  const spill = (table) => table.offsetWidth - table.parentElement.clientWidth;
  expect(await page.getByRole('table', { name: 'Before, candidate and after' }).last().evaluate(spill)).toBeLessThan(1);

  await page.setViewportSize({ width: 1100, height: 768 });
  await page.getByRole('button', { name: 'Fit the whole plant' }).click();
  await expect(sheet(page).locator('.sheet-flow')).toHaveCount(0);
  await expect(part(page, `Vessel ${long.decanter}`).locator('text')).toHaveText([/V301$/, '298.1 K', /mL$/]);
  expect(await collisions('.sheet text')).toEqual([]);
});

test('lesson 7: a transfer that would overflow its receiver leaves both vessels as they were', async ({ page }) => {
  const press = (name: string) => page.getByRole('main').getByRole('button', { name }).click();
  await openStudio(page, 'screen=learn');
  await press('Both vessels or neither');
  await page.getByRole('region', { name: 'Question' }).getByLabel('80').check();
  await press('Submit the action');
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText('You predicted it');
  await expect(part(page, 'Vessel tank')).toHaveAccessibleName(/Liquid 80 mL.*discarded at 0 mL/);
  await expect(part(page, 'Vessel flask')).toHaveAccessibleName(/Stopped here\. Liquid 20 mL.*discarded at 100 mL/);

  await press('Next question');
  await page.getByRole('region', { name: 'Question' }).getByLabel('ledger').check();
  await press('Submit the action');
  await press('Next question');
  await commit(field(page, 'Duration'), '330');
  await expect(part(page, 'Vessel flask')).toHaveAccessibleName(/^Vessel flask: Liquid 47\.5 mL/);
  await timeline(page).press('Home');
  await expect(part(page, 'Vessel flask')).toHaveAccessibleName(/Liquid 0 mL/);
  await press('Finish');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('3 of 3');
});
