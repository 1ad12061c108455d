// A fork of 10,000 steps, from the click to its charts and to its gates.
import type { Page } from '@playwright/test';
import { expect, goToScreen, openText, test } from '../fixtures.ts';
import { longWorld, report } from './figures.ts';

const STEPS = 10_000;
const EA = 'reaction.reactions.target.Ea_J_mol';

const charts = (page: Page) => page.getByRole('tabpanel', { name: 'Parent and child' });
const gates = (page: Page) => page.getByRole('region', { name: 'Gates' });

/** A locator's own wait looks only twice a second, which would be in the figure and could miss a short run. */
function untilProgress(page: Page, shown: boolean) {
  const isSo = (wanted: boolean) => Boolean(document.querySelector('[role=tabpanel] .fork-progress')) === wanted;
  return page.waitForFunction(isSo, shown, { polling: 20, timeout: 120_000 });
}

async function timed(page: Page, figure: string, act: () => Promise<unknown>) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  await Promise.all([untilProgress(page, true), act()]);
  await untilProgress(page, false);
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuemax', String(STEPS));
  await expect(charts(page).locator('.recharts-line-curve').first()).toBeAttached();
  report(figure, seconds(), 's', '5 s');
  await expect(gates(page)).toContainText('6 of 6 pass');
  report('  until its gates are judged, on another worker', seconds(), 's');
}

test('opening a long fork', async ({ page }) => {
  await openText(page, JSON.stringify(longWorld(STEPS)));
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuemax', String(STEPS));
  await timed(page, 'Opening a fork of 10,000 steps', () => goToScreen(page, 'Fork'));
  await page.getByRole('searchbox', { name: 'Search laws' }).fill('target.Ea');
  await timed(page, 'Another law on that fork', () => page.getByRole('button', { name: EA, exact: true }).click());
});
