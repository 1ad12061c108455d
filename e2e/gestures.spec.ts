import { timeline } from './app-steps.ts';
import { expect, goToScreen, openStudio, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectSteps = (page, count) => expect(timeline(page)).toHaveAttribute('aria-valuemax', String(count));

test('a double click acts once, except on a button that is meant to repeat', async ({ page }) => {
  await openStudio(page, 'step=5');
  await button(page, 'Delete step').dblclick();
  await expectSteps(page, 12);
  await button(page, 'Next step').dblclick();
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '7');

  await button(page, 'Save into the world').dblclick();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await page.getByRole('combobox', { name: 'Protocol' }).selectOption('empty');
  await expectSteps(page, 0);
  await button(page, 'Submit').dblclick();
  for (let click = 0; click < 3; click++) await button(page, 'Submit').click();
  await expectSteps(page, 4);
  await button(page, 'Undo the last change to the run').dblclick();
  await expectSteps(page, 2);

  await goToScreen(page, 'Design');
  await page
    .locator('.react-flow__node')
    .filter({ hasText: /^Reaction/ })
    .click();
  await button(page, 'Remove target').dblclick();
  await expect(button(page, 'Remove target')).toBeHidden();
  await expect(button(page, 'Remove side')).toBeVisible();
});

test('Ctrl+Z undoes the last change on the screen that is showing', async ({ page }) => {
  await openStudio(page, 'step=5');
  await button(page, 'Delete step').click();
  await button(page, 'Save into the world').click();
  await page.getByLabel('Protocol name').fill('mine');
  await button(page, 'Save').click();
  await button(page, 'Delete step').click();
  await expectSteps(page, 11);
  await page.keyboard.press('ControlOrMeta+Z');
  await expectSteps(page, 12);
  await goToScreen(page, 'Replay');
  await page.keyboard.press('ControlOrMeta+Z');
  await goToScreen(page, 'Run');
  await expect(page.getByRole('combobox', { name: 'Protocol' })).toHaveValue('protocol:mine');
  await page.keyboard.press('ControlOrMeta+Y');
  await expectSteps(page, 11);
});

test('a phone shows one pane at a time', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openStudio(page);
  const [steps, gates] = ['Steps', 'Gates'].map((name) => page.getByRole('list', { name }));
  await expect(steps).toBeVisible();
  await expect(gates).toBeHidden();
  await page.getByRole('tablist', { name: 'Panes' }).getByRole('tab', { name: 'This step' }).click();
  await expect(steps).toBeHidden();
  expect((await gates.boundingBox())?.width).toBeGreaterThan(350);
});
