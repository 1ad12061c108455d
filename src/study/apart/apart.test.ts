import { describe, expect, it } from 'vitest';
import { instantiate } from '../../kernel/compiler/instance.ts';
import { forkWorld } from '../fork/change.ts';
import { BATCH, unwrapped } from '../fork/testing.ts';
import { outcomesOf } from '../lean.ts';
import { runActions } from '../run.ts';
import { compiled, ISOMERS, oneStep, realWorldOf, worldOf } from '../testing.ts';
import { tellApart } from './apart.ts';
import { runsNeeded } from './gap.ts';
import { judge } from './judge.ts';
import { rivalsOn } from './rivals.ts';
import { withoutReadings } from './routes.ts';
import { runsAwayLater } from './safety.ts';
import { wordsFor } from './words.ts';

const MAIN = 'reaction.reactions.main';
const FEED = { feed: { solvent: 'water', solutes: { A: 0.5 } } };
const POUR = { operation: 'pour', bottle: 'feed', volume_L: 0.02 };
const HPLC = { operation: 'measure', instrument: 'hplc' };
const wait = (duration_s) => ({ operation: 'wait', duration_s });

function observing(parameters) {
  return { kind: 'observation', parameters: { instruments: ['hplc', 'final_assay'], ...parameters } };
}

/** A search makes 40 tries for each setting of each operation, so a task offers only those that its test needs. */
const offering = (...more) => ({ operations: ['pour', 'wait', 'measure', 'terminate', ...more] });

/** A => P, of which only the yield is read, under constant noise. */
function firstOrder(step, { components = [], laws = {}, task = {} } = {}) {
  const reaction = { reactions: { main: { equation: 'A => P', ...step } } };
  return compiled(
    realWorldOf(['reaction', ...components, observing({ channels: ['yield'] })], {
      shelf: FEED,
      laws: { substances: ISOMERS, reaction, ...laws },
      task: { ...offering(), ...task },
    }),
  );
}

const apart = (world, path, value, present = [POUR, wait(60), HPLC], seed = 0) =>
  unwrapped(tellApart(world, { path, value }, present, seed));

function judged(world, path, value, actions) {
  const judging = judge([rivalsOn([world, unwrapped(forkWorld(world, { path, value }))], 0)], actions);
  judging.next();
  return judging.next().value;
}

/** What is said when the search itself finds nothing. */
function wordsOf(present) {
  const change = { path: `${MAIN}.A`, from: 1e-3, to: 2e-3 };
  return wordsFor({ change, separable: false, best: null, present, judging_seeds: [1], tries: 80 }, new Set());
}

function statusesOf(worlds, actions, seed) {
  return worlds.flatMap((world) => Array.from(outcomesOf(instantiate(world, seed), actions), ({ status }) => status));
}

describe('where the answer is known', () => {
  it.each([
    [1e-3, 2e-3],
    [9e-5, 1e-5],
  ])('reads rate constants of %d and %d at ln(k₂/k₁)/(k₂ − k₁)', (k1, k2) => {
    const { best } = apart(firstOrder({ A: k1 }), `${MAIN}.A`, k2);
    const t = Math.log(k2 / k1) / (k2 - k1);
    expect(best.time_s / t).toBeCloseTo(1, 1);
    expect(best.reading).toMatchObject({ channel: 'yield', instrument: 'final_assay', sd: 0.006 });
    expect(best.gap / (Math.abs(Math.exp(-k1 * t) - Math.exp(-k2 * t)) / 0.006)).toBeCloseTo(1, 2);
  });

  it('leaves the temperature at which two activation energies agree', () => {
    const T_ref_K = 298.15;
    const world = firstOrder(
      { k: 1e-3, T_ref_K, Ea_J_mol: 50_000 },
      { components: ['thermal'], task: offering('heat') },
    );
    const there = [POUR, { operation: 'heat', target_temperature_K: T_ref_K, duration_s: 1000 }, HPLC];
    const { present, best, separable } = apart(world, `${MAIN}.Ea_J_mol`, 60_000, there);
    expect(present.gap).toBeLessThan(0.01);
    expect(separable).toBe(true);
    expect(best.gap).toBeGreaterThan(20);
    const { target_temperature_K } = best.actions.find(({ operation }) => operation === 'heat');
    expect(Math.abs(target_temperature_K - T_ref_K)).toBeGreaterThan(30);
  });

  it('finds nothing for a heat of reaction that a bath takes away, until there is a thermometer', () => {
    const step = { A: 1e-3, dH_J_mol: -50_000 };
    const blind = apart(firstOrder(step), `${MAIN}.dH_J_mol`, -60_000);
    expect(blind).toMatchObject({ separable: false, best: null, present: { repeats: null }, caveats: [] });
    expect(blind.verdict).toMatch(/^No allowed experiment was found/);
    const seen = judged(compiled(oneStep(step)), `${MAIN}.dH_J_mol`, -60_000, [
      POUR,
      { ...HPLC, instrument: 'thermometer' },
    ]);
    expect(seen.gap).toBeGreaterThan(10);
    expect(seen.reading).toMatchObject({ instrument: 'thermometer', channel: 'heat_flow_W' });
  });
});

describe('the measure', () => {
  const world = firstOrder({ A: 1e-3 });

  it('gains nothing from repeats of a reading', () => {
    const [once, thrice] = [1, 3].map((count) =>
      judged(world, `${MAIN}.A`, 2e-3, [POUR, wait(60), ...Array(count).fill(HPLC)]),
    );
    expect(once.gap).toBeCloseTo((Math.exp(-0.06) - Math.exp(-0.12)) / 0.012, 3);
    expect(thrice.gap).toBeCloseTo(once.gap, 6);
    expect(thrice.cost).toBeCloseTo(once.cost + 0.16, 6);
  });

  it('asks for the runs after which one mean in 20 misleads', () => {
    expect([3.3, 3.28, 1, 0.5, 0].map(runsNeeded)).toEqual([1, 2, 11, 44, null]);
  });

  it('calls a gap that would take too many runs no separation, and still shows it', () => {
    const { separable, best, verdict } = apart(world, `${MAIN}.A`, 1.002e-3);
    expect(separable).toBe(false);
    expect(best.repeats).toBeGreaterThan(500);
    expect(verdict).toMatch(/in [1-9]\d+ tries.*more than 100 runs/);
  });

  it('does not deny a separation that the present protocol gives', () => {
    const present = judged(world, `${MAIN}.A`, 2e-3, [POUR, wait(600), HPLC]);
    expect(wordsOf(present).verdict).toMatch(/^The present protocol tells the two apart/);
  });

  it('takes the instrument that is least noisy in this world, and gives an exact one a finite gap', () => {
    const noisy = firstOrder({ A: 1e-3 }, { laws: { observation: { noise_scale: { final_assay: 10 } } } });
    expect(apart(noisy, `${MAIN}.A`, 2e-3).best.reading).toMatchObject({ instrument: 'hplc', sd: 0.012 });
    const exact = firstOrder({ A: 1e-3 }, { laws: { observation: { noise_scale: { hplc: 0 } } } });
    expect(judged(exact, `${MAIN}.A`, 2e-3, [POUR, wait(60), HPLC]).gap).toSatisfy(
      (gap) => gap > 1000 && Number.isFinite(gap),
    );
  });

  it('does not take the selectivity of next to nothing for evidence', () => {
    const { gap } = judged(compiled(oneStep({ A: 1e-10 })), `${MAIN}.A`, 1e-9, [POUR, wait(5), HPLC]);
    expect(gap).toBe(0);
  });

  it('says when only the peaks differ', () => {
    const { best, caveats } = apart(world, 'observation.hplc.plates', 500);
    expect(best).toBeNull();
    expect(caveats).toEqual([expect.stringContaining('chromatograms or spectra differ')]);
  });

  it('refuses a child that is its parent', () => {
    expect(tellApart(world, { path: `${MAIN}.A`, value: 1e-3 }, []).reason).toMatch(/No law differs/);
  });
});

describe('the protocol that is found', () => {
  it('keeps to the task’s time and budget', () => {
    const world = firstOrder({ A: 1e-3 }, { task: { budget: 4, resources: { time_s: 200 } } });
    const { best } = apart(world, `${MAIN}.A`, 2e-3);
    expect(best.actions.length).toBeLessThanOrEqual(4);
    expect(best.time_s).toBeLessThanOrEqual(200);
    expect(best.time_s).toBeGreaterThan(180);
  });

  it('chooses the catalyst that differs in world 1, and commits on seeds that it was not searched on', () => {
    const thermal = { kind: 'thermal', parameters: { temperature_range_K: [330, 350] } };
    const world = compiled(worldOf(['reaction', thermal, observing({ instruments: ['final_assay'] })]));
    const change = { path: 'reaction.catalyst_assignment', value: [0, 1, 3, 2] };
    const found = unwrapped(tellApart(world, change, [], 5));
    const { best, search_seeds, judging_seeds } = found;
    const present = judged(world, change.path, change.value, BATCH.toSpliced(4, 1));
    expect(present).toMatchObject({ gap: 0, fault: null, reading: { instrument: 'final_assay' } });
    expect(best.actions.find(({ catalyst }) => catalyst).catalyst).toMatch(/cat_[cd]/);
    expect(best.gap).toBeGreaterThan(10);
    expect(best.gap_range[0]).toBeLessThan(best.gap_range[1]);
    expect(search_seeds).toContain(5);
    expect(judging_seeds.filter((seed) => search_seeds.includes(seed))).toEqual([]);
    const worlds = [world, unwrapped(forkWorld(world, change))];
    for (const seed of [5, ...judging_seeds])
      expect(statusesOf(worlds, best.actions, seed)).toEqual(Array(2 * best.actions.length).fill('committed'));
  });

  it('reads the vessel of a plant in which the law acts', () => {
    const heated = { components: [{ kind: 'thermal' }, observing({ instruments: ['thermometer', 'final_assay'] })] };
    const { components: _, ...plant } = realWorldOf([], {
      shelf: { water: {} },
      task: offering('heat', 'move'),
      vessels: { first: heated, second: heated },
      lines: { onward: { from: 'first', to: 'second' } },
      laws: { vessels: { first: { thermal: { UA_W_K: 2 } } } },
    });
    const { best } = apart(compiled(plant), 'vessels.first.thermal.UA_W_K', 3, []);
    expect(best.actions.at(-1)).toEqual({ operation: 'measure', vessel: 'first', instrument: 'thermometer' });
    expect(best.repeats).toBe(1);
  });

  function exothermic(task) {
    const reactions = { main: { equation: 'A => P', k: 1e-3, T_ref_K: 298.15, Ea_J_mol: 80_000, dH_J_mol: -150_000 } };
    return compiled(
      realWorldOf(['reaction', 'thermal', observing({ instruments: ['thermometer', 'final_assay'] })], {
        shelf: { feed: { solvent: 'water', solutes: { A: 3 } } },
        laws: { substances: ISOMERS, reaction: { reactions } },
        task: { ...offering('heat'), ...task },
      }),
    );
  }

  it('watches for a later runaway beyond the time that the task allows', () => {
    const scenario = instantiate(exothermic({ resources: { time_s: 60 } }), 0);
    const [{ next }] = outcomesOf(scenario, [POUR]);
    expect([298.15, 400].map((set_K) => runsAwayLater(scenario, next, set_K))).toEqual([true, false]);
  });

  it('stays clear of a runaway, where the gap is widest', () => {
    const hot = exothermic();
    const { present, best } = apart(hot, `${MAIN}.k`, 1.2e-3, [POUR, wait(3000)]);
    expect(present.fault).toMatch(/^step 2 runs away to 3\d\d K/);
    const run = runActions(hot, [...withoutReadings(best.actions), wait(1800)]);
    const hottest_K = Math.max(...[...run.inspections()].flatMap(({ trace }) => trace.map((at) => at.temperature_K)));
    expect(hottest_K).toBeLessThan(30 + Math.max(298.15, ...best.actions.map((one) => one.target_temperature_K ?? 0)));
  });

  it('says why the present one would not qualify', () => {
    const { caveats } = wordsOf(judged(firstOrder({ A: 1e-3 }), `${MAIN}.A`, 2e-3, [POUR, wait(-1), wait(60), HPLC]));
    expect(caveats).toEqual(['The present protocol would not qualify: step 2 does not commit in either world.']);
  });
});
