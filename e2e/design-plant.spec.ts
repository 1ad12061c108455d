import type { Page } from '@playwright/test';
import {
  addNode,
  canvas,
  dropOn,
  expectCompiles,
  newWorld,
  openDesign,
  pickUp,
  port,
  problems,
  worldText,
} from './design-steps.ts';
import { expect, test } from './fixtures.ts';

const vessel = (page: Page, name: string) => canvas(page).getByRole('group', { name: `Vessel ${name}`, exact: true });
const line = (page: Page, name: string) => canvas(page).getByRole('group', { name: `Line ${name} from` });
const HEAD = { x: 20, y: 10 };

async function nameIt(page: Page, name: string) {
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

async function addVessel(page: Page, name: string, components: string[]) {
  await page.getByRole('button', { name: 'Add a vessel' }).click();
  await nameIt(page, name);
  for (const label of components) await addNode(page, label);
}

async function drawLine(page: Page, from: string, to: string, name: string) {
  await pickUp(page, port(page, `Draw a line from ${from}`));
  await dropOn(page, vessel(page, to), HEAD);
  await nameIt(page, name);
  await expect(line(page, name)).toHaveAccessibleName(`Line ${name} from ${from} to ${to}`);
}

test('a reactor with a feed, a separator and a recycle is drawn from an empty world', async ({ page }) => {
  await openDesign(page);
  await newWorld(page);
  await addVessel(page, 'reactor', ['Thermal', 'Reaction']);
  await addVessel(page, 'separator', ['Distillation']);
  const still = canvas(page).getByRole('group', { name: 'Distillation component in separator' });
  await expect(still.getByRole('img', { name: '1 problem' })).toBeVisible();
  await problems(page).getByRole('button', { name: 'Add thermal and wire it' }).click();
  await addVessel(page, 'product', ['Observation']);
  await drawLine(page, 'shelf.ethanol', 'reactor', 'feed');
  await drawLine(page, 'reactor', 'separator', 'forward');
  await drawLine(page, 'separator.distillate', 'reactor', 'recycle');

  await port(page, 'Draw a line from separator.heel').press('Enter');
  await page.keyboard.type('product');
  await page.keyboard.press('Enter');
  await expect(line(page, 'heel')).toHaveAccessibleName('Line heel from separator.heel to product');

  await canvas(page).getByRole('group', { name: 'Thermal component in reactor' }).getByText('Thermal').click();
  await page.getByText('Only reactor', { exact: true }).click();
  await page.getByRole('textbox', { name: 'UA', exact: true }).fill('0.8');
  await page.keyboard.press('Enter');
  await vessel(page, 'reactor').click({ position: HEAD });
  await page.getByRole('textbox', { name: /^Capacity/ }).fill('250 mL');
  await page.keyboard.press('Enter');
  await expect(vessel(page, 'reactor')).toContainText('250 mL');
  await expectCompiles(page);

  await vessel(page, 'reactor').click({ position: HEAD });
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('F2');
  await page.keyboard.type('tank');
  await page.keyboard.press('Enter');
  await vessel(page, 'separator').click({ position: HEAD });
  await page.keyboard.press('Delete');
  await expect(line(page, 'recycle')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Z');
  await expectCompiles(page);

  const world = JSON.parse(await worldText(page));
  expect(world.lines).toEqual({
    feed: { from: 'shelf.ethanol', to: 'tank' },
    forward: { from: 'tank', to: 'separator' },
    recycle: { from: 'separator.distillate', to: 'tank' },
    heel: { from: 'separator.heel', to: 'product' },
  });
  expect(world.laws.vessels).toEqual({ tank: { thermal: { UA_W_K: 0.8 } } });
  expect(Object.keys(world.layout)).toContain('vessels.tank');
});
