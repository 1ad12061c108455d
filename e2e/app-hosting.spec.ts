import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { expectOpenWorld, expectRunShown, notifications, worldNamed } from './app-steps.ts';
import { showEditor } from './design-steps.ts';
import { test as base, expect, goToScreen, openBundled, openText } from './fixtures.ts';

const BUILD = fileURLToPath(new URL('../dist/app', import.meta.url));
const SUB_PATH = '/courses/chem-101';

/** A plain static host that has the build under a sub-path and nothing anywhere else. */
const test = base.extend({
  serviceWorkers: 'allow',
  host: async ({ page: _page }, use) => {
    const files = sirv(BUILD);
    let updated = false;
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      if (!updated || request.url !== '/sw.js') return files(request, response);
      return response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(`${readFileSync(`${BUILD}/sw.js`)}\n// next`);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({
      url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
      stop,
      update: () => {
        updated = true;
      },
    });
    stop();
  },
});

async function visitOnce(page: Page, url: string) {
  await page.goto(url);
  await expectRunShown(page);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 45_000 })
    .toBe('activated');
}

test('the studio works from a sub-path, and after one visit with the host gone', async ({ page, host }) => {
  await visitOnce(page, host.url);
  host.stop();
  await page.goto('about:blank');
  await page.goto(`${host.url}?from=mail`);
  await expectRunShown(page);
  await openBundled(page, 'react-extract-crystallize');
  await goToScreen(page, 'Design');
  await expect(await showEditor(page)).toContainText('react-extract-crystallize');
});

test('a new version waits, and the open page goes on as it was', async ({ page, host }) => {
  await visitOnce(page, host.url);
  await openText(page, worldNamed('in-progress'));
  await page.evaluate('window.samePage = true');
  host.update();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(notifications(page)).toContainText('A new version is ready');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe('installed');
  expect(await page.evaluate('window.samePage')).toBe(true);
  await expectOpenWorld(page, 'in-progress');
});
