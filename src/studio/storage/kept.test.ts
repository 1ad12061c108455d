import { beforeEach, expect, test } from 'vitest';
import { fakeBrowser, webStorage } from './testing.ts';

const INITIAL = { seed: 0, steps: [], marks: {}, pane: 'first', hover: null };
const KEEP = { seed: 'whole', steps: { merge: (a, b) => [...a, ...b].sort() }, marks: 'entries', pane: 'tab' };

const inherit = {
  notes: ({ values }) => ({ lessons: values.lessons, note: browser.localStorage.getItem('note') ?? undefined }),
  take: ({ marks }, key, note) => ({ marks: { ...marks, [key]: note } }),
};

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

test.each([
  [false, 5],
  [true, 7],
])('an edit made blind replaces stored work only if the user says so (%s)', async (keep, seed) => {
  (await tab()).set({ seed: 5, steps: ['stored'] });
  await browser.settled();
  browser.refusal = 'Blocked.';
  for (const edit of [{ seed: 6, steps: ['blind'] }, { seed: 7 }]) {
    browser.closePages();
    (await tab()).set(edit);
    await browser.settled();
  }
  browser.closePages();
  browser.refusal = null;
  const next = await tab();
  expect(next.get()).toMatchObject({ seed: 5, steps: ['blind', 'stored'] });
  next.useBlindEdits.getState().desk(keep);
  expect(next.get().seed).toBe(seed);
  await browser.settled();
  const later = await tab();
  expect([later.get().seed, later.useBlindEdits.getState().desk]).toEqual([seed, undefined]);
});

test('a visit that cannot read storage puts off the inheritance until it can', async () => {
  browser.refusal = 'Blocked.';
  const blind = await tab({ inherit });
  blind.set({ marks: { fresh: 1 } });
  await browser.settled();
  browser.refusal = null;
  await blind.storeChanges();
  await browser.settled();
  expect(blind.get().marks).toEqual({ fresh: 1, lessons: 3 });
  expect((await tab({ inherit })).get().marks).toEqual({ fresh: 1, lessons: 3 });
});

test('an old note is taken in once, and again whenever a tab of the first release has changed it', async () => {
  const first = await tab({ inherit });
  expect(first.get().marks).toEqual({ lessons: 3 });
  first.set({ marks: { own: 1 } });
  browser.localStorage.setItem('note', 'live');
  browser.raise('storage');
  expect(first.get().marks).toEqual({ own: 1, note: 'live' });
  await browser.settled();
  browser.closePages();
  browser.localStorage.setItem('note', 'later');
  expect((await tab({ inherit })).get().marks).toEqual({ own: 1, note: 'later' });
});

test('an old note too large for the journal is not marked as taken until it is stored', async () => {
  browser.localStorage.setItem('note', 'x');
  const large = { ...inherit, take: (_state, key) => (key === 'note' ? { steps: ['x'.repeat(600_000)] } : {}) };
  browser.full = true;
  await tab({ inherit: large });
  await browser.settled();
  expect(JSON.stringify(browser.localStorage).length).toBeLessThan(1000);
  browser.closePages();
  browser.full = false;
  expect((await tab({ inherit: large })).get().steps).toHaveLength(1);
});

test('a removal frees its room in full storage, and reaches the other tabs', async () => {
  const [a, b] = [await tab(), await tab()];
  a.set({ marks: { file: 'large' } });
  await browser.settled();
  browser.full = true;
  a.set({ seed: 1, marks: {} });
  await browser.settled();
  expect(JSON.stringify([...browser.table.keys()])).not.toContain('file');
  expect(b.get().marks).toEqual({});
});

test('the work of an erased world is stored again with it', async () => {
  const first = await tab();
  first.set({ seed: 7, marks: { a: 1 } });
  await browser.settled();
  browser.table.clear();
  first.storeWorkAgain('one');
  await browser.settled();
  expect((await tab()).get()).toMatchObject({ seed: 7, marks: { a: 1 } });
});

test('what two tabs wrote at once is all in a copy of the work, and all there after a migration', async () => {
  const [a, b] = [await tab(), await tab()];
  a.set({ steps: ['a'] });
  b.set({ steps: ['b'] });
  await browser.settled();
  a.carryWork('edited');
  await browser.settled();
  browser.closePages();
  const later = await tab();
  await later.open('edited');
  expect(later.get().steps).toEqual(['a', 'b']);
  const migrations = [
    { name: 'capitals', migrate: ({ steps }) => ({ steps: steps.map((step) => step.toUpperCase()) }) },
  ];
  expect((await tab({ migrations })).get().steps).toEqual(['A', 'B']);
  await browser.settled();
  expect((await tab({ migrations })).get().steps).toEqual(['A', 'B']);
});

test('a tab shows the latest choice of any until it makes its own', async () => {
  const keep = { pane: 'tab or latest', hover: 'tab' };
  const session = webStorage();
  const a = await tab({ keep, session });
  a.set({ pane: 'second' });
  await browser.settled();
  const b = await tab({ keep });
  b.set({ hover: 1 });
  expect(b.get().pane).toBe('second');
  b.set({ pane: 'third' });
  await browser.settled();
  expect((await tab({ keep })).get().pane).toBe('third');
  expect((await tab({ keep, session })).get().pane).toBe('second');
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
