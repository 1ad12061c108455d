import { gzipSync } from 'node:zlib';
import { BOTH_THEMES, expectAccessible } from './accessibility.ts';
import { expectOpenWorld, expectRunShown, notifications, timeline, worldNamed } from './app-steps.ts';
import {
  downloaded,
  expect,
  exported,
  goToScreen,
  openBundled,
  openLibrary,
  openStudio,
  openText,
  test,
} from './fixtures.ts';

const SCREENS = ['Design', 'Run', 'Fork', 'Replay', 'Agents', 'Qualify', 'Learn'];

test.describe('on a fresh profile', () => {
  test.use({ lastOpen: null });

  test('the studio opens on a graph, a chart and a timeline, within its budget of JavaScript', async ({
    page,
    context,
    request,
  }) => {
    const scripts = new Set<string>();
    context.on('request', (sent) => sent.url().endsWith('.js') && scripts.add(sent.url()));
    await openStudio(page);
    await expectOpenWorld(page, 'ester-hydrolysis');
    await expectRunShown(page);
    await expect(page.getByRole('img', { name: /World graph/ })).toBeVisible();
    const sizes = await Promise.all(
      [...scripts].map(async (url) => gzipSync(await (await request.get(url)).body()).length),
    );
    const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
    console.log(`JavaScript before the first world is usable: ${kilobytes.toFixed(0)} KB gzipped`);
    expect([...scripts].join()).toMatch(/assets\/summaries-/);
    expect(kilobytes).toBeLessThan(450);
  });
});

test('the screen and the step are in the address, and Back returns to them', async ({ page }) => {
  await openStudio(page, 'screen=run&step=2');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '2');
  await page.getByRole('button', { name: 'Next step' }).click();
  await goToScreen(page, 'Replay');
  await expect(page).toHaveURL(/#screen=replay$/);
  await page.goBack();
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '3');
});

test('the timeline plays to its end, and follows a click on a mark', async ({ page }) => {
  await openStudio(page, 'step=0');
  await expectRunShown(page);
  await page.getByRole('combobox', { name: 'Playback speed' }).selectOption('20');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', await timeline(page).getAttribute('aria-valuemax'));
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await timeline(page).locator('[data-step="3"]').click();
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '3');
});

test('a chart exports CSV with units and a standalone SVG', async ({ page }) => {
  await openStudio(page);
  await expectRunShown(page);
  const save = async (name: string) => {
    await page
      .getByRole('figure')
      .getByRole('button', { name: /^Export/ })
      .first()
      .click();
    return (await downloaded(page, () => page.getByRole('menuitem', { name }).click())).text;
  };
  expect(await save('CSV')).toMatch(/^\uFEFFSeries,.*\(.+\)\r\n[\s\S]*\d{12}/);
  expect(await save('SVG')).toMatch(/<path [^>]*stroke="rgb/);
});

test('a menu and the dialog that it opens work by keyboard, and give the focus back', async ({ page }) => {
  await openStudio(page);
  const button = page.getByRole('banner').getByRole('button', { name: 'Export' });
  await button.press('Enter');
  await expect(page.getByRole('menu', { name: 'Export' })).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.getByRole('menuitem', { name: 'Composition JSON' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('This export drops');
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
});

test('presenter mode enlarges the type and steps by arrow key from anywhere', async ({ page }) => {
  await openStudio(page, 'step=1');
  await expectRunShown(page);
  const fontSize = () => page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
  expect(await fontSize()).toBe(13);
  await page.getByRole('button', { name: 'Presenter mode' }).click();
  expect(await fontSize()).toBeGreaterThan(17);
  await page.keyboard.press('ArrowRight');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '2');
});

test('the frame fits a laptop, a projector and a tablet', async ({ page }) => {
  await openStudio(page);
  for (const presenter of [false, true]) {
    if (presenter) await page.getByRole('button', { name: 'Presenter mode' }).click();
    for (const [width, height] of [
      [1366, 768],
      [1024, 768],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      for (const button of await page.getByRole('banner').getByRole('button').all())
        await expect(button).toBeInViewport({ ratio: 0.99 });
      await expect(timeline(page)).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("the top bar shows the world's whole name, and nothing in it overlaps, from a phone to a desktop", async ({
  page,
}) => {
  await openBundled(page, 'reaction-to-crystallization');
  for (const width of [390, 600, 768, 1000, 1024, 1190, 1270, 1280, 1300, 1350, 1366, 1540]) {
    await page.setViewportSize({ width, height: 800 });
    const faults = await page.getByRole('banner').evaluate((bar) => {
      const parts = [...bar.querySelectorAll('button, output, .world-button span')];
      const apart = (a, b) =>
        a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
      const covers = (a, b) =>
        !a.contains(b) && !b.contains(a) && !apart(a.getBoundingClientRect(), b.getBoundingClientRect());
      const cut = (part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth;
      return parts.filter((a) => cut(a) || parts.some((b) => covers(a, b))).map((part) => part.outerHTML.slice(0, 120));
    });
    expect(faults, `${width} px`).toEqual([]);
  }
});

test('a job is listed in the top bar, outlives a reload in another world, and leads back to its screen', async ({
  page,
}) => {
  await openStudio(page, 'screen=fork');
  await page.getByRole('tab', { name: 'Over seeds' }).click();
  await page.getByRole('textbox', { name: 'Seeds' }).fill('10000');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Run 10000 forks' }).click();
  await goToScreen(page, 'Learn');
  await openBundled(page, 'reaction-to-assay');
  await page.reload();
  const jobs = page.getByRole('button', { name: 'Background jobs: 1' });
  await jobs.click();
  await page.getByRole('menuitem', { name: /[1-9]\d* of 10000.*On Fork, in another world/ }).click();
  await expectOpenWorld(page, 'first-reaction');
  await page.getByRole('main', { name: 'Fork' }).getByRole('button', { name: 'Cancel' }).click();
  await expect(jobs).toBeHidden();
});

test('a worker that dies is replaced, and the run is still there', async ({ page }) => {
  await openStudio(page, 'step=2');
  await expectRunShown(page);
  for (const name of ['Amounts', 'Temperature', 'Pressure']) {
    await expect(page.getByRole('figure', { name }).locator('.recharts-line-curve').first()).toBeAttached();
  }
  const before = await page.getByRole('main').innerText();
  const replaced = page.waitForEvent('worker');
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await replaced;
  await timeline(page).press('End');
  await expect.poll(() => page.getByRole('main').innerText()).not.toBe(before);
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await timeline(page).press(key);
  await expect.poll(() => page.getByRole('main').innerText()).toBe(before);
});

test('a screen that throws or cannot load does not take the studio with it', async ({ page, faults }) => {
  await page.route('**/AgentsScreen-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export default () => { throw new Error("planted"); };' }),
  );
  await page.route('**/QualifyScreen-*.js', (route) => route.abort());
  await openText(page, worldNamed('kept'));
  await goToScreen(page, 'Agents');
  await expect(page.getByRole('alert')).toContainText(/Agents screen could not be shown.*planted/);
  await goToScreen(page, 'Qualify');
  await expect(notifications(page).getByRole('button', { name: 'Reload' })).toBeVisible();
  await goToScreen(page, 'Run');
  await expect(timeline(page)).toBeVisible();
  expect((await exported(page, 'Studio JSON')).text).toBe(worldNamed('kept'));
  expect(faults.splice(0).filter((fault) => !/planted|Failed to (load|fetch)/.test(fault))).toEqual([]);
});

test('the content security policy stops an inline script', async ({ page, faults }) => {
  await openStudio(page);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' })),
  );
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

test('reduced motion turns transitions off', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openStudio(page);
  const button = page.getByRole('button', { name: 'Presenter mode' });
  await expect(button).not.toHaveCSS('transition-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(button).toHaveCSS('transition-duration', '0s');
});

test('axe finds no fault on any screen or in the library, in either theme', async ({ page }) => {
  test.slow();
  const audit = async () => {
    await expect(page.locator('.spin')).toHaveCount(0);
    await expectAccessible(page, 'html', BOTH_THEMES);
  };
  await openStudio(page);
  for (const screen of SCREENS) {
    await goToScreen(page, screen);
    await test.step(screen, audit);
  }
  await openLibrary(page, 'Gallery');
  await test.step('Library', audit);
});
