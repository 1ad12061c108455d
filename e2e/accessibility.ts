import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Axe finds no fault in this part of the page, in any of these themes. */
export async function expectAccessible(page: Page, part = 'main', themes: ('light' | 'dark')[] = ['light']) {
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    // Legacy mode runs in the page itself, which has no frames, and saves opening a second page.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.include(part).analyze();
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      `${colorScheme} theme`,
    ).toEqual([]);
  }
}

/** Ends in the light theme. */
export const BOTH_THEMES = ['dark', 'light'];
