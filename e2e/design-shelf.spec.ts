import { button, rows } from './bench-steps.ts';
import { addNode, expectCompiles, newWorld, node, openDesign, showTab, worldText } from './design-steps.ts';
import { commit, downloadedRows, expect, exportChart, openText, test } from './fixtures.ts';

const group = (page, name) => page.getByRole('group', { name, exact: true });
const field = (within, label) => within.getByLabel(label, { exact: true });

/** Where the curve of a substance ends in a chart, by way of its CSV file. */
async function endOf(page, chart, substance) {
  const points = await downloadedRows(page, () => exportChart(page, chart, 'CSV'));
  return Number(Object.values(points.findLast(({ Series }) => Series === substance)).at(-1));
}

const picker = (page) => page.getByRole('dialog', { name: 'Choose a substance' });

async function search(page, words) {
  await picker(page).getByPlaceholder('Name, formula or CAS number').fill(words);
}

async function addOwn(page, formula?: string) {
  if (formula) await field(picker(page), 'Formula').fill(formula);
  await button(page, 'Add your own').click();
}

async function addSolution(page, name, ions = []) {
  await commit(field(page, 'Name of a new solution'), name);
  for (const ion of ions) {
    await group(page, `Bottle ${name}`).getByRole('button', { name: 'Add a solute' }).click();
    await search(page, ion);
    await addOwn(page);
  }
  return group(page, `Bottle ${name}`);
}

test.beforeEach(({ page }) => openDesign(page));

test('a textbook reaction, entered as printed, gives the textbook’s answer in the plot and in a run', async ({
  page,
}) => {
  await newWorld(page);
  await showTab(page, 'Shelf');
  await addSolution(page, 'lye', ['Na+', 'OH-']);
  const ester = await addSolution(page, 'ester');
  await ester.getByRole('button', { name: 'Add a solute' }).click();
  await search(page, '141-78-6');
  await expect(picker(page).getByRole('row', { name: /^Density/ })).toContainText(/kg\/m³.+\d{4}/);
  await page.keyboard.press('Enter');
  await commit(field(ester, 'Concentration of ethyl_acetate'), '100 mM');
  await field(page, 'Role of ethyl_acetate').selectOption('reactant');

  await addNode(page, 'Observation');
  await addNode(page, 'Reaction');
  await showTab(page, 'Inspector');
  await commit(field(page, 'Name of a new reaction'), 'main');
  const main = group(page, 'Reaction main');
  await commit(field(main, 'Equation'), 'ethyl_acetate + OH- -> acetate + ethanol');
  await commit(field(main, 'k'), '6.5 L/mol/min');
  await expect(main).toContainText('= 0.10833');
  await commit(field(main, 'Ea'), '47 kJ/mol');
  await button(page, 'Add acetate…').click();
  await addOwn(page, 'CH3COO-');
  await field(page, 'Role of acetate').selectOption('product');
  await expectCompiles(page);

  // Equal concentrations, second order: 1/c = 1/c₀ + k·t.
  const expected_mol_L = 1 / (1 / 0.05 + 6.5 * 30);
  await expect(page.getByText('20 mL of lye, 20 mL of ester, held at 298.15 K')).toBeVisible();
  const plotted_mol_L = await endOf(page, 'Kinetics', 'ethyl_acetate');
  expect(plotted_mol_L / expected_mol_L).toBeCloseTo(1, 2);

  await field(main, 'Rate of main given as').selectOption('rate');
  const rate = field(main, 'Rate in mol/(L·s)');
  const arrhenius = 'k*exp(Ea/8.314462618*(1/298.15 - 1/T))';
  await expect(rate).toHaveValue(`${arrhenius}*[ethyl_acetate]*[OH-]`);
  await rate.fill('k*[ethyl_acetate]*([OH-]');
  await expect(main).toContainText('Column 19: "(" is never closed.');
  await rate.press('Escape');
  await commit(field(page, 'Name of ethyl_acetate'), 'EtOAc');
  await expect(rate).toHaveValue(`${arrhenius}*[EtOAc]*[OH-]`);
  await expectCompiles(page);
  await node(page, 'Observation').getByText('Observation').click();
  await page.getByRole('group', { name: 'Calibrated' }).getByLabel('EtOAc').check();
  await button(page, 'World').click();
  await page.getByText('Evaluation', { exact: true }).click();
  await commit(field(page, 'Score'), '1 - EtOAc_mol/0.05');
  await expect(field(page, 'Score')).toHaveAccessibleDescription(/Column 5: This world has no reading "EtOAc_mol"/);
  await commit(field(page, 'Score'), '1 - EtOAc_mol_L/0.05');
  await expectCompiles(page);
  expect(JSON.parse(await worldText(page)).shelf.ester.solutes).toEqual({ EtOAc: '100 mM' });
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);

  const actions = [
    { operation: 'pour', bottle: 'ester', volume_L: 0.02 },
    { operation: 'pour', bottle: 'lye', volume_L: 0.02 },
    { operation: 'wait', duration_s: 1800 },
  ];
  await openText(page, JSON.stringify(actions), 'actions.json');
  await expect(rows(page)).toHaveText(Array(3).fill(/Committed/));
  await page.getByRole('tab', { name: 'Contents' }).click();
  expect(await endOf(page, 'Concentrations', 'EtOAc')).toBeCloseTo(plotted_mol_L, 8);
});

test('a world-1 world is upgraded in one undo step, with its comments', async ({ page }) => {
  const text = `schema_version: chemworld-studio-world-1
composition_id: old # from last term
components: [{ kind: reaction }, { kind: thermal }, { kind: observation }]
task: {}
`;
  await openText(page, text, 'old.yaml');
  await showTab(page, 'Inspector');
  await page.getByRole('tabpanel').getByRole('button', { name: 'Upgrade to world 2' }).click();
  await expect(page.getByRole('region', { name: 'What will behave differently' })).toContainText(/volume/i);
  await button(page, 'Upgrade').click();
  await expectCompiles(page);
  await showTab(page, 'Shelf');
  await expect(group(page, 'Substance toluene')).toBeVisible();
  await showTab(page, 'YAML');
  await expect(page.getByRole('code')).toContainText(/world-2.*#\sfrom\slast\sterm/);
  await button(page, 'Undo world edit').click();
  await expect(page.getByRole('code')).toContainText('world-1');
  await expect(button(page, 'Undo world edit')).toBeDisabled();
});
