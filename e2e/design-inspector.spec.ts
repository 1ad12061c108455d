import { BOTH_THEMES, expectAccessible } from './accessibility.ts';
import { expectCompiles, identity, node, openDesign, problems, showTab, worldText } from './design-steps.ts';
import { expect, exported, openBundled, test } from './fixtures.ts';

const MECHANISM = `schema_version: chemworld_mechanism_v1
network_id: nitric-oxide
species:
  - {species_id: NO, formula: NO}
  - {species_id: N2O2, formula: N2O2}
reactions:
  - reaction_id: pairing
    equation: 2 NO => N2O2
    rate_law: {rate_law_id: pairing, equation_id: arrhenius, parameters: {A: 1e-2}}
`;

const world = async (page) => JSON.parse(await worldText(page));
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const inspect = (page, label) => node(page, label).getByText(label, { exact: true }).click();
const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test.beforeEach(({ page }) => openDesign(page));

test('takes a range in any unit, and keeps and flags a bad value', async ({ page }) => {
  await openBundled(page, 'first-reaction');
  await inspect(page, 'Thermal');
  await field(page, 'Temperature range to').fill('80 °C');
  await expect(page.getByText('= 353.15 K')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(node(page, 'Thermal')).toContainText('250 K–80 °C');
  await showTab(page, 'Contract');
  await unfold(page, 'Operations');
  await expect(page.getByRole('region', { name: 'What an agent sees' })).toContainText('250 to 353.15 K');

  await showTab(page, 'Inspector');
  await enter(page, 'Temperature range to', '80 mL');
  await expect(page.getByRole('group', { name: 'Temperature range' })).toContainText('not a unit of temperature');
  await expect(field(page, 'Temperature range to')).toHaveValue('80 mL');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(field(page, 'Temperature range to')).toHaveValue('80 °C');
});

test('a law changes the world identity and nothing that an agent sees', async ({ page }) => {
  await openBundled(page, 'first-reaction');
  const [contract, whole] = [await identity(page, 'Contract'), await identity(page, 'World')];
  await showTab(page, 'Inspector');
  await inspect(page, 'Thermal');
  await page
    .getByRole('region', { name: 'Private laws' })
    .getByRole('textbox', { name: 'UA', exact: true })
    .fill('7.654');
  await page.keyboard.press('Enter');
  expect(await identity(page, 'World')).not.toBe(whole);
  expect(await identity(page, 'Contract')).toBe(contract);
  await unfold(page, 'The whole task card');
  const shown = await page.getByRole('region', { name: 'What an agent sees' }).locator('pre').innerText();
  expect(shown).not.toContain('7.654');
  expect(JSON.parse(shown)).toEqual(JSON.parse((await exported(page, 'Public contract')).text));
});

test('edits the task and resources, and derives a process-time policy', async ({ page }) => {
  await openBundled(page, 'react-extract-crystallize');
  await enter(page, 'Budget', '40');
  await expect(problems(page)).toContainText('a budget of 40 actions');
  await unfold(page, 'Resources');
  await enter(page, 'Sample volume', '5 mL');
  await expect(page.getByText('= 0.005 L')).toBeVisible();
  await unfold(page, 'Process-time policy');
  await page.getByRole('button', { name: 'Derive the policy' }).click();
  await expect(page.getByText('2 × cool_crystallize')).toBeVisible();
  await expectCompiles(page);
  const { resources } = (await world(page)).task;
  expect(resources.time_s).toBe(resources.process_time_policy.process_time_limit_s);
});

test('edits the mechanism as a table with a live plot', async ({ page }) => {
  await openBundled(page, 'react-extract-crystallize');
  await inspect(page, 'Reaction');
  const curve = page.getByRole('region', { name: 'Mechanism' }).locator('.recharts-line-curve').first();
  const before = await curve.getAttribute('d');
  await enter(page, 'Ea of target', '70 kJ/mol');
  await expect(curve).not.toHaveAttribute('d', before);

  await enter(page, 'Equation of side', 'A => E');
  await expect(page.getByRole('group', { name: 'Reaction side' })).toContainText('does not balance');
  await enter(page, 'Name of a new species', 'Dimer');
  await enter(page, 'Formula of Dimer', 'C16H16O4');
  await enter(page, 'Equation of side', '2 A => Dimer');
  await enter(page, 'Name of A', 'Ester');
  await expect(field(page, 'Equation of side')).toHaveValue('2 Ester => Dimer');
  await page.getByRole('button', { name: 'Remove coupling' }).click();
  await expectCompiles(page);
  expect(Object.keys((await world(page)).laws.reaction.reactions)).not.toContain('coupling');
});

test('keys and double clicks in the mechanism touch nothing else', async ({ page }) => {
  await inspect(page, 'Reaction');
  await enter(page, 'Name of side', 'side2');
  await page.keyboard.press('Backspace');
  await expect(field(page, 'Name of side2')).toBeFocused();
  await expect(field(page, 'Name of side2')).toHaveValue('side');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Remove degradation' }).click();
  await expect(node(page, 'Reaction')).toContainText('5 species, 2 reactions');
  await page.keyboard.press('Delete');
  await page.getByRole('button', { name: 'Remove target' }).dblclick();
  await expect(node(page, 'Reaction')).toContainText('5 species, 1 reaction');
  expect(Object.keys((await world(page)).laws.reaction.reactions)).toEqual(['side2']);

  await inspect(page, 'Reaction');
  await page.keyboard.press('Delete');
  await expect(node(page, 'Reaction')).toHaveCount(0);
});

test('takes a dropped mechanism file, and leaves the world alone for a bad one', async ({ page }) => {
  await openBundled(page, 'first-reaction');
  await inspect(page, 'Reaction');
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'pairing.yaml'));
      return transfer;
    }, text);
    await page.getByRole('region', { name: 'Mechanism' }).dispatchEvent('drop', { dataTransfer });
  };
  const before = await worldText(page);
  await drop(MECHANISM.replace('2 NO', 'NO'));
  await expect(page.getByRole('alert')).toContainText('does not balance');
  expect(await worldText(page)).toBe(before);
  await drop(MECHANISM);
  await expect(field(page, 'Equation of pairing')).toHaveValue('2 NO => N2O2');
  await expectCompiles(page);
});

test('fills the mechanism from pasted rows and lines, each in one undo step', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openBundled(page, 'react-extract-crystallize');
  const paste = async (text) => {
    await page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await page.keyboard.press('ControlOrMeta+v');
  };
  const notes = page.getByRole('region', { name: 'Assumed or not read' });
  const before = await worldText(page);

  await paste('A + B -> P; k = 0.02 L/mol/s; Ea = 45 kJ/mol');
  await expect(field(page, 'Equation of r1')).toHaveValue('A + B => P');
  const cover = () =>
    field(page, 'A of r1').evaluate((input) => getComputedStyle(input.parentElement, '::after').content);
  await expect.poll(cover).toContain('1.53e6');
  await expect(notes).toContainText('taken to hold at 298.15 K');
  await expect(notes).toContainText('B (co_reactant)');
  await expectCompiles(page);
  await expect(page.locator('.recharts-line-curve').first()).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(notes).toBeHidden();
  expect(await worldText(page)).toBe(before);

  await field(page, 'Equation of side').focus();
  await paste('Rates\n\nStep\tReaction\tk (1/min)\tEa\nmain\tA → P\t0,6\t45\n');
  await expect(page.getByRole('alert')).toContainText('cell D4');
  expect(await worldText(page)).toBe(before);
  await paste('Rates\n\nStep\tReaction\tk (1/min)\nmain\tA → P\t0,6\n');
  await expect(field(page, 'A of main')).toHaveValue('0.01');
  await expectCompiles(page);
});

test('passes the accessibility checks in both themes', async ({ page }) => {
  await openBundled(page, 'react-extract-crystallize');
  await inspect(page, 'Reaction');
  await enter(page, 'Equation of side', 'A => E');
  await expect(problems(page)).toContainText('unbalanced_reaction');
  await expectAccessible(page, 'main', BOTH_THEMES);
});
