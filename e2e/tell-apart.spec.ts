import type { Page } from '@playwright/test';
import { thisStep } from './bench-steps.ts';
import { commit, downloaded, expect, goToScreen, openBundled, openText, test } from './fixtures.ts';

const EA = 'reaction.reactions.main.Ea_J_mol';

/** Its rate constant is given at the temperature of its protocol, so that any activation energy fits there. */
const WORLD = {
  schema_version: 'chemworld-studio-world-2',
  composition_id: 'rivals',
  components: [
    { kind: 'reaction' },
    { kind: 'thermal' },
    { kind: 'observation', parameters: { instruments: ['hplc', 'final_assay'], channels: ['yield'] } },
  ],
  shelf: { feed: { solvent: 'water', solutes: { A: 0.5 } } },
  task: {},
  laws: {
    instance: { spread: 0 },
    substances: { A: { formula: 'C4H8', role: 'reactant' }, P: { formula: 'C4H8', role: 'product' } },
    reaction: { reactions: { main: { equation: 'A => P', k: 1e-3, T_ref_K: 298.15, Ea_J_mol: 50_000 } } },
  },
  protocols: {
    room: [
      { operation: 'pour', bottle: 'feed', volume_L: 0.02 },
      { operation: 'wait', duration_s: 900 },
      { operation: 'measure', instrument: 'hplc' },
    ],
  },
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const openTab = (page: Page) => page.getByRole('tab', { name: 'Tell apart' }).click();
const row = (page: Page, name: string) =>
  page
    .getByRole('table', { name: 'Separation' })
    .getByRole('row', { name: new RegExp(`^${name}`) })
    .getByRole('cell');

async function forkLaw(page: Page, path: string, value: string) {
  await page.getByRole('searchbox', { name: 'Search laws' }).fill(path);
  await button(page, path).click();
  await commit(page.getByLabel('Child value'), value);
}

test('two rival activation energies lead to the experiment that decides between them', async ({ page }) => {
  await openText(page, JSON.stringify(WORLD));
  await goToScreen(page, 'Fork');
  await forkLaw(page, EA, '60 kJ/mol');
  await openTab(page);
  await button(page, 'Find the experiment').click();
  const verdict = page.getByText('One run of this protocol tells the two apart');
  await expect(verdict).toBeVisible({ timeout: 60_000 });
  await expect(row(page, 'Runs needed')).toHaveText(['No number would do', '1']);
  await expect(page.getByRole('list', { name: 'Best protocol' })).toContainText('Heat');
  const saved = JSON.parse((await downloaded(page, () => button(page, 'Save actions').click())).text);

  await page.reload();
  await expect(verdict).toBeVisible();
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await button(page, 'Use this protocol').click();
  await expect(timeline).toHaveAttribute('aria-valuenow', String(saved.length));
  await expect(thisStep(page).getByTitle(/^The gap is \d\d+ σ/)).toBeVisible();
  await openTab(page);
  await expect(button(page, 'This is the fork’s protocol')).toBeDisabled();
  await expect(page.getByText('out of date')).toBeHidden();

  await page.keyboard.press('Control+z');
  await expect(timeline).toHaveAttribute('aria-valuemax', '3');
  await expect(button(page, 'Use this protocol')).toBeEnabled();

  await forkLaw(page, 'observation.noise_scale.hplc', '2');
  await expect(page.getByText(/The child has changed since this search/)).toContainText('50000 → 60000');
  await button(page, 'Find the experiment').click();
  await expect(page.getByText('No allowed experiment was found')).toBeVisible({ timeout: 60_000 });
  await expect(button(page, 'Use this protocol')).toBeHidden();
});

test('a search shows its progress, starts again after a reload, and can be cancelled', async ({ page }) => {
  await openBundled(page, 'reaction-to-crystallization');
  await goToScreen(page, 'Fork');
  await openTab(page);
  await button(page, 'Find the experiment').click();
  const progress = page.getByRole('progressbar', { name: 'Trying protocols' });
  await expect(progress).toHaveAttribute('value', /[1-9]/);
  await page.reload();
  await expect(progress).toBeVisible();
  await page.getByRole('tabpanel').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Which experiment decides between them?')).toBeVisible();
});
