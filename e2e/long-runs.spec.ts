// A run that takes the worker many seconds. No test waits for its end.
import type { Page } from '@playwright/test';
import { timeline } from './app-steps.ts';
import { button, protocol, rows } from './bench-steps.ts';
import { cascadeWorld } from './benchmark/figures.ts';
import { expect, goToScreen, openText, test } from './fixtures.ts';

const STEPS = 25_000;

const progress = (page: Page, name: string) => page.getByRole('progressbar', { name });

/** A plant of the most vessels, fed so slowly that none overflows. */
function slowWorld(first: 'long' | 'short') {
  const world = cascadeWorld(20);
  const slowed = world.protocols.main.map((action) => (action.line ? { ...action, flow_rate_mL_min: 0.01 } : action));
  const long = Array.from({ length: STEPS }, (_, i) => slowed[i] ?? slowed.at(-1));
  const short = long.slice(0, 3);
  const protocols = first === 'long' ? { long, short } : { short, long };
  return JSON.stringify({ ...world, task: { budget: 2 * STEPS }, protocols });
}

async function expectDesignAnswers(page: Page) {
  await goToScreen(page, 'Design');
  await expect(page.locator('.react-flow__node').first()).toBeVisible();
}

test('a long run and a long fork show their progress, and Design answers before either is done', async ({ page }) => {
  await openText(page, slowWorld('long'));
  await expect(progress(page, 'Running the protocol')).toHaveAttribute('max', String(STEPS));
  await expectDesignAnswers(page);
  await goToScreen(page, 'Fork');
  await expect(progress(page, 'Running the')).toHaveAttribute('max', String(STEPS));
  await expectDesignAnswers(page);
  // Had the worker finished the run before it answered, there would be no progress left to show.
  await goToScreen(page, 'Run');
  await expect(progress(page, 'Running the protocol')).toBeVisible();
});

test('a long first run can be given up for another protocol', async ({ page }) => {
  await openText(page, slowWorld('long'));
  await expect(progress(page, 'Running the protocol')).toBeVisible();
  await expect(rows(page).last()).toContainText(`${STEPS}Not run`);
  await protocol(page).selectOption('short');
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '3');
});

test('what is typed and edited during a long run stays, and another protocol takes its place', async ({ page }) => {
  await openText(page, slowWorld('short'));
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '3');
  const operation = page.getByRole('form', { name: 'Action' }).getByLabel('Operation');
  await protocol(page).selectOption('long');
  await expect(progress(page, 'Running the protocol')).toBeVisible();
  await page
    .getByRole('button', { name: /^Vessel / })
    .first()
    .press('Enter');
  await page.getByRole('menuitem', { name: 'Pour' }).click();
  await operation.selectOption('wait');
  await button(page, 'Submit').click();
  await expect(progress(page, 'Running the protocol')).toHaveAttribute('max', String(STEPS + 1));
  await expect(rows(page).last()).toContainText(`${STEPS + 1}Not run:Wait`);
  await protocol(page).selectOption('short');
  await expect(progress(page, 'Running the protocol')).toBeHidden();
  await expect(rows(page)).toHaveCount(3);
  await expect(operation).toHaveValue('wait');
  await button(page, 'Undo the last change to the run').click();
  await expect(progress(page, 'Running the protocol')).toHaveAttribute('max', String(STEPS + 1));
});

test('a step that is not run yet takes an action after it, and borrows nothing from the last run', async ({ page }) => {
  await openText(page, slowWorld('short'));
  const form = page.getByRole('form', { name: 'Action' });
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '3');
  await protocol(page).selectOption('long');
  await expect(progress(page, 'Running the protocol')).toBeVisible();
  await rows(page).last().press('Home');
  await expect(form.getByRole('status')).not.toBeEmpty();
  await rows(page).nth(4).click();
  await expect(page.getByRole('heading', { name: 'After step 5' })).toBeVisible();
  await expect(form.getByRole('status')).toBeEmpty();
  await form.getByLabel('Operation').selectOption('terminate');
  await button(page, 'Insert').click();
  await expect(rows(page).nth(5)).toContainText('6Not run:Terminate');

  await rows(page).nth(1).click();
  await expect(rows(page).nth(1)).not.toContainText('Not run');
  await button(page, 'Move down').click();
  await expect(rows(page).nth(1)).toContainText('Not run');
  await expect(rows(page).first()).not.toContainText('Not run');
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', '1');
  await expect(page.getByRole('region', { name: 'This step' })).toContainText('Step 1:');
});

test('the browser asks before a reload drops a file that is being made', async ({ page }) => {
  await openText(page, slowWorld('long'));
  await button(page, 'This run').click();
  await page.getByRole('menuitem', { name: 'Save to the library' }).click();
  await expect(page.getByText('Making the file.')).toBeVisible();
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
});
