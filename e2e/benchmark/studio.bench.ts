import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { canvas, expectCompiles, pickUp, problems, showEditor } from '../design-steps.ts';
import { expect, goToScreen, openBundled, openStudio, openText, test } from '../fixtures.ts';
import { cascadeWorld, longWorld, median, quantile, report } from './figures.ts';

const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });

/** The page has settled when it has not changed what is watched for this long. */
const QUIET_MS = 500;

/** From the key press or click that `act` makes to the end of the last frame in which a watched element changes. */
async function latency(watched: Locator, act: () => Promise<unknown>) {
  await expect(watched).toBeVisible();
  const probe = await watched.evaluateHandle((element, quiet_ms) => {
    let start = 0;
    for (const type of ['keydown', 'click'])
      addEventListener(type, (event) => (start ||= event.timeStamp), { capture: true, once: true });
    const done = new Promise<number>((resolve) => {
      let settled = 0;
      const painted = () => {
        const time_ms = performance.now() - start;
        clearTimeout(settled);
        settled = window.setTimeout(() => {
          changes.disconnect();
          resolve(time_ms);
        }, quiet_ms);
      };
      // A new observation is reported just before the next paint, even when it starts inside an animation frame.
      const frame = new ResizeObserver(() => {
        frame.disconnect();
        scheduler.postTask(painted, { priority: 'user-blocking' });
      });
      const changes = new MutationObserver(() => start && frame.observe(document.body));
      changes.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    });
    return { done };
  }, QUIET_MS);
  await act();
  return probe.evaluate(({ done }) => done);
}

/** Repeats an input at a typist's pace, until the engine has compiled the code that answers it. */
async function warmUp(page: Page, act: (round: number) => Promise<unknown>) {
  for (let round = 0; round < 40; round++) {
    await act(round);
    await page.waitForTimeout(80);
  }
  await page.waitForTimeout(2 * QUIET_MS);
}

/** The time between frames, with one of these keys pressed on the timeline in each. */
function scrub(page: Page, keys: readonly string[]) {
  return timeline(page).evaluate(async (slider, keys) => {
    const times: number[] = [];
    for (const key of keys) {
      slider.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, i) => time - times[i]);
  }, keys);
}

/** Starts counting the CPU time of the page's main thread: its script, style, layout and paint. */
async function mainThreadClock(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
}

/** `play` gives the times between its frames. */
async function reportFrames(page: Page, figure: string, play: () => Promise<number[]>) {
  const used_ms = await mainThreadClock(page);
  const frames = await play();
  const work_ms = (await used_ms()) / (frames.length + 1);
  report(`${figure}: 95th percentile of frames`, quantile(frames, 0.95), 'ms', '20 ms');
  report('  median frame', quantile(frames, 0.5), 'ms');
  report('  frames within 20 ms', (100 * frames.filter((time) => time <= 20).length) / frames.length, '%', '95 %');
  report("  the main thread's CPU time for each frame", work_ms, 'ms');
}

async function forkActivationEnergy(page: Page) {
  await goToScreen(page, 'Fork');
  await page.getByRole('searchbox', { name: 'Search laws' }).fill('target.Ea');
  await page.getByRole('button', { name: 'reaction.reactions.target.Ea_J_mol', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Gates' })).toContainText('6 of 6 pass');
}

test.describe('on a fresh profile', () => {
  test.use({ lastOpen: null });

  test('first load', async ({ page, context }) => {
    const scripts = new Set<string>();
    context.on('request', (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname));
    await openStudio(page);
    await expect(page.getByRole('figure', { name: 'Amounts' }).locator('.recharts-line-curve').first()).toBeAttached();
    const bytes = [...scripts].reduce((total, path) => total + gzipSync(readFileSync(`dist/app${path}`)).length, 0);
    report('JavaScript before the first world is usable, gzipped', bytes / 1000, 'KB', '450 KB');
  });
});

test('editing', async ({ page }) => {
  await openBundled(page, 'react-extract-crystallize');
  await goToScreen(page, 'Design');
  await (await showEditor(page)).getByText('"reaction"').first().click();
  await expectCompiles(page);
  const type = (round: number) => page.keyboard.press(round % 2 ? 'Backspace' : 'x');
  await warmUp(page, type);
  const edit = (round: number) => latency(problems(page), () => type(round));
  report('A key in the editor to its diagnostics', await median(14, edit, 2), 'ms', '50 ms');
});

test('acting', async ({ page }) => {
  await openText(page, JSON.stringify({ ...longWorld(100), protocols: longWorld(3).protocols }));
  await page.getByRole('form', { name: 'Action' }).getByLabel('Operation').selectOption('heat');
  await page.getByRole('button', { name: 'Submit', exact: true }).hover();
  const click = async () => {
    await page.mouse.down();
    await page.waitForTimeout(50);
    await page.mouse.up();
  };
  await warmUp(page, click);
  const submit = (region: string) => () => latency(page.getByRole('region', { name: region, exact: true }), click);
  report('An action to its verdict and state', await median(11, submit('This step')), 'ms', '50 ms');
  report('  and to its three charts', await median(11, submit('Bench')), 'ms', '50 ms');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /^Step 67, heat.*Committed$/, { timeout: 1000 });
});

test('dragging a law', async ({ page }) => {
  await openStudio(page);
  await forkActivationEnergy(page);
  await page.getByRole('slider', { name: 'Drag the law' }).focus();
  const charts = page.getByRole('tabpanel', { name: 'Parent and child' });
  await warmUp(page, (round) => page.keyboard.press(round < 20 ? 'ArrowLeft' : 'ArrowRight'));
  const nudge = () => latency(charts, () => page.keyboard.press('ArrowRight'));
  report("A law's slider to the redrawn child", await median(15, nudge), 'ms', '50 ms');
});

test('scrubbing a long fork', async ({ page }) => {
  await openText(page, JSON.stringify(longWorld(10_000)));
  await forkActivationEnergy(page);
  await page.waitForTimeout(3000);
  await reportFrames(page, 'Scrubbing a fork of 10,000 steps', () => scrub(page, Array(301).fill('ArrowLeft')));
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', String(10_000 - 301));
});

test('scrubbing a plant', async ({ page }) => {
  await openText(page, JSON.stringify(cascadeWorld(20)));
  const vessels = page.getByRole('figure', { name: 'Flowsheet' }).getByRole('button', { name: /^Vessel/ });
  await expect(vessels).toHaveCount(20);
  const thereAndBack = ['ArrowLeft', 'ArrowRight'].flatMap((key) => Array(75).fill(key));
  await scrub(page, thereAndBack);
  const redraws = await vessels.last().evaluateHandle((vessel) => {
    const seen = { count: 0 };
    new MutationObserver(() => seen.count++).observe(vessel, { attributeFilter: ['aria-label'] });
    return seen;
  });
  await reportFrames(page, 'Scrubbing a plant of 20 vessels', () => scrub(page, [...thereAndBack, ...thereAndBack]));
  const { count } = await redraws.jsonValue();
  report('  redraws of the product tank, which changes in 240 of the steps', count, '');
  // Frames are cheap while the flowsheet stands still.
  expect(count).toBeGreaterThan(120);
});

test('dragging a vessel', async ({ page }) => {
  await openText(page, JSON.stringify(cascadeWorld(20)));
  await goToScreen(page, 'Design');
  await expectCompiles(page);
  await expect(canvas(page).getByRole('group', { name: /^Vessel / })).toHaveCount(20);
  const tank = canvas(page).getByRole('group', { name: 'Vessel tank8', exact: true });
  await pickUp(page, tank.getByText('tank8'));
  const { x, y } = await tank.evaluate((node) => node.getBoundingClientRect().toJSON());
  const circle = async (count: number) => {
    const { times, places } = await tank.evaluate(
      async (node, { count, x, y }) => {
        const [times, seen] = [[] as number[], new Set<string>()];
        for (let frame = 0; frame < count; frame++) {
          const at = { clientX: x + 150 * Math.sin(frame / 20), clientY: y + 100 * Math.cos(frame / 20), buttons: 1 };
          node.dispatchEvent(
            new PointerEvent('pointermove', { ...at, bubbles: true, view: window, pointerId: 1, isPrimary: true }),
          );
          node.dispatchEvent(new MouseEvent('mousemove', { ...at, bubbles: true, view: window }));
          times.push(await new Promise(requestAnimationFrame));
          seen.add(node.style.transform);
        }
        return { times, places: seen.size };
      },
      { count, x, y },
    );
    expect(places).toBeGreaterThan(0.85 * count);
    return times.slice(1).map((time, i) => time - times[i]);
  };
  // The first second warms the engine up.
  await circle(60);
  await reportFrames(page, 'Dragging one of 20 vessels', () => circle(301));
  await page.mouse.up();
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
    await expect(page.getByRole('button', { name: 'Close all' })).toBeHidden({ timeout: 1000 });
    const tasks = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
        type: 'longtask',
      });
      return durations;
    });
    const start = performance.now();
    await page.getByRole('banner').locator('input[type=file]').setInputFiles(out);
    await page.waitForFunction(() => /Exact replay|Not exact/.test(document.body.textContent), null, {
      polling: 50,
      timeout: 60_000,
    });
    const time_s = (performance.now() - start) / 1000;
    await page.waitForTimeout(1500);
    await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Exact replay', { timeout: 1000 });
    blocks.push(Math.max(...(await tasks.jsonValue())));
    // Or the next visit would open with this verdict.
    await page.getByRole('button', { name: 'Close all' }).click();
    await page.waitForTimeout(1000);
    return time_s;
  };
  report('Opening and verifying 10,000 steps', await median(3, verify), 's', '5 s');
  report('  its longest main-thread block (0: none reached 50 ms)', quantile(blocks.slice(1), 0.5), 'ms', '100 ms');
});
