import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { bundledWorld } from '../formats/bundled.ts';
import { forkWorld } from '../study/fork/change.ts';
import { EA, unwrapped } from '../study/fork/testing.ts';
import { runActions } from '../study/run.ts';
import { forks } from './forks.ts';
import { forkView } from './forks-view.ts';
import { worldOf } from './runs.ts';

const STEPS = 300;
const ANY = { quantity: null, channel: null };
const change = { path: EA, value: 50_000 };

function campaign(seed) {
  const world = JSON.parse(bundledWorld('reaction-optimization-standard').text);
  const { reference } = world.protocols;
  const actions = Array.from({ length: STEPS }, (_, i) => reference[i % reference.length]);
  return { worldText: JSON.stringify({ ...world, task: { ...world.task, budget: STEPS } }), seed, actions };
}

// Each look at the clock takes 5 ms, so a step does on any machine.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
});
afterEach(() => vi.restoreAllMocks());

async function opened(spec, asked, onProgress = (_) => {}) {
  const told = [];
  const view = await forks.view(spec, asked, ANY, (progress) => {
    told.push(progress);
    onProgress(progress);
  });
  return { view, told, sides: [...new Set(told.map(({ doing }) => doing))] };
}

it('tells its progress, and shows what two runs with all their hashes show', async () => {
  const spec = campaign(0);
  const { view, told, sides } = await opened(spec, change);
  expect(sides).toEqual(['parent', 'child']);
  const reached = told.map(({ doing, done }) => (doing === 'child' ? STEPS : 0) + done);
  expect(reached).toEqual([...new Set(reached)].sort((a, b) => a - b));
  expect(told.at(-1)).toMatchObject({ done: expect.toSatisfy((done) => done > 0.9 * STEPS), total: STEPS });

  const world = unwrapped(worldOf(spec.worldText));
  const [parent, child] = [world, unwrapped(forkWorld(world, change))].map((one) => runActions(one, spec.actions));
  expect(view.value).toEqual(forkView({ parent, child }, ANY));
  expect(view.value.first.state).not.toBeNull();
  expect((await opened(spec, { ...change, value: 55_000 })).sides).toEqual(['child']);
});

it('drops an older request for a newer, and answers about the last fork meanwhile', async () => {
  const short = { ...campaign(1), actions: campaign(1).actions.slice(0, 3) };
  expect((await opened(short, change)).told).toEqual([]);
  const older = opened(campaign(1), change);
  await new Promise((resolve) => setImmediate(resolve));
  expect(forks.step(STEPS, 'temperature_K').step).toBe(3);
  const newer = await opened(campaign(1), { ...change, value: 55_000 });
  expect((await older).view).toBeUndefined();
  expect(newer.view.value).toMatchObject({ value: 55_000, marks: { length: STEPS } });
  expect(forks.step(STEPS, 'temperature_K').step).toBe(STEPS);
});

it('stops slow work that is withdrawn, and goes on from there when asked again', async () => {
  const spec = campaign(2);
  const stopped = await opened(spec, change, ({ doing }) => doing === 'child' && forks.withdraw());
  expect(stopped.view).toBeUndefined();
  const resumed = await opened(spec, change);
  expect(resumed.sides).toEqual(['child']);
  expect(resumed.view.value.state.gap).toHaveLength(STEPS + 1);
});

it('finishes quick work that is withdrawn, so that a drag shows it', async () => {
  const spec = campaign(3);
  const quick = opened({ ...spec, actions: spec.actions.slice(0, 20) }, change);
  forks.withdraw();
  expect((await quick).view.value.marks).toHaveLength(20);
});

it('tells the progress of the gates', () => {
  const told = [];
  const gates = unwrapped(forks.gates(campaign(0), change, [], (progress) => told.push(progress)));
  expect(gates.map(({ passed }) => passed)).toEqual(Array(6).fill(true));
  expect(told).toEqual([
    { doing: 'parent', done: 250, total: STEPS },
    { doing: 'child', done: 250, total: STEPS },
    { doing: 'replay', done: 250, total: 2 * STEPS },
    { doing: 'replay', done: STEPS + 250, total: 2 * STEPS },
  ]);
});
