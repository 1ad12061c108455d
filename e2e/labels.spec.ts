import { commit, expect, goToScreen, openStudio, test } from './fixtures.ts';

const isWhole = (element) => element.scrollWidth <= element.clientWidth;

test('labels are whole and clear of the curves, and a table says that it goes on', async ({ page }) => {
  const readout = page.locator('.timeline-readout');
  await openStudio(page);
  await goToScreen(page, 'Fork');
  const gap = page.getByRole('figure', { name: 'Hidden gap' });
  const label = await gap.getByText('first differs').boundingBox();
  const curve = await gap.locator('.recharts-line-curve').boundingBox();
  expect(label.y + label.height).toBeLessThan(curve.y);
  await page.setViewportSize({ width: 768, height: 1024 });
  await expect.poll(() => readout.getByText('measure').evaluate(isWhole)).toBe(true);

  await goToScreen(page, 'Replay');
  await expect(page.getByText('“Save to the library” lists a run here')).toBeVisible();
  await page.getByRole('button', { name: 'One action edited' }).click();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(readout.getByText('Edited action')).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 1366, height: 768 });
  await goToScreen(page, 'Agents');
  await page.getByRole('button', { name: 'Open a campaign' }).click();
  await page.getByRole('radio', { name: 'Compare' }).click();
  await commit(page.getByRole('textbox', { name: 'Seeds' }), '2');
  await page.getByRole('button', { name: 'Run 6 campaigns' }).click();
  await expect(page.getByRole('table', { name: 'Metrics and coordinates' })).toBeVisible({ timeout: 45_000 });
  const sign = page.getByText('Scroll sideways for all 3 columns');
  await expect(sign).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(sign).toBeVisible();
});
