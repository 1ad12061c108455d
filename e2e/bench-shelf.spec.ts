import { readFileSync } from 'node:fs';
import { button, protocol, rows, thisStep } from './bench-steps.ts';
import { downloadedRows, expect, exportChart, goToScreen, openText, test } from './fixtures.ts';

const TITRATION = readFileSync(new URL('../src/cli/fixtures/cases/titration.yaml', import.meta.url));

test('a student titrates an unknown by its labels, and the evaluator sees what it really is', async ({ page }) => {
  await openText(page, TITRATION, 'titration.yaml');
  await goToScreen(page, 'Run');
  await protocol(page).selectOption('main');
  await expect(rows(page).nth(2)).toContainText('lye · 8 mL · 0.1 M Na+, 0.1 M OH- in water');
  await expect(page.getByRole('img', { name: /^Vessel: Liquid 44\.9 mL; 298\.1 K/ })).toBeVisible();

  const form = page.getByRole('form', { name: 'Action' });
  await form.getByLabel('Bottle').selectOption('lye');
  await form.getByLabel('Volume').fill('5 mL');
  await expect(form).toContainText('0.5 mmol OH- (0.301 equiv), against acetic_acid');
  await page.getByRole('tab', { name: 'Shelf' }).click();
  const added = page.getByRole('table', { name: 'Added' });
  await expect(added.getByRole('row', { name: /^acetic_acid/ })).toContainText('1.66');

  await page.getByRole('radio', { name: 'Agent' }).click();
  await expect(added).toContainText('by the labels');
  await expect(page.getByRole('main')).not.toContainText('acetic');
  await expect(form).toContainText('Brings 0.5 mmol Na+, 0.5 mmol OH-.');
  await button(page, 'Submit').click();
  await form.getByLabel('Operation').selectOption('wait');
  await expect(form.getByLabel('Stirring speed')).toHaveValue('');
  await button(page, 'Submit').click();
  await expect(rows(page).last()).toHaveText(/Wait 600 s$/);
  await form.getByLabel('Operation').selectOption('measure');
  await form.getByLabel('Instrument').selectOption('ph_meter');
  await button(page, 'Submit').click();
  await thisStep(page).getByRole('tab', { name: 'Readings' }).click();
  await expect(thisStep(page).getByRole('row', { name: /^pH 12\.43/ })).toBeVisible();

  const curve = await downloadedRows(page, () => exportChart(page, 'Titration curve', 'CSV'));
  expect(curve.map((row) => Number(row['Volume of lye poured (mL)']))).toEqual([0, 8, 16, 17, 25, 30]);
  expect(Number(curve[1].pH)).toBeCloseTo(4.726, 2);
});
