import { notifications } from './app-steps.ts';
import { button } from './bench-steps.ts';
import { node } from './design-steps.ts';
import { commit, expect, goToScreen, openBundled, openStudio, test } from './fixtures.ts';

test('Design keeps its selection, tab and plot over a reload, and Fork follows a rename', async ({ page }) => {
  const law = (name) => `reaction.reactions.${name}.Ea_J_mol`;
  await openStudio(page);
  await goToScreen(page, 'Fork');
  await page.getByRole('searchbox', { name: 'Search laws' }).fill(law('side'));
  await button(page, law('side')).click();
  await goToScreen(page, 'Design');
  await node(page, 'Reaction').click();
  await page.getByText('Other conditions of the plot').click();
  await commit(page.getByLabel('Catalyst loading'), '0.02');
  await page.locator('input[value="side"]').fill('minor');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove minor')).toBeVisible();
  await goToScreen(page, 'Fork');
  await expect(page.getByRole('region', { name: 'The one change' })).toContainText(law('minor'));
  await goToScreen(page, 'Design');
  await page.keyboard.press('ControlOrMeta+Z');
  await goToScreen(page, 'Fork');
  await expect(page.getByRole('region', { name: 'The one change' })).toContainText(law('side'));

  await goToScreen(page, 'Design');
  await page.getByRole('tab', { name: 'Contract' }).click();
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Contract' })).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.getByText('Other conditions of the plot').click();
  await expect(page.getByLabel('Catalyst loading')).toHaveValue('0.02');
});

test('deriving a policy says what became of the task’s own time', async ({ page }) => {
  await openBundled(page, 'short-of-supplies');
  await goToScreen(page, 'Design');
  await page.getByText('Process-time policy').click();
  await button(page, 'Derive the policy').click();
  await expect(notifications(page)).toContainText('time_s was 3600, and is now');
});
