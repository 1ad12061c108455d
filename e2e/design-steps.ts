// Steps on the Design screen, for any journey that passes through it.
import type { Locator, Page } from '@playwright/test';
import { expect, exported, goToScreen, openLibrary, openStudio } from './fixtures.ts';

export const canvas = (page: Page) => page.getByRole('region', { name: 'Canvas' });
export const problems = (page: Page) => page.getByRole('region', { name: 'Problems' });

/** By its label: `Reaction`. */
export const node = (page: Page, label: string) => canvas(page).getByRole('group', { name: `${label} component` });

/** As `Thermal heat output` or `Reaction heat input`. */
export const port = (page: Page, name: string) => canvas(page).getByRole('button', { name, exact: true });

/** As `thermal.heat` and `reaction.heat`. */
export const wire = (page: Page, from: string, to: string) =>
  canvas(page).getByRole('group', { name: `Wire from ${from} to ${to}` });

/**
 * Whether all of a node lies within the canvas. Boxes are compared, since the browser works out an intersection ratio
 * in single precision, and at most zooms gives a node that is wholly in view a little less than 1.
 */
export async function isWhollyShown(page: Page, label: string) {
  const [inner, outer] = [await node(page, label).boundingBox(), await canvas(page).boundingBox()];
  const { width, height } = page.viewportSize();
  return (
    inner.x >= Math.max(outer.x, 0) &&
    inner.y >= Math.max(outer.y, 0) &&
    inner.x + inner.width <= Math.min(outer.x + outer.width, width) &&
    inner.y + inner.height <= Math.min(outer.y + outer.height, height)
  );
}

export async function openDesign(page: Page) {
  await openStudio(page);
  await goToScreen(page, 'Design');
}

export async function newWorld(page: Page) {
  await (await openLibrary(page, 'My worlds')).getByRole('button', { name: 'New world' }).click();
  await expect(canvas(page)).toContainText('An empty world');
}

/** Gives a new world the paper's reagent, solvents and default mechanism. */
export async function takePapersShelf(page: Page) {
  await showTab(page, 'Shelf');
  await page.getByText('The paper’s shelf', { exact: true }).click();
  await page.getByRole('button', { name: 'Use the paper’s shelf instead' }).click();
  await showTab(page, 'Inspector');
}

/** Drags from the palette to a point of the canvas. With no point, it clicks the palette. */
export async function addNode(page: Page, label: string, targetPosition?: { x: number; y: number }) {
  const entry = page.getByRole('region', { name: 'Palette' }).getByRole('button', { name: `Add ${label}` });
  await (targetPosition ? entry.dragTo(canvas(page), { targetPosition }) : entry.click());
  await expect(node(page, label)).toBeVisible();
}

/** Presses the mouse on something and starts to drag it. */
export async function pickUp(page: Page, thing: Locator) {
  await thing.hover();
  const box = await thing.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + 12, box.y + box.height / 2 + 12, { steps: 2 });
}

export async function dropOn(page: Page, thing: Locator, position?: { x: number; y: number }) {
  const box = await thing.boundingBox();
  await page.mouse.move(box.x + (position?.x ?? box.width / 2), box.y + (position?.y ?? box.height / 2), { steps: 3 });
  await page.mouse.up();
}

/** `wirePorts(page, 'Thermal heat', 'Reaction heat')` drags from the output to the input. */
export async function wirePorts(page: Page, output: string, input: string) {
  await pickUp(page, port(page, `${output} output`));
  await dropOn(page, port(page, `${input} input`));
}

export async function showTab(page: Page, name: 'Inspector' | 'Shelf' | 'JSON' | 'YAML' | 'Contract') {
  await page.getByRole('tab', { name, exact: true }).click();
}

export async function showEditor(page: Page) {
  await page.getByRole('tab', { name: /^(JSON|YAML)$/ }).click();
  const editor = page.getByRole('code');
  await expect(editor).toBeVisible();
  return editor;
}

/** Pastes over all the text in the editor. */
export async function replaceText(page: Page, text: string) {
  await (await showEditor(page)).click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** The whole document, by way of Export. */
export async function worldText(page: Page) {
  return (await exported(page, 'Studio JSON')).text;
}

export async function expectCompiles(page: Page) {
  const verdict = problems(page).getByRole('status');
  await expect(verdict).toHaveAttribute('aria-busy', 'false');
  await expect(verdict).toContainText('Compiles');
}

export async function identity(page: Page, name: 'Contract' | 'World' | 'Scenario' | 'Unit') {
  await showTab(page, 'Contract');
  await expectCompiles(page);
  return page.getByRole('textbox', { name: `${name} identity` }).inputValue();
}
