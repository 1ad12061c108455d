import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { bundledWorld } from '../formats/bundled.ts';
import { Run, runActions } from '../study/run.ts';
import { bench } from './bench.ts';
import { keep, keptRun, runs, worldOf } from './runs.ts';

const STEPS = 200;
const world = JSON.parse(bundledWorld('reaction-optimization-standard').text);
const worldText = JSON.stringify({ ...world, task: { ...world.task, budget: 2 * STEPS } });
const { reference } = world.protocols;
const campaign = (seed, length = STEPS) => ({
  worldText,
  seed,
  actions: Array.from({ length }, (_, i) => reference[i % reference.length]),
});
const closingOf = ({ seed, actions }) => runActions(worldOf(worldText).value, actions, { seed }).closing;

let stepped = vi.fn();

// Each look at the clock takes 5 ms, so a step does on any machine.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
  stepped = vi.spyOn(Run.prototype, 'step');
});
afterEach(() => vi.restoreAllMocks());

async function opened(spec, onProgress = (_) => {}) {
  const told = [];
  const answer = await bench.open(spec, 'evaluator', undefined, undefined, (progress) => {
    told.push(progress);
    onProgress(progress);
  });
  return { run: answer?.value, told, passes: [...new Set(told.map(({ doing }) => doing))] };
}

it('tells the progress of a long run, and none of a short one or of one more action', async () => {
  expect((await opened(campaign(0, 5))).told).toEqual([]);
  const { run, told, passes } = await opened(campaign(0));
  expect(passes).toEqual(['run', 'charts']);
  expect(told[0]).toEqual({ doing: 'run', done: expect.toSatisfy((done) => done < STEPS), total: STEPS });
  const charts = told.find(({ doing }) => doing === 'charts');
  expect(charts.done / charts.total).toBeLessThan(0.5);
  expect(keptRun(run.id).closing).toEqual(closingOf(campaign(0)));
  expect(await opened(campaign(0, STEPS + 1))).toMatchObject({ run: { id: run.id }, told: [] });
});

it('gives up a run that a newer one supersedes', async () => {
  const [older, newer] = await Promise.all([opened(campaign(1)), opened(campaign(2))]);
  expect(older.run).toBeUndefined();
  expect(newer.run.marks).toHaveLength(STEPS);
  expect(stepped.mock.calls.length - STEPS).toBeLessThan(STEPS / 10);
});

it('stops a run that is withdrawn, and goes on from there when asked again', async () => {
  expect((await opened(campaign(3), bench.withdraw)).run).toBeUndefined();
  expect(stepped.mock.calls.length).toBeLessThan(STEPS);
  expect((await opened(campaign(3))).run.marks).toHaveLength(STEPS);
  expect(stepped).toHaveBeenCalledTimes(STEPS);
});

it('answers about the run that is showing, however many others are given up', async () => {
  const { id } = (await opened(campaign(4, 3))).run;
  const opening = Array.from({ length: 10 }, (_, i) => opened(campaign(10 + i)));
  expect(bench.step(id, 2, 'agent').step).toBe(2);
  await Promise.all(opening);
});

it('remakes a run beside the one that is opening, though they begin alike', async () => {
  const [shorter, longer] = [campaign(5, STEPS - 50), campaign(5)];
  const [{ run }, id] = await Promise.all([opened(shorter), bench.remake(longer)]);
  expect(run.marks).toHaveLength(STEPS - 50);
  expect(keptRun(id).closing).toEqual(closingOf(longer));
});

it.each(['run', 'charts'])('is not misled by a call that takes its run another way in the pass "%s"', async (pass) => {
  const spec = campaign(pass === 'run' ? 6 : 7);
  const divert = vi.fn().mockImplementationOnce(({ done }) => {
    keep({ ...spec, actions: [...spec.actions.slice(0, pass === 'run' ? done : STEPS), { operation: 'junk' }] });
  });
  const { run } = await opened(spec, (progress) => progress.doing === pass && divert(progress));
  expect(divert).toHaveBeenCalled();
  expect(keptRun(run.id).closing).toEqual(closingOf(spec));
});

it('slices the second run that altered feedback needs, and shares the first with its conditions', async () => {
  const spec = { ...campaign(8), options: { feedback: { mode: 'delayed', by: 1 } } };
  const [{ passes }, conditions] = await Promise.all([opened(spec), runs.conditions(spec)]);
  expect(passes).toEqual(['run', 'measured', 'charts']);
  expect(conditions).toMatch(/delay|late/i);
  expect(stepped).toHaveBeenCalledTimes(2 * STEPS);
});

it('takes the true readings only as far as the step that is asked for', async () => {
  const spec = { ...campaign(9), options: { feedback: { mode: 'delayed', by: 1 } } };
  const early = bench.step(keep(spec).value.id, 5, 'evaluator');
  expect(stepped).toHaveBeenCalledTimes(STEPS + 5);
  expect(bench.step((await opened(spec)).run.id, 5, 'evaluator')).toEqual(early);
});
