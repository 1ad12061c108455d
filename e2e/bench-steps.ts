// The parts of the Run screen.
import type { Page } from '@playwright/test';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const rows = (page: Page) => page.getByRole('list', { name: 'Steps' }).getByRole('button');
export const protocol = (page: Page) => page.getByRole('combobox', { name: 'Protocol' });
export const gates = (page: Page) => page.getByRole('list', { name: 'Gates' });
export const thisStep = (page: Page) => page.getByRole('region', { name: 'This step' });

export async function fromMenu(page: Page, item: string) {
  await button(page, 'This run').click();
  await page.getByRole('menuitem', { name: item }).click();
}
