import {
  addNode,
  canvas,
  dropOn,
  expectCompiles,
  identity,
  isWhollyShown,
  newWorld,
  node,
  openDesign,
  pickUp,
  port,
  problems,
  showTab,
  takePapersShelf,
  wire,
  wirePorts,
  worldText,
} from './design-steps.ts';
import { expect, openBundled, test } from './fixtures.ts';

const LABELS = ['Thermal', 'Reaction', 'Phase', 'Separation', 'Crystallization', 'Observation'];
const WIRES = [
  ['Thermal heat', 'Reaction heat'],
  ['Thermal heat', 'Phase heat'],
  ['Thermal heat', 'Crystallization heat'],
  ['Reaction material', 'Phase material'],
  ['Phase phases', 'Separation phases'],
  ['Separation material', 'Crystallization material'],
  ['Reaction material', 'Observation sample'],
  ['Separation material', 'Observation sample'],
  ['Crystallization material', 'Observation sample'],
];
const address = (name: string) => name.toLowerCase().replace(' ', '.');
const world = async (page) => JSON.parse(await worldText(page));
const head = (page, label) => node(page, label).getByText(label, { exact: true });

async function bundledWires(page) {
  await openBundled(page, 'react-extract-crystallize');
  return (await world(page)).connections;
}

async function tabTo(page, target) {
  await expect(target).toBeAttached();
  for (let presses = 0; presses < 120; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    const ahead = await target.evaluate(
      (element) => document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    await page.keyboard.press(ahead ? 'Tab' : 'Shift+Tab');
  }
  throw new Error('The keyboard does not reach it.');
}

async function choose(page, words: string) {
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test.beforeEach(({ page }) => openDesign(page));

test('builds react, extract, crystallize by mouse', async ({ page }) => {
  await newWorld(page);
  await takePapersShelf(page);
  for (const [i, label] of LABELS.entries()) {
    await addNode(page, label, { x: 130 + 250 * (i % 3), y: 50 + 240 * Math.floor(i / 3) });
  }
  await expect(node(page, 'Separation').getByRole('img', { name: /problem/ })).toBeVisible();
  for (const [from, to] of WIRES) await wirePorts(page, from, to);
  await expectCompiles(page);
  const { connections, layout } = await world(page);
  expect(layout.observation.x - layout.thermal.x).toBe(500);
  expect(connections).toEqual(await bundledWires(page));
});

test('builds react, extract, crystallize by keyboard alone', async ({ page }) => {
  await newWorld(page);
  await takePapersShelf(page);
  await tabTo(page, page.getByRole('button', { name: 'Add Thermal' }));
  await page.keyboard.press('Enter');
  await tabTo(page, port(page, 'Thermal heat output'));
  await page.keyboard.press('Enter');
  await choose(page, 'add reaction');
  for (const label of LABELS.slice(2)) {
    await page.keyboard.press('ControlOrMeta+K');
    await choose(page, `add ${label}`);
  }
  for (const [from, to] of WIRES.slice(1)) {
    await tabTo(page, port(page, `${from} output`));
    await page.keyboard.press('Enter');
    await choose(page, address(to));
  }
  await expectCompiles(page);
  const { connections } = await world(page);
  expect(connections).toEqual(await bundledWires(page));
});

test('selects, moves, reconnects and deletes by keyboard', async ({ page }) => {
  await openBundled(page, 'react-extract-crystallize');
  await tabTo(page, wire(page, 'reaction.material', 'observation.sample'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByLabel('From', { exact: true }));
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'p']) await page.keyboard.press(key);
  await expect(page.getByLabel('From', { exact: true })).toHaveValue('phase.phases');
  await expect(page.getByRole('button', { name: 'Undo world edit' })).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(wire(page, 'phase.phases', 'observation.sample')).toBeAttached();
  await expect(wire(page, 'reaction.material', 'observation.sample')).toHaveCount(0);

  await tabTo(page, node(page, 'Thermal'));
  await page.keyboard.press('Enter');
  const before = await node(page, 'Thermal').boundingBox();
  await page.keyboard.press('Shift+ArrowDown');
  await expect.poll(async () => (await node(page, 'Thermal').boundingBox()).y).toBeGreaterThan(before.y + 10);
  await tabTo(page, node(page, 'Phase'));
  await page.keyboard.press('Shift+Enter');
  await expect(page.getByRole('heading', { name: '2 components' })).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(canvas(page).getByRole('group', { name: /component$/ })).toHaveCount(4);

  await page.keyboard.press('ControlOrMeta+K');
  await expect(page.getByRole('option', { name: 'Show all F' })).toBeVisible();
  await expect(page.getByRole('option', { name: 'Let Tab leave the text editor' })).toContainText(/Ctrl\+.*M/);
  await choose(page, 'undo');
  await expectCompiles(page);
});

test('lights the ports that fit, offers components, and flags a wrong wire', async ({ page }) => {
  await openBundled(page, 'first-reaction');
  await pickUp(page, port(page, 'Reaction material output'));
  await expect(port(page, 'Observation sample input')).toHaveAttribute('data-fits', 'true');
  await expect(port(page, 'Reaction heat input')).toHaveAttribute('data-fits', 'false');
  await dropOn(page, canvas(page), { x: 520, y: 420 });
  await expect(page.getByRole('option', { name: 'Add Separation' })).toHaveCount(0);
  await page.getByRole('option', { name: 'Add Distillation' }).click();
  await expect(wire(page, 'reaction.material', 'distillation.material')).toBeAttached();

  await wirePorts(page, 'Thermal heat', 'Observation sample');
  await expect(wire(page, 'thermal.heat', 'observation.sample')).toHaveAccessibleName(/1 problem/);
  await expect(problems(page)).toContainText('interface_mismatch');

  // The end of the wrong wire is dragged to where it belongs.
  await tabTo(page, wire(page, 'thermal.heat', 'observation.sample'));
  await page.keyboard.press('Enter');
  await pickUp(page, wire(page, 'thermal.heat', 'observation.sample').locator('.react-flow__edgeupdater-target'));
  await dropOn(page, port(page, 'Distillation heat input'));
  await expect(problems(page)).not.toContainText('interface_mismatch');

  // Let go on a node, a wire takes the port that fits.
  await pickUp(page, port(page, 'Distillation material output'));
  await dropOn(page, head(page, 'Observation'));
  await expectCompiles(page);
});

test('copies components with their laws and wires into another world', async ({ page }) => {
  await openBundled(page, 'reaction-to-purification');
  const original = await world(page);
  await head(page, 'Thermal').click();
  await head(page, 'Reaction').click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+C');
  await newWorld(page);
  await canvas(page).click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(wire(page, 'thermal.heat', 'reaction.heat')).toBeAttached();
  const pasted = await world(page);
  expect(pasted.components).toHaveLength(2);
  expect(pasted.laws.reaction).toEqual(original.laws.reaction);
});

test('moving and laying out change the layout but not the identity', async ({ page }) => {
  await openBundled(page, 'first-reaction');
  const before = await identity(page, 'World');
  await showTab(page, 'Inspector');
  await pickUp(page, head(page, 'Thermal'));
  await dropOn(page, canvas(page), { x: 660, y: 420 });
  const { layout: moved } = await world(page);
  expect(moved.thermal.x).toBeGreaterThan(moved.reaction.x);
  await page.getByRole('button', { name: 'Layout' }).click();
  const { layout } = await world(page);
  expect(layout.thermal.x).toBeLessThan(layout.reaction.x);
  await dropOn(page, canvas(page), { x: 20, y: 20 });
  await page.mouse.wheel(0, -900);
  await expect.poll(() => isWhollyShown(page, 'Observation')).toBe(false);
  await page.getByRole('button', { name: 'Show all', exact: true }).click();
  await expect.poll(() => isWhollyShown(page, 'Observation')).toBe(true);
  expect(await identity(page, 'World')).toBe(before);
});
