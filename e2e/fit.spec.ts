import type { Page } from '@playwright/test';
import { secondTab, transfer } from './app-steps.ts';
import { node, worldText } from './design-steps.ts';
import { expect, goToScreen, openBundled, openStudio, openText, test } from './fixtures.ts';

const WORLD = `schema_version: chemworld-studio-world-2
composition_id: two-steps
components: [{ kind: reaction }, { kind: observation }]
shelf: { feed: { solvent: water, solutes: { A: 0.1 M } } }
task: {}
laws:
  substances: { A: { formula: C2H4, role: reactant }, B: { formula: C2H4 }, P: { formula: C2H4, role: product } }
  reaction:
    reactions:
      first: { equation: A => B, k: 12 1/min } # a guess
      second: { equation: B => P, k: 0.0003 1/min }
`;

/** A and B in mM for 0.12 and 0.03 a minute, as a German spreadsheet copies them. */
function spreadsheet(times_min: number[]) {
  const rows = times_min.map((t) => {
    const [a, b] = [Math.exp(-0.12 * t), (4 / 3) * (Math.exp(-0.03 * t) - Math.exp(-0.12 * t))];
    return [t, (100 * a).toFixed(4), (100 * b).toFixed(4), ''].join('\t').replaceAll('.', ',');
  });
  return ['A -> B -> P at 25 °C, Tuesday', 'Time (min)\tA (mM)\tB (mM)\tP (mM)', ...rows].join('\r\n');
}

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Fit to data' });
const button = (page: Page, name: string) => dialog(page).getByRole('button', { name, exact: true });
const tick = (page: Page, name: string) => dialog(page).getByRole('checkbox', { name, exact: true });
const law = (page: Page, name: string) =>
  dialog(page).getByRole('table', { name: 'Laws to fit' }).getByRole('row', { name });

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('from a pasted spreadsheet to a fitted, shared world', async ({ page }) => {
  await openText(page, WORLD, 'two-steps.yaml');
  await goToScreen(page, 'Design');
  await node(page, 'Reaction').click();
  await page.getByRole('region', { name: 'Mechanism' }).getByRole('button', { name: 'Fit to data' }).focus();
  const table = spreadsheet([1, 2, 4, 8, 15, 30, 60]);
  await paste(page, table.replace('\n4\t', '\nfour\t'));
  await expect(dialog(page).getByRole('alert')).toContainText('Cell A5: "four" is not a number');
  await dialog(page).getByRole('textbox', { name: 'Measurements' }).focus();
  await paste(page, table);
  await expect(dialog(page).getByRole('alert')).toContainText('no charge');
  await dialog(page).getByRole('textbox', { name: 'Initial concentrations' }).fill('A=100 mM');
  await tick(page, 'first.k').check();
  await tick(page, 'second.k').check();
  await expect(dialog(page).getByRole('figure', { name: 'Readings and the world as it is' })).toContainText('(mM)');

  await page.reload();
  await expect(tick(page, 'second.k')).toBeChecked();
  await expect(dialog(page).getByRole('textbox', { name: 'Measurements' })).toHaveValue(/Tuesday/);
  await button(page, 'Fit').click();
  await expect(dialog(page).getByRole('status')).toContainText('Converged.');
  await expect(law(page, 'first.k')).toContainText(/12\s*0\.12 ± .*1\/min/);
  await expect(law(page, 'second.k')).toContainText('0.03 ± ');
  await expect(dialog(page).getByRole('figure', { name: 'Residuals' })).toBeInViewport({ ratio: 1 });
  await expect(dialog(page).getByRole('table', { name: 'Correlations' })).toBeVisible();

  await expect(dialog(page)).toContainText('The temperature is 298.15 K, as row 1 says.');
  await expect(dialog(page)).toContainText('set laws.instance.spread to 0');

  await button(page, 'Apply to the world').click();
  await expect(dialog(page)).toContainText('The world has these values.');
  await button(page, 'Close').click();
  const constants = async (of: Page) => {
    const { first, second } = JSON.parse(await worldText(of)).laws.reaction.reactions;
    return [first.k, second.k];
  };
  const fitted = [/^0\.1(2|1999)\d* 1\/min$/, /^0\.0(3|2999)\d* 1\/min$/].map((k) => expect.stringMatching(k));
  expect(await constants(page)).toEqual(fitted);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await constants(page)).toEqual(['12 1/min', '0.0003 1/min']);
  await page.keyboard.press('ControlOrMeta+Shift+Z');

  await page.getByRole('banner').getByRole('button', { name: 'Share' }).click();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/data=/);
  const colleague = await secondTab(page, new URL(await link.inputValue()).hash);
  expect(await constants(colleague)).toEqual(fitted);
});

test('the α-pinene example is ready to fit, and says what its data cannot fix', async ({ page }) => {
  await openStudio(page);
  await openBundled(page, 'alpha-pinene');
  await goToScreen(page, 'Design');
  await node(page, 'Reaction').click();
  await page.getByRole('button', { name: 'Fit to data' }).click();
  await button(page, 'Fit').click();
  await expect(dialog(page).getByRole('status')).toContainText('Sum of squares 19.872');
  await expect(law(page, 'to_dipentene.k')).toContainText('5.926e-5 ± 5.1e-7');

  await tick(page, 'to_dimer.Ea_J_mol').check();
  await expect(button(page, 'Apply to the world')).toBeDisabled();
  await button(page, 'Fit').click();
  await expect(dialog(page)).toContainText(/cannot fix to_dimer.Ea_J_mol.*another temperature/);
  await button(page, 'Close').click();
});

test('a dropped table opens the fit, and a long fit can be cancelled', async ({ page }) => {
  await openText(page, WORLD, 'two-steps.yaml');
  await transfer(page, 'drop', spreadsheet(Array.from({ length: 8000 }, (_, i) => i / 100)), 'logger.csv');
  await expect(dialog(page)).toContainText('The readings at time 0 are taken as the charge.');
  for (const name of ['first.k', 'second.k', 'first.Ea_J_mol', 'second.Ea_J_mol']) await tick(page, name).check();
  await button(page, 'Fit').click();
  await expect(dialog(page).getByRole('progressbar')).toHaveAttribute('max', '16');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Fit')).toBeEnabled();
  await expect(button(page, 'Apply to the world')).toBeDisabled();
});
