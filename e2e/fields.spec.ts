import { expectCompiles, node, openDesign, showTab } from './design-steps.ts';
import { commit, expect, goToScreen, openBundled, openStudio, test } from './fixtures.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function retype(input, text) {
  await input.clear();
  await input.pressSequentially(text);
}

test('a field commits no prefix, reads units, and keeps what was typed when a button is pressed', async ({ page }) => {
  await openStudio(page);
  await retype(field(page, 'Seed'), '10,000');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Seed')).toHaveAccessibleDescription(/no commas\. It is still 0\./);
  await commit(field(page, 'Seed'), '');
  await expect(field(page, 'Seed')).toHaveValue('0');

  await goToScreen(page, 'Fork');
  const search = page.getByRole('searchbox', { name: 'Search laws' });
  await search.fill('side');
  await page.getByRole('button', { name: 'reaction.reactions.side', exact: true }).click();
  await page.getByRole('button', { name: 'Add one to reactions' }).click();
  await retype(field(page, 'Name'), 'side_two');
  await page.keyboard.press('Enter');
  await expect(page.getByText('reaction.reactions.side_two', { exact: true })).toBeVisible();

  await search.fill('target.Ea');
  await page.getByRole('button', { name: 'reaction.reactions.target.Ea_J_mol', exact: true }).click();
  await retype(field(page, 'Child value'), '84 kJ/mol');
  await expect(page.getByText('= 84000 J/mol')).toBeVisible();
  await page.getByRole('tab', { name: 'Over a range' }).click();
  await expect(page.getByRole('slider', { name: 'Drag the law' })).toHaveAttribute('aria-valuetext', '84000 J/mol');
});

test('an emptied field shows what is in force, and Ctrl+Z passes a control with nothing to undo', async ({ page }) => {
  await openDesign(page);
  await field(page, 'Budget').fill('31');
  await node(page, 'Reaction').getByText('Reaction', { exact: true }).click();
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('a budget of 31 actions');

  const barrier = await field(page, 'Ea of target').inputValue();
  await commit(field(page, 'Ea of target'), '');
  await expect(field(page, 'Ea of target')).toHaveValue('0');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(field(page, 'Ea of target')).toHaveValue(barrier);

  const role = page.getByRole('combobox', { name: 'Role of Para' });
  await role.focus();
  await role.selectOption('degradation');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(role).toHaveValue('byproduct');

  await node(page, 'Observation').getByText('Observation', { exact: true }).click();
  await page.getByRole('checkbox', { name: 'hplc' }).uncheck();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByRole('checkbox', { name: 'hplc' })).toBeChecked();
});

test('a rate constant takes the units of its order, on Design and on Fork', async ({ page }) => {
  await openDesign(page);
  await openBundled(page, 'reaction-to-assay');
  await node(page, 'Reaction').click();
  await showTab(page, 'Inspector');
  const coupling = field(page, 'A of coupling');
  await commit(coupling, '5 1/s');
  await expect(coupling).toHaveAccessibleDescription(/order 2\. Use L\/\(mol·s\)/);
  await commit(coupling, '7e7 cm^3/mol/s');
  await expect(coupling).toHaveAccessibleDescription('= 70000 L/(mol·s)');
  await commit(field(page, 'Ea of side'), '21500 cal/mol');
  await expect(field(page, 'Ea of side')).toHaveAccessibleDescription('= 89956 J/mol');
  await expectCompiles(page);

  await goToScreen(page, 'Fork');
  await page.getByRole('searchbox', { name: 'Search laws' }).fill('coupling');
  await page.getByRole('button', { name: 'reaction.reactions.coupling.A', exact: true }).click();
  await commit(field(page, 'Child value'), '6 mM-1 min-1');
  await expect(field(page, 'Child value')).toHaveAccessibleDescription('= 100 L/(mol·s)');
  await page.getByRole('button', { name: 'Add one to reactions' }).click();
  await commit(field(page, 'equation'), '2A-->E');
  await commit(field(page, 'A'), '120 L/mol/min');
  await expect(field(page, 'A')).toHaveAccessibleDescription('= 2 L/(mol·s)');
});

test('no action goes ahead on the old value of a field that holds an invalid draft', async ({ page }) => {
  async function expectHeld(name, text, buttons) {
    await field(page, name).fill(text);
    for (const button of buttons) {
      await page.getByRole('button', { name: button, exact: true }).click();
      await expect(field(page, name)).toBeFocused();
      await expect(field(page, name)).toHaveValue(text);
    }
    await expect(page.getByText(`Nothing was done: “${name}” is not valid.`)).toBeVisible();
    await expect(page.getByRole('dialog').or(page.getByRole('menu'))).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
  await openStudio(page);
  await expectHeld('Seed', '1,5', ['Save into the world', 'This run', 'Share']);
  await page.getByRole('combobox', { name: 'Protocol' }).selectOption('empty');
  await expectHeld('Seed', '1,5', ['Submit']);
  await expect(page.getByText('Step 0 of 0')).toBeVisible();

  await goToScreen(page, 'Fork');
  await page.getByRole('tab', { name: 'Over a range' }).click();
  await expect(field(page, 'From')).toHaveValue('4.5e6');
  await commit(field(page, 'Points'), '3');
  await expectHeld('Child value', '85 k', ['Fork the child', 'Share study', 'Run 3 forks']);
  await expect(page.getByText('Not run yet')).toBeVisible();
  await page.getByRole('button', { name: 'Run 3 forks' }).click();
  await expect(page.getByText('Not run yet')).toBeHidden();
});
