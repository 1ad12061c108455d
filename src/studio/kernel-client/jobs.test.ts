import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from '../storage/testing.ts';

let browser: ReturnType<typeof fakeBrowser>;
let closePages: () => void;
beforeEach(() => {
  browser = fakeBrowser();
  const held = new Set();
  const request = async (name, granted) => {
    if (held.has(name)) await new Promise(() => {});
    held.add(name);
    await granted();
    held.delete(name);
  };
  closePages = () => {
    held.clear();
    browser.closePages();
  };
  vi.stubGlobal('navigator', { locks: { request } });
});

async function tab() {
  const page = await browser.openPage();
  const { defineJob, stateOf, useJobs } = await import('./jobs.ts');
  await page.loadWork('one');
  page.showWork('one');
  const store = page.kept({ name: 'sums', scope: 'world', initial: { sum: null }, keep: { sum: 'whole' } });
  const runs = [];
  const job = defineJob({
    name: 'double',
    label: 'Doubling',
    screen: 'fork',
    store,
    async run(input, { signal, onProgress, keep }) {
      onProgress(1, 2);
      await new Promise((finish, fail) => runs.push({ finish, fail, signal }));
      keep(() => ({ sum: input * 2 }));
    },
  });
  async function start(input) {
    void job.start(input);
    await browser.settled();
  }
  async function finish() {
    for (const run of runs) run.finish();
    await browser.settled();
  }
  await browser.settled();
  return {
    ...page,
    job,
    runs,
    start,
    finish,
    state: () => stateOf(job.name, useJobs.getState(), page.useOpenWork.getState().world),
    sum: () => store.getState().sum,
  };
}

test('a result goes to the world that the job was started for, and follows it into the library', async () => {
  const page = await tab();
  await page.start(4);
  page.carryWork('edited');
  expect(page.state()).toEqual({ running: true, done: 1, total: 2, error: null });
  page.showWork('other');
  expect(page.state().running).toBe(false);
  await page.finish();
  expect(page.sum()).toBeNull();
  page.showWork('edited');
  expect([page.sum(), page.state().running]).toEqual([8, false]);
});

test('a job that is replaced, or cancelled from another tab, is stopped and keeps nothing', async () => {
  const [a, b] = [await tab(), await tab()];
  await a.start(1);
  await a.start(2);
  expect([b.state().running, b.runs.length]).toEqual([true, 0]);
  b.job.cancel();
  await browser.settled();
  expect(a.runs.map(({ signal }) => signal.aborted)).toEqual([true, true]);
  await a.finish();
  expect(a.sum()).toBeNull();
});

test('a failure is the error of the job, also after a reload', async () => {
  const page = await tab();
  await page.start(1);
  page.runs[0].fail(new Error('No such law.'));
  await browser.settled();
  expect((await tab()).state()).toMatchObject({ running: false, error: 'No such law.' });
});

test('a job whose page is gone is run by the next', async () => {
  await (await tab()).start(21);
  closePages();
  const next = await tab();
  await next.finish();
  expect(next.sum()).toBe(42);
});

test('a job that is cut off again and again says so, and stays stopped', async () => {
  await (await tab()).start(21);
  const seen = [];
  for (let reload = 0; reload < 4; reload++) {
    closePages();
    seen.push((await tab()).state().error);
  }
  expect(seen).toEqual([null, null, null, expect.stringContaining('cut off')]);
});

test('without locks a job stays with its page for as long as that answers', async () => {
  vi.stubGlobal('navigator', {});
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await (await tab()).start(21);
  const others = [await tab(), await tab(), await tab(), await tab()];
  await vi.advanceTimersByTimeAsync(60_000);
  expect(others.map(({ runs, state }) => [runs.length, state().running])).toEqual(Array(4).fill([0, true]));
  vi.clearAllTimers();
  closePages();
  const next = await tab();
  await vi.advanceTimersByTimeAsync(3000);
  vi.useRealTimers();
  await next.finish();
  expect(next.sum()).toBe(42);
});

test('a finished job leaves nothing in storage', async () => {
  const page = await tab();
  await page.start(1);
  await page.finish();
  const { size } = browser.table;
  await page.start(2);
  await page.finish();
  expect(browser.table.size).toBe(size);
});
