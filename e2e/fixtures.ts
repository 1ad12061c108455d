import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import Papa from 'papaparse';

export { expect };

/** Fails on an uncaught error, a console error or a request that leaves this machine, in any tab. */
export const test = base.extend<{ faults: string[]; lastOpen: string | null }>({
  /** The bundled world that this browser last had open. `null`: it has never been here. */
  lastOpen: ['first-reaction', { option: true }],
  async storageState({ baseURL, lastOpen }, use) {
    const note = { name: 'chemworld-studio-1:open-world', value: JSON.stringify({ bundled: lastOpen }) };
    await use({
      cookies: [],
      origins: lastOpen ? [{ origin: new URL(baseURL ?? '').origin, localStorage: [note] }] : [],
    });
  },
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('console', (message) => message.type() === 'error' && faults.push(`console: ${message.text()}`));
      context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack}`));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (/^(http|ws)/.test(protocol) && hostname !== '127.0.0.1') faults.push(`outside request: ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function openStudio(page: Page, fragment = '') {
  await page.goto(`./${fragment && `#${fragment.replace(/^#/, '')}`}`);
  await expect(page).toHaveTitle(/· ChemWorld Studio$/);
}

async function ensureStudio(page: Page) {
  if (page.url() === 'about:blank') await openStudio(page);
}

export async function openLibrary(page: Page, shelf: 'Gallery' | 'My worlds' | 'My runs' | 'Bin') {
  await ensureStudio(page);
  await page.getByRole('button', { name: /^Library/ }).click();
  const library = page.getByRole('dialog', { name: 'Library' });
  await library.getByRole('tab', { name: shelf }).click();
  return library;
}

export async function openBundled(page: Page, id: string) {
  const library = await openLibrary(page, 'Gallery');
  await library.getByRole('button', { name: id, exact: true }).click();
  await expect(library).toBeHidden();
}

/** Opens any kind of file with the Open button, and waits until the studio has dealt with it. */
export async function openText(page: Page, text: string | Buffer, name = 'world.json') {
  await ensureStudio(page);
  const bar = page.getByRole('banner');
  await bar
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
  await expect(bar.getByRole('button', { name: 'Open', exact: true })).toHaveAttribute('aria-busy', 'false');
}

export async function goToScreen(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click();
  await expect(page.getByRole('main', { name })).toBeVisible();
}

/** Types a value into a field, and commits it. */
export async function commit(field: Locator, text: string) {
  await field.fill(text);
  await field.press('Enter');
}

/** The file that `act` makes the browser download. */
export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** The rows of the CSV file that `act` makes the browser download, by column. */
export async function downloadedRows(page: Page, act: () => Promise<unknown>) {
  const { text } = await downloaded(page, act);
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

export async function exportChart(page: Page, title: string, format: 'CSV' | 'SVG') {
  await page.getByRole('button', { name: `Export ${title}` }).click();
  await page.getByRole('menuitem', { name: format }).click();
}

export async function exported(page: Page, item: string) {
  await page.getByRole('banner').getByRole('button', { name: 'Export' }).click();
  return downloaded(page, () => page.getByRole('menuitem', { name: item }).click());
}
