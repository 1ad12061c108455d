import { beforeEach, expect, test } from 'vitest';
import { fakeBrowser, webStorage } from './testing.ts';

const INITIAL = { seed: 0, steps: [], marks: {}, pane: 'first', hover: null };
const KEEP = { seed: 'whole', steps: { merge: (a, b) => [...a, ...b].sort() }, marks: 'entries', pane: 'tab' };

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser({ lessons: 3 });
});

async function tab({ session, ...keeping } = {}) {
  const page = await browser.openPage(session);
  async function open(world) {
    await page.loadWork(world);
    page.showWork(world);
  }
  await open('one');
  const store = page.kept({ name: 'desk', scope: 'world', initial: INITIAL, keep: KEEP, ...keeping });
  return { ...page, open, store, get: store.getState, set: store.setState };
}

test('a reload finds the kept fields, and another tab all but what this one shows', async () => {
  const session = webStorage();
  const file = new Blob(['run']);
  (await tab({ session })).set({ seed: Infinity, marks: { z: file, a: 2 }, pane: 'second', hover: 4 });
  await browser.settled();
  const reloaded = (await tab({ session })).get();
  expect(reloaded).toMatchObject({ seed: Infinity, pane: 'second', hover: null });
  expect(Object.keys(reloaded.marks)).toEqual(['z', 'a']);
  expect(await reloaded.marks.z.text()).toBe('run');
  expect((await tab()).get()).toMatchObject({ seed: Infinity, pane: 'first' });
});

test('each world has its own work, and a result reaches a world that is not open', async () => {
  const { open, get, set, store } = await tab();
  set({ seed: 7, hover: 1 });
  await open('two');
  expect(get()).toEqual(INITIAL);
  store.setStateIn('one', ({ seed }) => ({ marks: { seed } }));
  expect(get()).toEqual(INITIAL);
  await open('one');
  expect(get()).toEqual({ ...INITIAL, seed: 7, marks: { seed: 7 } });
});

test('work is carried into the world that the open one becomes, and goes its own way there', async () => {
  const first = await tab();
  first.set({ seed: 7, hover: 1 });
  first.carryWork('edited');
  first.set({ marks: { a: 1 } });
  expect(first.get().hover).toBe(1);
  await browser.settled();
  const later = await tab();
  expect(later.get()).toEqual({ ...INITIAL, seed: 7 });
  await later.open('edited');
  expect(later.get()).toEqual({ ...INITIAL, seed: 7, marks: { a: 1 } });
});

test('tabs that write at once keep every field and entry, and merge where both wrote', async () => {
  const [a, b] = [await tab(), await tab()];
  a.set({ seed: 1, steps: ['a'], marks: { a: 1 } });
  b.set({ steps: ['b'], marks: { b: 2 } });
  await browser.settled();
  const both = { ...INITIAL, seed: 1, steps: ['a', 'b'], marks: { a: 1, b: 2 } };
  expect([a.get(), b.get(), (await tab()).get()]).toEqual([both, both, both]);

  const { steps } = b.get();
  a.set({ marks: { b: 2 } });
  await browser.settled();
  expect(b.get().marks).toEqual({ b: 2 });
  expect(b.get().steps).toBe(steps);
  b.set({ steps: ['c'] });
  await browser.settled();
  expect(a.get().steps).toEqual(['c']);
});

test('a refused change is told, and the next page finds it all the same', async () => {
  const first = await tab();
  browser.refusal = 'Full.';
  first.set({ seed: 5 });
  await browser.settled();
  expect(first.useCellFailure.getState()).toBe('Full.');
  browser.refusal = null;
  expect((await tab()).get().seed).toBe(5);
  expect(Object.keys(window.localStorage)).toEqual([]);
});

test('work that could not be read is not overwritten, and shows once it can be', async () => {
  (await tab()).set({ seed: 5 });
  await browser.settled();
  browser.refusal = 'Blocked.';
  const blind = await tab({ inherit: () => ({ seed: 1 }) });
  browser.refusal = null;
  await blind.storeChanges();
  expect(blind.get().seed).toBe(5);
});

test('what the first release stored is inherited once', async () => {
  const inherit = ({ world, values }) => ({ marks: { [world]: values.lessons } });
  const first = await tab({ inherit });
  expect(first.get().marks).toEqual({ one: 3 });
  first.set({ marks: {} });
  await browser.settled();
  expect((await tab({ inherit })).get().marks).toEqual({});
});

test('migrations run in order and once, and work of a later version is refused and left alone', async () => {
  (await tab()).set({ seed: 3 });
  await browser.settled();
  const migrations = [
    { name: 'add one', migrate: ({ seed }) => ({ seed: seed + 1 }) },
    { name: 'double', migrate: ({ seed }) => ({ seed: seed * 2 }) },
  ];
  expect((await tab({ migrations })).get().seed).toBe(8);
  await browser.settled();
  const earlier = await tab();
  expect(browser.toasts.at(-1)).toContain('from a later version');
  earlier.set({ seed: 100 });
  await browser.settled();
  expect((await tab({ migrations })).get().seed).toBe(8);
});
