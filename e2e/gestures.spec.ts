import { notifications, timeline } from './app-steps.ts';
import { button, protocol, rows } from './bench-steps.ts';
import { expect, goToScreen, openStudio, test } from './fixtures.ts';

const expectSteps = (page, count) => expect(timeline(page)).toHaveAttribute('aria-valuemax', String(count));

test('a double click acts once, except on a button that is meant to repeat', async ({ page }) => {
  await openStudio(page, 'step=5');
  await button(page, 'Delete step').dblclick();
  await expectSteps(page, 12);
  await button(page, 'Next step').dblclick();
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '7');

  await button(page, 'Save into the world').dblclick();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await protocol(page).selectOption('empty');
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

test('clicks are paired by the browser’s count', async ({ page }) => {
  const clickCounting = async (control, counts) => {
    await control.hover();
    for (const clickCount of counts) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
  };
  await openStudio(page, 'step=5');
  await clickCounting(button(page, 'Delete step'), [1]);
  await expectSteps(page, 12);
  await clickCounting(button(page, 'Delete step'), [2]);

  await clickCounting(button(page, 'Save into the world'), [1]);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.move(2, 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByLabel('Protocol name').fill('still open');
  await page.mouse.click(2, 2);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectSteps(page, 12);

  await protocol(page).selectOption('empty');
  await expectSteps(page, 0);
  await clickCounting(button(page, 'Submit'), [1, 2, 3, 4, 5]);
  await expectSteps(page, 3);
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
  await expect(protocol(page)).toHaveValue('protocol:mine');
  await page.keyboard.press('ControlOrMeta+Y');
  await expectSteps(page, 11);

  for (const _change of ['the second deletion', 'the saving']) await page.keyboard.press('ControlOrMeta+Z');
  await expect(notifications(page)).toContainText('Took “mine” out of the world.');
  await expect(protocol(page)).not.toContainText('mine');
  await expectSteps(page, 12);
});

test('a presenter’s remote goes forward, wherever the focus is', async ({ page }) => {
  await openStudio(page);
  await button(page, 'Presenter mode').click();
  await button(page, 'Go to the start').click();
  await page.keyboard.press('PageDown');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '1');
  await timeline(page).focus();
  for (const [key, step] of [
    ['PageDown', '2'],
    ['ArrowDown', '3'],
    ['PageUp', '2'],
  ]) {
    await page.keyboard.press(key);
    await expect(timeline(page)).toHaveAttribute('aria-valuenow', step);
  }
  await button(page, 'Show the protocol').click();
  await rows(page).nth(2).press('Enter');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '3');
  await page.keyboard.press('PageDown');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '4');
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
  await page.reload();
  await expect(gates).toBeVisible();
});
