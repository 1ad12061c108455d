import {
  addNode,
  expectCompiles,
  identity,
  newWorld,
  openDesign,
  problems,
  takePapersShelf,
  wire,
  wirePorts,
  worldText,
} from './design-steps.ts';
import { commit, downloaded, expect, goToScreen, openStudio, openText, test } from './fixtures.ts';

const ACTIONS = [
  { operation: 'heat', target_temperature_K: 360, duration_s: 900, stirring_speed_rpm: 600 },
  { operation: 'add_solvent', solvent: 'ethanol', volume_L: 5 },
  { operation: 'add_solvent', solvent: 'ethanol', volume_L: 0.025 },
  { operation: 'add_reagent', amount_mol: 0.01 },
  { operation: 'heat', target_temperature_K: 370, duration_s: 1800, stirring_speed_rpm: 600 },
  { operation: 'measure', instrument: 'hplc' },
  { operation: 'terminate' },
  { operation: 'measure', instrument: 'final_assay' },
];

const button = (page, name) => page.getByRole('button', { name, exact: true });
const steps = (page) => page.getByRole('list', { name: 'Steps' }).getByRole('button');

async function trajectory(page) {
  await goToScreen(page, 'Run');
  await expect(steps(page)).toHaveCount(ACTIONS.length);
  await button(page, 'This run').click();
  return (await downloaded(page, () => page.getByRole('menuitem', { name: 'Download the trajectory' }).click())).text;
}

test('from an empty canvas to a shared world that gives the same trajectory', async ({ page, browser }) => {
  await openDesign(page);
  await newWorld(page);
  await takePapersShelf(page);
  await addNode(page, 'Thermal', { x: 120, y: 100 });
  await addNode(page, 'Reaction', { x: 360, y: 300 });
  await addNode(page, 'Observation', { x: 620, y: 140 });
  await wirePorts(page, 'Thermal heat', 'Observation sample');
  await expect(wire(page, 'thermal.heat', 'observation.sample')).toBeAttached();
  await expect(problems(page)).toContainText(
    'observation.sample takes material or phases, but thermal.heat gives heat',
  );
  await problems(page).getByRole('button', { name: 'Remove the wire' }).click();
  await wirePorts(page, 'Thermal heat', 'Reaction heat');
  await wirePorts(page, 'Reaction material', 'Observation sample');
  await expectCompiles(page);

  await openText(page, JSON.stringify(ACTIONS), 'actions.json');
  await expect(steps(page)).toHaveText([/Rolled back/, /Rejected/, ...Array(5).fill(/Committed/), /Final assay/]);
  await button(page, 'Save into the world').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  const recorded = await trajectory(page);

  await goToScreen(page, 'Fork');
  await page.getByRole('searchbox', { name: 'Search laws' }).fill('target.Ea');
  await button(page, 'reaction.reactions.target.Ea_J_mol').click();
  await commit(page.getByLabel('Child value'), '84000');
  await expect(page.getByRole('region', { name: 'Gates' })).toContainText('6 of 6 pass');
  await button(page, 'State first differs: step 5').click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuenow', '5');
  await page.getByRole('button', { name: 'Next step' }).click();
  const gap = page
    .getByRole('region', { name: 'This step' })
    .getByRole('row', { name: /^yield/ })
    .getByRole('cell')
    .nth(2);
  await expect(gap).toHaveText(/^[-−]0\.\d+/);

  await goToScreen(page, 'Design');
  const [world, text] = [await identity(page, 'World'), await worldText(page)];
  const elsewhere = await browser.newPage();
  await openStudio(elsewhere);
  await openText(elsewhere, text);
  await goToScreen(elsewhere, 'Design');
  expect(await identity(elsewhere, 'World')).toBe(world);
  expect(await trajectory(elsewhere)).toBe(recorded);
  await elsewhere.close();
});
