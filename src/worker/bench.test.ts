import { describe, expect, it } from 'vitest';
import { BUNDLED_WORLDS, bundledWorld } from '../formats/bundled.ts';
import { REGISTRY } from '../kernel/editions/world-1/kinds.ts';
import { runActions } from '../study/run.ts';
import { compiled, documentOf } from '../study/testing.ts';
import { bench } from './bench.ts';
import { publicStep, stepMarks } from './bench-public.ts';
import { stateSeries } from './bench-series.ts';
import { stepView } from './bench-step.ts';
import { keep, keptRun } from './runs.ts';

const worldText = bundledWorld('first-reaction').text;
const world = compiled('first-reaction');
const { guided } = world.protocols;
const spec = (actions, seed = 0) => ({ worldText, seed, actions });
const guidedRun = runActions(world, guided);
const ROLLED_BACK = stepMarks(guidedRun).findIndex(({ status }) => status === 'rolled_back') + 1;

describe('kept runs', () => {
  it('extends a run whose actions are continued, to the same record as a fresh one', () => {
    const first = keep(spec(guided.slice(0, 4), 3)).value;
    const longer = keep(spec(guided, 3)).value;
    expect(longer.run).toBe(first.run);
    expect(longer.run.closing).toEqual(runActions(world, guided, { seed: 3 }).closing);
  });

  it('starts again when an action or the seed changes, or the list is cut', () => {
    const whole = keep(spec(guided)).value.run;
    const edited = [guided[0], { operation: 'add_reagent', amount_mol: 0.001 }, ...guided.slice(2)];
    for (const other of [spec(edited), spec(guided, 1), spec(guided.slice(0, 2))]) {
      const { run } = keep(other).value;
      expect(run).not.toBe(whole);
      expect(run.closing).toEqual(runActions(world, other.actions, { seed: other.seed }).closing);
    }
  });

  it('lets the least recently used go, and says why a world cannot run', () => {
    const { id } = keep(spec([], 100)).value;
    for (let seed = 101; seed < 110; seed++) keep(spec([], seed));
    expect(keptRun(id)).toBeUndefined();
    expect(keep({ ...spec([]), worldText: '{' }).ok).toBe(false);
  });

  it('judges an action against the state at the cursor', async () => {
    const { id } = (await bench.open(spec(guided), 'agent')).value;
    expect(bench.validate(id, 0, guided[3]).stopped_by.gate).toBe('preconditions');
    expect(bench.validate(id, 3, guided[3]).valid).toBe(true);
  });
});

describe('a step', () => {
  it('shows a discarded candidate beside an unchanged state', () => {
    const { before, candidate, after } = stepView(guidedRun, ROLLED_BACK).evaluator;
    expect(candidate.pressure_Pa).toBeGreaterThan(600_000);
    expect(candidate.hash).not.toBe(before.hash);
    expect([after.hash, after.replicates]).toEqual([before.hash, { hplc: 1 }]);
  });

  it('names the largest peak after the most plentiful species', () => {
    const { signals, evaluator } = stepView(guidedRun, 9);
    const areas = signals[0].signal.peaks.map(({ area }) => area);
    expect(evaluator.peakNames[0][areas.indexOf(Math.max(...areas))]).toBe('Ortho');
  });

  it('builds the agent’s view with the evaluator’s record taken away', async () => {
    const blind = runActions(world, guided);
    for (const record of blind.records) Object.assign(record, { environment_outcome: null, evaluation_outcome: null });
    expect(stepMarks(blind)).toEqual(stepMarks(guidedRun));
    for (let step = 0; step <= guided.length; step++)
      expect(publicStep(blind, step)).toEqual(publicStep(guidedRun, step));
    const overview = (await bench.open(spec(guided), 'agent')).value;
    expect(JSON.stringify([overview, bench.step(overview.id, 9, 'agent')])).not.toMatch(/Ortho|Ether|true_value/);
  });

  it.each([{ mode: 'delayed', by: 1 }, { mode: 'dropped', probability: 1 }, { mode: 'permuted' }])(
    'shows the evaluator what happened, and the agent what it was given, under $mode feedback',
    async (feedback) => {
      const misled = (actions) => ({ ...spec(actions), options: { feedback } });
      const given = runActions(world, guided, { feedback }).records;
      for (let step = 1; step <= guided.length; step++) {
        const actions = guided.slice(0, step);
        const { id: _, ...plain } = (await bench.open(spec(actions), 'evaluator', step)).value;
        expect((await bench.open(misled(actions), 'evaluator', step)).value).toMatchObject(plain);
        expect((await bench.open(misled(actions), 'agent', step)).value.view).toMatchObject({
          reply: given[step - 1].agent_visible_observation,
          altered: true,
        });
      }
      expect(given.at(-1).agent_visible_observation.observation).not.toEqual(
        given.at(-1).environment_outcome.observation,
      );
    },
  );

  it('shows whatever a kind displays', () => {
    const display = ({ vessel }) => ({
      readouts: [{ id: 'clock', label: 'Clock', unit: 's', value: vessel.time_s }],
      equipment: { name: 'cell' },
    });
    const kinds = REGISTRY.map((kind) => (kind.name === 'thermal' ? { ...kind, display } : kind));
    const { stages } = stepView(runActions(compiled('first-reaction', kinds), guided), 4).evaluator.after;
    expect(stages.find(({ equipment }) => equipment?.name === 'cell').readouts[0].value).toBe(900);
  });

  it.each(BUNDLED_WORLDS.map(({ id }) => id))('agrees with the record at every step of %s', (id) => {
    const bundled = compiled(id);
    const run = runActions(bundled, Object.values(bundled.protocols)[0]);
    const hashes = run.records.map(({ step }) => stepView(run, step).evaluator.after.hash);
    expect(hashes).toEqual(run.records.map((record) => record.environment_outcome.state_hash));
    const series = stateSeries(run);
    expect(series.step).toEqual([...series.step].sort((a, b) => a - b));
    expect([...series.temperature_K, ...series.pressure_kPa].every(Number.isFinite)).toBe(true);
  });
});

describe('chart series', () => {
  it('draws curves inside a committed step, and keeps a discarded one apart', () => {
    const series = stateSeries(guidedRun);
    expect(series.step.filter((at) => at > 3 && at < 4).length).toBeGreaterThan(5);
    expect(Math.max(...series.pressure_kPa)).toBeLessThan(600);
    expect(Math.max(...series.discarded.pressure_kPa)).toBeGreaterThan(600);
    expect(series.amounts.slice(0, 2).map(({ name }) => name)).toEqual(['Ether', 'Ortho']);
  });

  it('thins a long run without losing its hottest step', () => {
    const document = documentOf('first-reaction');
    const long = compiled({ ...document, task: { ...document.task, budget: 10_000 } });
    const junk = Array(1300).fill({ operation: 'nothing' });
    const cool = { ...guided[3], target_temperature_K: 300 };
    const series = stateSeries(runActions(long, [...guided.slice(0, 3), ...junk, guided[3], cool, ...junk, ...junk]));
    expect(series.step.length).toBeLessThan(3200);
    expect(series.step.at(-1)).toBe(3905);
    expect(Math.max(...series.temperature_K)).toBeGreaterThan(345);
  }, 30_000);
});

it('has a bundled world whose first protocol runs out of a stock and of measurements', async () => {
  const worldText = bundledWorld('short-of-supplies').text;
  const faultsOf = async (actions) =>
    (await bench.open({ worldText, seed: 0, actions }, 'agent')).value.marks.filter(
      ({ status }) => status !== 'committed',
    );
  const protocols = Object.values(JSON.parse(worldText).protocols);
  const [overspent, thrifty] = [await faultsOf(protocols[0]), await faultsOf(protocols[1])];
  expect(overspent.map(({ label, status }) => `${label} ${status}`)).toEqual([
    'add_reagent campaign_resource_rejected',
    'measure campaign_resource_rejected',
    'measure final_assay',
  ]);
  expect(thrifty.map(({ status }) => status)).toEqual(['final_assay']);
});
