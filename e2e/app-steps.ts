// Steps in the frame around the screens.
import type { Page } from '@playwright/test';
import { expect, openStudio } from './fixtures.ts';

export const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
export const notifications = (page: Page) => page.getByRole('region', { name: 'Notifications' });
export const saveState = (page: Page) => page.getByRole('status', { name: 'Save state' });

export async function expectOpenWorld(page: Page, name: string) {
  await expect(page.getByRole('button', { name: `Library: ${name}`, exact: true })).toBeVisible();
}

/** The opening example has compiled and run. */
export async function expectRunShown(page: Page) {
  await expect(timeline(page)).toHaveAttribute('aria-valuemax', /^[1-9]/);
  await expect(page.locator('.recharts-line-curve').first()).toBeAttached();
}

export async function secondTab(page: Page, fragment = '') {
  const tab = await page.context().newPage();
  await openStudio(tab, fragment);
  return tab;
}

export function worldNamed(id: string, more = {}) {
  const components = [{ kind: 'reaction' }, { kind: 'thermal' }, { kind: 'observation' }];
  return JSON.stringify(
    { schema_version: 'chemworld-studio-world-1', composition_id: id, components, task: {}, ...more },
    null,
    2,
  );
}

/** Raises a drop or a paste on the page, with text or with a file of that name. */
export async function transfer(page: Page, type: 'drop' | 'paste', text: string, fileName?: string) {
  await page.evaluate(
    ([type, text, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([text], fileName));
      else data.setData('text/plain', text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [type, text, fileName],
  );
}

/** Until `window.mended` is set. */
export function refuseWrites(page: Page) {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.mended) return put.apply(this, args);
      throw new DOMException('refused', 'QuotaExceededError');
    };
  });
}

export async function openBlankPageOfSite(page: Page) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  );
  await page.goto('./blank');
}
