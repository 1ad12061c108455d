import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { expectCompiles, problems, showEditor } from '../design-steps.ts';
import { expect, goToScreen, openBundled, openStudio, openText, test } from '../fixtures.ts';
import { longWorld, median, quantile, report } from './figures.ts';

const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });

/** From the key press or click that `act` makes to the end of the frame in which the element's content has changed. */
async function latency(
  watched: Locator,
  act: () => Promise<unknown>,
  reading: 'textContent' | 'innerHTML' = 'textContent',
) {
  const probe = await watched.evaluateHandle((element, property) => {
    const before = element[property];
    let start = 0;
    for (const type of ['keydown', 'click'])
      addEventListener(type, (event) => (start ||= event.timeStamp), { capture: true, once: true });
    const done = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (element[property] === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    });
    return { done };
  }, reading);
  await act();
  const time_ms = await probe.evaluate(({ done }) => done);
  await watched.page().waitForTimeout(400);
  return time_ms;
}

async function forkActivationEnergy(page: Page) {
  await goToScreen(page, 'Fork');
  await page.getByRole('searchbox', { name: 'Search laws' }).fill('target.Ea');
  await page.getByRole('button', { name: 'reaction.reactions.target.Ea_J_mol', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Gates' })).toContainText('6 of 6 pass');
}

test('first load', async ({ page, context }) => {
  const scripts = new Set<string>();
  context.on('request', (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname));
  await openStudio(page);
  await expect(page.getByRole('figure', { name: 'Amounts' }).locator('.recharts-wrapper path').first()).toBeAttached();
  const bytes = [...scripts].reduce((total, path) => total + gzipSync(readFileSync(`dist/app${path}`)).length, 0);
  report('JavaScript before the first world is usable, gzipped', bytes / 1000, 'KB', '450 KB');
});

test('editing', async ({ page }) => {
  await openBundled(page, 'react-extract-crystallize');
  await goToScreen(page, 'Design');
  await (await showEditor(page)).getByText('"reaction"').first().click();
  await expectCompiles(page);
  const edit = (round: number) => latency(problems(page), () => page.keyboard.press(round % 2 ? 'Backspace' : 'x'));
  report('A key in the editor to its diagnostics', await median(20, edit, 4), 'ms', '50 ms');
});

test('acting', async ({ page }) => {
  await openBundled(page, 'reaction-optimization-standard');
  await openText(page, JSON.stringify(longWorld(2).protocols.long), 'actions.json');
  await page.getByRole('form', { name: 'Action' }).getByLabel('Operation').selectOption('heat');
  const submit = () =>
    latency(page.getByRole('table', { name: 'Before, candidate and after' }), () =>
      page.getByRole('button', { name: 'Submit', exact: true }).click(),
    );
  report('An action to the screen', await median(15, submit, 4), 'ms', '50 ms');
});

test('dragging a law', async ({ page }) => {
  await openStudio(page);
  await forkActivationEnergy(page);
  await page.getByRole('slider', { name: 'Drag the law' }).focus();
  const chart = page.getByRole('figure').first().locator('.recharts-wrapper');
  const nudge = () => latency(chart, () => page.keyboard.press('ArrowRight'), 'innerHTML');
  report("A law's slider to the redrawn child", await median(15, nudge, 4), 'ms', '50 ms');
});

test('scrubbing a long fork', async ({ page }) => {
  await openText(page, JSON.stringify(longWorld(10_000)));
  await forkActivationEnergy(page);
  await page.waitForTimeout(3000);
  const frames = await timeline(page).evaluate(async (slider) => {
    const times: number[] = [];
    for (let frame = 0; frame <= 300; frame++) {
      slider.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, i) => time - times[i]);
  });
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', String(10_000 - 301));
  report('Scrubbing a fork of 10,000 steps: 95th percentile of frames', quantile(frames, 0.95), 'ms', '20 ms');
});

test('verifying a long run', async ({ page }) => {
  const [world, out] = ['world.json', 'run.jsonl'].map((name) => test.info().outputPath(name));
  writeFileSync(world, JSON.stringify(longWorld(10_000)));
  execFileSync(process.execPath, ['dist/cli/chemworld.js', 'run', world, '--protocol', 'long', '--out', out], {
    stdio: 'ignore',
  });
  const blocks: number[] = [];
  const verify = async () => {
    await page.goto('about:blank');
    await openStudio(page, 'screen=replay');
    await page.waitForTimeout(2000);
    const tasks = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
        type: 'longtask',
      });
      return durations;
    });
    const start = performance.now();
    await page.getByRole('banner').locator('input[type=file]').setInputFiles(out);
    await page.waitForFunction(() => document.body.textContent.includes('Exact replay'), null, {
      polling: 50,
      timeout: 60_000,
    });
    const time_s = (performance.now() - start) / 1000;
    await page.waitForTimeout(1500);
    blocks.push(Math.max(...(await tasks.jsonValue())));
    return time_s;
  };
  report('Opening and verifying 10,000 steps', await median(3, verify), 's', '5 s');
  report('  its longest main-thread block (0: none reached 50 ms)', quantile(blocks.slice(1), 0.5), 'ms', '100 ms');
});
