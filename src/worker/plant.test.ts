import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { trajectoryOf, writeTrajectory } from '../formats/trajectory.ts';
import { cascade, FEED_MOL_L, move, plantWith, pour, pump, RATE_CONSTANT_S, wait } from '../study/plant-testing.ts';
import { runActions } from '../study/run.ts';
import { compiled } from '../study/testing.ts';
import { publicStep } from './bench-public.ts';
import { titrationsOf } from './bench-readings.ts';
import { stateSeries } from './bench-series.ts';
import { stepView } from './bench-step.ts';
import { plantView } from './plant.ts';
import { replay } from './replay.ts';

const pair = (laws = {}) =>
  compiled(
    plantWith(
      { tank: ['reaction', 'thermal'], flask: { capacity_L: 0.05, components: [{ kind: 'observation' }] } },
      { feed: 'shelf.feed > tank', down: 'tank > flask' },
      { laws },
    ),
  );
const last = (run, audience = 'evaluator') => plantView(run, run.records.length, audience);
const warm = { operation: 'set_jacket', target_temperature_K: 320 };

it('counts a draw of noise in whichever vessel the charts follow', () => {
  const run = runActions(pair(), [pour('flask', 'feed', 0.01), { operation: 'measure', instrument: 'hplc' }]);
  expect(stepView(run, 2, 'tank').evaluator.after.replicates).toEqual({ 'hplc in flask': 1 });
});

it('shows the vessel that stopped a step beside the one that the charts follow', () => {
  const run = runActions(pair(), [pour('tank', 'water', 0.08), move('down', 1)]);
  const { vessel, concerned } = stepView(run, 2, 'tank').evaluator;
  expect([vessel, concerned.vessel]).toEqual(['tank', 'flask']);
  expect(concerned.candidate.volume_L).toBeCloseTo(0.08);
  expect([stepView(run, 2, 'flask'), stepView(run, 1, 'tank')].map(({ evaluator }) => evaluator.concerned)).toEqual([
    null,
    null,
  ]);
});

it('shows the vessel that an action worked on beside the one that the charts follow', () => {
  const run = runActions(pair(), [pour('flask', 'water', 0.02), wait(10)]);
  const [poured, waited] = [1, 2].map((step) => stepView(run, step, 'tank').evaluator.concerned);
  expect([poured.vessel, waited]).toEqual(['flask', null]);
  expect(poured.after.volume_L).toBeCloseTo(0.02, 3);
});

it('tells a lone organic liquid from water', () => {
  const shelf = { water: {}, toluene: {}, feed: { solvent: 'water', solutes: { A: 0.1 } } };
  const world = compiled(plantWith({ a: ['reaction'], b: ['observation'] }, { down: 'a > b' }, { shelf }));
  const run = runActions(world, [pour('a', 'toluene', 0.01), pour('b', 'feed', 0.01)]);
  expect(last(run).truth.vessels.map(({ layers }) => layers[0].organic)).toEqual([true, false]);
  expect(stepView(run, 2, 'a').evaluator.after.layers).toMatchObject([{ organic: true }]);
});

it('lists a vessel’s reactant before a spectator that there is more of', () => {
  const shelf = { feed: { solvent: 'water', solutes: { A: 0.1, ethanol: 0.2 } } };
  const world = compiled(plantWith({ tank: ['reaction', 'observation'] }, { feed: 'shelf.feed > tank' }, { shelf }));
  const { truth } = last(runActions(world, [pour('tank', 'feed', 0.01)]));
  expect(truth.vessels[0].contents.map(({ substance }) => truth.substances[substance])).toEqual(['A', 'ethanol']);
});

describe('the lines of a plant', () => {
  it('carry what the closed form of tanks in series gives at steady state', () => {
    const { world, start } = cascade(2, 5);
    const { truth, plant } = last(runActions(compiled(world), [...start, wait(7200)]));
    for (const [tanks, name] of ['to_tank0', 'to_tank1', 'to_product'].entries()) {
      const line = truth.lines[plant.lines.findIndex((one) => one.name === name)];
      const expected_mol_min = (0.005 * FEED_MOL_L) / (1 + RATE_CONSTANT_S * 240) ** tanks;
      expect(line.flow_mL_min).toBeCloseTo(5, 6);
      expect(line.mol_min[truth.substances.indexOf('A')] / expected_mol_min).toBeCloseTo(1, 4);
    }
  });

  it('give only what a source that has run dry is fed', () => {
    const view = last(runActions(pair(), [pour('tank', 'water', 0.005), pump('feed', 1), pump('down', 4), wait(600)]));
    expect(view.pumps_mL_min.get('down')).toBe(4);
    expect(view.truth.lines[view.plant.lines.findIndex(({ name }) => name === 'down')].flow_mL_min).toBeCloseTo(1, 2);
  });
});

it('shows a discarded overflow at the time when it overflowed', () => {
  const fill = [pour('tank', 'water', 0.08), pour('flask', 'water', 0.02), pump('down', 6), wait(100)];
  const run = runActions(pair(), [...fill, wait(3000)]);
  const { vessel, candidate, after } = stepView(run, 5).evaluator;
  // 30 mL of room, at 6 mL/min.
  expect([vessel, after.time_s]).toEqual(['flask', 100]);
  expect(candidate.volume_L).toBeCloseTo(0.05, 6);
  expect(candidate.time_s).toBeCloseTo(300, 1);
  expect(Math.max(...stateSeries(run, 'flask').discarded.time_s)).toBeCloseTo(300, 1);
});

describe('a step that is rolled back', () => {
  const run = runActions(pair(), [pour('tank', 'water', 0.08), move('down')]);

  it('shows what is kept, what was discarded, and the vessel that stopped it', () => {
    const { truth, stoppedBy } = last(run);
    const millilitres = truth.vessels.map((one) => [one, one.discarded].map((v) => Math.round(1000 * v.volume_L)));
    expect(millilitres).toEqual([
      [80, 0],
      [0, 80],
    ]);
    expect(stoppedBy).toBe('flask');
  });

  it('marks the only vessel of a plant, which a receipt does not name', () => {
    const lone = compiled(plantWith({ tank: ['reaction', 'observation'] }, { feed: 'shelf.feed > tank' }));
    const stoppedBy = (...actions) => last(runActions(lone, actions)).stoppedBy;
    expect(stoppedBy(pump('feed', 5), wait(3000))).toBe('tank');
    expect([stoppedBy(pump('feed', 5), wait(60)), stoppedBy({ operation: 'juggle' })]).toEqual([null, null]);
  });

  it('has the same state hash from every vessel', () => {
    const hashes = ['tank', 'flask'].map((name) => stepView(run, 2, name).evaluator.after.hash);
    expect(hashes).toEqual(Array(2).fill(run.records[1].environment_outcome.state_hash));
  });
});

describe('the agent’s view of a plant', () => {
  const byIndex = { operation: 'set_pump', payload: { line: 0, flow_rate_mL_min: 2 } };
  const actions = [pour('tank', 'water', 0.02), warm, byIndex, pump('feed', -1), wait(60)];

  it('has the settings that committed, however they were written', () => {
    const { plant, pumps_mL_min, jackets_K } = last(runActions(pair(), actions), 'agent');
    expect([...pumps_mL_min, ...jackets_K]).toEqual([
      [plant.lines[0].name, 2],
      ['tank', 320],
    ]);
  });

  it('has the jacket off after `heat`', () => {
    const heat = { operation: 'heat', target_temperature_K: 330, duration_s: 10 };
    expect(last(runActions(pair(), [...actions, heat]), 'agent').jackets_K.size).toBe(0);
  });

  it('is the same under another law, and the evaluator’s is not', () => {
    const [one, other] = [1, 5].map((UA_W_K) => runActions(pair({ thermal: { UA_W_K } }), actions));
    expect(last(one, 'agent')).toEqual(last(other, 'agent'));
    expect(last(one)).not.toEqual(last(other));
  });
});

it('charts the chosen vessel, inside its steps too', () => {
  const run = runActions(pair(), [pour('tank', 'water', 0.02), warm, wait(600)]);
  const [tank, flask] = ['tank', 'flask'].map((name) => stateSeries(run, name).temperature_K);
  expect(tank.filter((T) => T > 300 && T < 315).length).toBeGreaterThan(1);
  expect(new Set(flask)).toEqual(new Set([298.15]));
});

it('draws a titration from what went into its own vessel', () => {
  const world = compiled(plantWith({ left: ['reaction', 'observation'], right: ['observation'] }, {}));
  const dose = (vessel, volume_L) => [
    pour(vessel, 'feed', volume_L),
    { operation: 'measure', vessel, instrument: 'ph_meter' },
  ];
  const both = [...dose('left', 0.01), ...dose('right', 0.02)];
  expect(titrationsOf(runActions(world, [...both, ...both, ...both]))).toMatchObject([
    { vessel: 'left', volume_mL: [10, 20, 30] },
    { vessel: 'right', volume_mL: [20, 40, 60] },
  ]);
});

it('counts what a pump takes from a bottle, on the shelf and in a titration', () => {
  const world = compiled(plantWith({ left: ['reaction', 'observation'], right: [] }, { dose: 'shelf.feed > left' }));
  const dose = [wait(120), { operation: 'measure', instrument: 'ph_meter' }];
  const charges = [pour('left', 'water', 0.02), pour('right', 'feed', 0.01)];
  const overflow = wait(3600);
  const run = runActions(world, [...charges, pump('dose', 2), ...dose, overflow, ...dose, ...dose]);
  expect(titrationsOf(run)).toMatchObject([{ vessel: 'left', bottle: 'feed', volume_mL: [4, 8, 12] }]);
  const { added } = publicStep(run, run.records.length).shelf;
  expect(added.find(({ id }) => id === 'A').mol).toBeCloseTo(0.022 * FEED_MOL_L, 12);
});

it('finds the vessel whose recorded state was edited', async () => {
  const lines = writeTrajectory(trajectoryOf(runActions(pair(), [pour('tank', 'water', 0.02), wait(60)]))).split('\n');
  const record = JSON.parse(lines[2]);
  record.environment_outcome.state.vessels.tank.temperature_K += 1;
  const file = new Blob([lines.with(2, JSON.stringify(record)).join('\n')]);
  await replay.open({ id: 1, file, against: 'replay', worldText: '', lessons: [] });
  const [first, second, beyond] = await Promise.all([1, 2, 5].map((step) => replay.plant(1, step)));
  expect([first.differing, second.differing]).toEqual([[], ['tank']]);
  expect(beyond.view.step).toBe(2);
});

it('gives up running a replayed plant again once its file is closed', async () => {
  const file = new Blob([writeTrajectory(trajectoryOf(runActions(pair(), [wait(60), wait(60), wait(60)])))]);
  await replay.open({ id: 2, file, against: 'replay', worldText: '', lessons: [] });
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  const shown = replay.plant(2, 3);
  replay.close();
  expect(await shown).toBeNull();
});
