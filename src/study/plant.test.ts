import { describe, expect, it } from 'vitest';
import { contextOf } from '../kernel/model/context.ts';
import { flowsNow } from '../kernel/model/flows.ts';
import { focusOn, vesselsOf } from '../kernel/model/plant.ts';
import { passTime } from '../kernel/model/time.ts';
import { AMBIENT_K, heatCapacity, type Vessel, volumeIn } from '../kernel/model/vessel.ts';
import { cascade, FEED_MOL_L, move, plantWith, pour, pump, RATE_CONSTANT_S, wait } from './plant-testing.ts';
import { type Played, play, realWorldOf } from './testing.ts';

const PAIR = { reactor: ['reaction', 'thermal'], product: ['thermal', 'observation'] };
const LINES = { feed: 'shelf.feed > reactor', out: 'reactor > product' };
const INSULATED = { laws: { thermal: { UA_loss_W_K: 0 } } };
const WORLD = plantWith(PAIR, LINES, INSULATED);
const ASSAY = [{ operation: 'terminate' }, { operation: 'measure', instrument: 'final_assay' }];

function committed(world: object, actions: readonly object[]): Played {
  const played = play(world, actions);
  expect(played.run.records.flatMap((record) => record.environment_outcome.receipt.stopped_by ?? [])).toEqual([]);
  return played;
}

function molOf({ run, vessel }: Played, name: string, id: string): number {
  return focusOn(vessel, name).batch.mol[run.world.species.findIndex((entry) => entry.id === id)];
}

const volumeOf = ({ vessel }: Played, name: string): number => volumeIn(focusOn(vessel, name));
const last = ({ run }: Played) => run.records[run.records.length - 1].environment_outcome;
const heat = (vessel: string, target_temperature_K: number, duration_s = 900) => ({
  operation: 'heat',
  vessel,
  target_temperature_K,
  duration_s,
});

describe('pumps', () => {
  it('bring tanks in series to c = c0/(1 + kτ)^n', () => {
    const { world, start } = cascade(4, 5);
    const played = committed(world, [...start, wait(10_000)]);
    let expected_mol_L = FEED_MOL_L;
    for (const tank of ['tank0', 'tank1', 'tank2', 'tank3']) {
      expected_mol_L /= 1 + RATE_CONSTANT_S * 240;
      expect(molOf(played, tank, 'A') / 0.02 / expected_mol_L).toBeCloseTo(1, 5);
    }
  });

  it('stop drawing from a source that runs dry inside a step', () => {
    const played = committed(WORLD, [pour('reactor', 'feed', 0.03), pump('out', 6), wait(1000)]);
    expect(volumeOf(played, 'reactor')).toBeLessThan(1e-8);
    expect(volumeOf(played, 'product')).toBeCloseTo(0.03, 7);
    expect(played.vessel.rest.lines[1].moved_L).toBeCloseTo(0.03, 7);
    expect(last(played).events).toContain('source_ran_dry');
  });

  it.each([2, 2.001, 50])('pass a feed of 2 mL/min through an empty tank that is pumped at %d', (out) => {
    const played = committed(WORLD, [pump('feed', 2), pump('out', out), wait(1800)]);
    expect(volumeOf(played, 'product')).toBeCloseTo(0.06, 6);
    const { scenario } = played.run.inspect(3);
    const flows = flowsNow({ world: scenario, vessel: played.vessel, experiment: 0, trace: undefined });
    expect(flows[1].flow_mL_min).toBeCloseTo(2, 3);
  });

  it('share the feed of an empty loop by their settings', () => {
    const lines = { feed: 'shelf.feed > a', forward: 'a > b', back: 'b > a', out: 'b > product', purge: 'b > waste' };
    const world = plantWith({ a: ['reaction'], b: [], waste: [], product: ['observation'] }, lines);
    const pumps = Object.entries({ feed: 1, forward: 10, back: 5, out: 3, purge: 1 }).map(([line, flow]) =>
      pump(line, flow),
    );
    const played = committed(world, [...pumps, wait(2400)]);
    expect([volumeOf(played, 'product'), volumeOf(played, 'waste')]).toEqual([
      expect.closeTo(0.03, 6),
      expect.closeTo(0.01, 6),
    ]);
  });

  it('take from the stock and cost what pouring does', () => {
    const pumped = last(committed(WORLD, [pump('feed', 3), wait(600)]));
    const idle = last(committed(WORLD, [pump('feed', 0), wait(600)]));
    const poured = last(committed(WORLD, [pour('reactor', 'feed', 0.03)]));
    expect(pumped.ledger.stocks.poured_L).toBeCloseTo(0.03, 12);
    expect(pumped.ledger.cost - idle.ledger.cost).toBeCloseTo(poured.ledger.cost, 12);
    const short = plantWith(PAIR, LINES, { resource_card: { stock_limits: { poured_L: 0.02 } } });
    expect(play(short, [pump('feed', 3), wait(600), wait(300)]).statuses).toEqual([
      'committed',
      'campaign_resource_rejected',
      'committed',
    ]);
  });

  it('make a vessel that they have fed fit to be sampled, by their settings alone', () => {
    const measure = { operation: 'measure', instrument: 'hplc' };
    const { statuses } = play(WORLD, [pump('out', 2), wait(600), measure, pump('feed', 2), wait(600), measure]);
    expect([statuses[2], statuses[5]]).toEqual(['rolled_back', 'committed']);
  });
});

describe('a move', () => {
  const warm = [pour('reactor', 'water', 0.04), pour('product', 'water', 0.02), heat('reactor', 340)];
  const sensible = (vessel: Vessel): number => heatCapacity(vessel) * (vessel.temperature_K - AMBIENT_K);

  it('keeps the temperature of what it moves', () => {
    const [before, after] = [warm, [...warm, move('out', 0.25)]].map((actions) =>
      vesselsOf(committed(WORLD, actions).vessel),
    );
    expect(after.map((vessel) => volumeIn(vessel))).toEqual([expect.closeTo(0.03, 9), expect.closeTo(0.03, 9)]);
    expect(after[0].temperature_K).toBe(before[0].temperature_K);
    expect(after[1].temperature_K).toBeGreaterThan(305);
    expect(sensible(after[0]) + sensible(after[1])).toBeCloseTo(sensible(before[0]), 6);
  });

  it('has no share of a bottle, and needs a source that was charged', () => {
    expect(play(WORLD, [move('feed'), move('out')]).statuses).toEqual(['validation_failed', 'rolled_back']);
  });
});

describe('an outlet', () => {
  const world = plantWith(
    { first: ['thermal', 'crystallization'], flask: [], second: ['thermal', 'crystallization', 'observation'] },
    { liquor: 'first.filtrate > second', slurry: 'first > flask' },
    {
      shelf: { water: {}, paracetamol: {} },
      laws: {
        substances: { paracetamol: { role: 'product' } },
        crystallization: { solubility_mol_L: { water: 0.0978 }, dH_solution_J_mol: 20_300, growth_m_s: 1e-6 },
      },
    },
  );
  const slurry = [
    pour('first', 'water', 0.05),
    { operation: 'weigh', vessel: 'first', bottle: 'paracetamol', mass_g: 3 },
  ];
  const filtered = [...slurry, heat('first', 320), { operation: 'filter_crystals', vessel: 'first' }];
  const filtrateOf = ({ vessel }: Played): number => volumeIn(vessel, focusOn(vessel, 'first').bench.filtrate);

  it('gives a side stream that is still warm, until time has passed', () => {
    expect(committed(world, [...filtered, move('liquor')]).vessel.temperature_K).toBeGreaterThan(312);
    expect(committed(world, [...filtered, wait(1), move('liquor')]).vessel.temperature_K).toBeLessThan(299);
  });

  it('is pumped until it is empty', () => {
    const held_L = filtrateOf(committed(world, filtered));
    const part = committed(world, [...filtered, pump('liquor', 6), wait(100)]);
    expect(filtrateOf(part)).toBeCloseTo(held_L - 0.01, 9);
    const all = committed(world, [...filtered, pump('liquor', 6), wait(1000)]);
    expect([filtrateOf(all), all.vessel.rest.lines[0].moved_L]).toEqual([
      expect.closeTo(0, 8),
      expect.closeTo(held_L, 8),
    ]);
  });

  it('is not needed for solids, which a move takes along and a pump leaves', () => {
    const solids = (...actions: object[]): number[] =>
      vesselsOf(committed(world, [...slurry, ...actions]).vessel).map(({ solid }) => solid.mol.reduce((a, b) => a + b));
    const [whole] = solids();
    expect(whole).toBeGreaterThan(0.01);
    expect(solids(move('slurry', 0.25))).toEqual([expect.closeTo(0.75 * whole, 9), expect.closeTo(0.25 * whole, 9), 0]);
    expect(solids(pump('slurry', 6), wait(60)).slice(1)).toEqual([0, 0]);
  });
});

describe('an action is one transaction', () => {
  const full = [pour('reactor', 'feed', 0.06), pour('product', 'water', 0.07)];

  it.each([
    ['a move', [move('out')]],
    ['a pump', [pump('out', 5), wait(3600)]],
  ])('so %s that overflows its receiver leaves every vessel as it was, and names the receiver', (_, actions) => {
    const played = play(WORLD, [...full, ...actions]);
    expect(last(played).receipt.stopped_by).toMatchObject({ check: 'vessel_capacity', vessel: 'product' });
    expect(last(played).state_hash).toBe(played.run.records.at(-2)?.environment_outcome.state_hash);
  });

  it('so a vessel that it does not name can stop it', () => {
    const weak = { components: [{ kind: 'reaction' }, { kind: 'thermal', parameters: { temperature_rating_K: 330 } }] };
    const jacket = { operation: 'set_jacket', vessel: 'reactor', target_temperature_K: 350 };
    const played = play(plantWith({ ...PAIR, reactor: weak }, LINES), [...full, jacket, heat('product', 300)]);
    expect(last(played).receipt.stopped_by).toMatchObject({ check: 'within_temperature_rating', vessel: 'reactor' });
  });

  it('so the alarm sounds for any vessel', () => {
    const world = plantWith(PAIR, LINES, { task: { safety_limit: 0.06 } });
    const risks = [[], [heat('reactor', 395, 3000)]].map(
      (more) => committed(world, [...full, ...more]).observation.safety_risk,
    );
    expect(risks).toEqual([0, 1]);
  });

  it('on one clock, under which every vessel reacts and is traced', () => {
    const played = committed(WORLD, [...full, heat('product', 320, 250)]);
    expect(vesselsOf(played.vessel).map(({ time_s }) => time_s)).toEqual([250, 250]);
    expect(molOf(played, 'reactor', 'A') / 0.006).toBeCloseTo(Math.exp(-1), 5);
    const { trace, plantTrace } = played.run.inspect(3);
    const named = [trace, plantTrace].map((points) => [...new Set(points.map(({ vessel }) => vessel))].sort());
    expect(named).toEqual([['product'], ['product', 'reactor']]);
  });

  it("on one clock, also when an operation's own end comes early", () => {
    const { run, vessel } = committed(WORLD, [...full, pump('feed', 1)]);
    const { scenario } = run.inspect(3);
    const context = contextOf(scenario.stages[0], { world: scenario, vessel, experiment: 0, trace: undefined });
    const passed = passTime(context, 1000, {
      process: () => ({ add: () => undefined, until: (now) => 1 - now.time_s / 120 }),
    });
    if (!passed.ok) throw new Error(passed.reason);
    expect(passed.value).toMatchObject({ stopped: true, elapsed_s: expect.closeTo(120, 6) });
    const reactor = focusOn(passed.value.context.vessel, 'reactor');
    expect([volumeIn(reactor), reactor.nominal_L]).toEqual([expect.closeTo(0.062, 9), expect.closeTo(0.062, 9)]);
  });

  it('and terminate seals every vessel', () => {
    const { statuses } = play(WORLD, [
      ...full,
      ASSAY[0],
      pour('reactor', 'water', 0.01),
      move('out', 0.1),
      wait(5),
      ASSAY[1],
    ]);
    expect(statuses.slice(2)).toEqual(['committed', 'rolled_back', 'rolled_back', 'rolled_back', 'committed']);
  });
});

describe('naming a vessel', () => {
  const water = { operation: 'pour', bottle: 'water', volume_L: 0.02 };
  const both = plantWith({ reactor: ['reaction', 'observation'], product: ['observation'] }, LINES);
  const filled = [pour('reactor', 'feed', 0.04), wait(200), move('out', 0.5)];
  const hplc = (vessel?: string) => ({ operation: 'measure', instrument: 'hplc', ...(vessel && { vessel }) });

  it.each([
    [water, 'pour needs the field vessel.'],
    [{ ...water, vessel: 'tank' }, 'vessel must be one of reactor, product, not "tank".'],
    [hplc('reactor'), 'vessel must be one of product, not "reactor".'],
  ])('is refused for %j', (action, reason) => {
    expect(last(play(WORLD, [action])).receipt.stopped_by).toMatchObject({ gate: 'preflight', reason });
  });

  it('may be left out where only one could be meant', () => {
    const { statuses } = play(both, [...filled, hplc(), ...ASSAY]);
    expect(statuses.slice(3)).toEqual(['validation_failed', 'committed', 'committed']);
  });

  it('is allowed as main in a world of one vessel, whose bounds follow its capacity', () => {
    const world = realWorldOf(['observation'], { shelf: { water: {} }, capacity_L: 2 });
    const { statuses, run } = play(world, [
      { ...water, vessel: 'main', volume_L: 1.5 },
      { ...water, volume_L: 2.5 },
      { ...water, volume_L: 1 },
    ]);
    expect(statuses).toEqual(['committed', 'validation_failed', 'rolled_back']);
    expect(run.world.card.safety.capacity_L).toBe(2);
  });

  it('sets the stirrer of that vessel in a wait, and otherwise all', () => {
    const speeds = (more: object): number[] =>
      vesselsOf(committed(WORLD, [{ ...wait(5), stirring_speed_rpm: 200, ...more }]).vessel).map(
        ({ stirring_rpm }) => stirring_rpm,
      );
    expect([speeds({}), speeds({ vessel: 'reactor' })]).toEqual([
      [200, 200],
      [200, 650],
    ]);
  });

  it('keys the noise, so that a reading in one vessel shifts none in another', () => {
    const drawOf = (...actions: object[]) => last(committed(both, [...filled, ...actions])).readings?.conversion.draw;
    expect(drawOf(hplc('reactor'), hplc('product'))).toBe(drawOf(hplc('product')));
    expect(drawOf(hplc('reactor'))).not.toBe(drawOf(hplc('product')));
  });
});

it("yields what has reached the assayed vessel, at the whole plant's conversion", () => {
  const { truth } = committed(WORLD, [pour('reactor', 'feed', 0.04), wait(250), move('out', 0.25), ...ASSAY]);
  const conversion = 1 - Math.exp(-1);
  expect(truth).toMatchObject({
    conversion: expect.closeTo(conversion, 5),
    selectivity: expect.closeTo(1, 5),
    yield: expect.closeTo(conversion / 4, 5),
  });
});

it('counts in a yield what has flowed on, and nothing behind a line that was never used', () => {
  const vessels = { tank: ['reaction', 'observation'], drain: [], other: [] };
  const world = plantWith(vessels, { feed: 'shelf.feed > tank', out: 'tank > drain', spare: 'tank > other' });
  const flowing = [pour('tank', 'feed', 0.02), pump('feed', 2), pump('out', 2), wait(1800)];
  const { truth } = committed(world, [...flowing, ...ASSAY]);
  expect(truth.conversion).toBeGreaterThan(0.5);
  expect(truth.yield).toBeCloseTo(truth.conversion, 6);
  const beside = committed(world, [pour('other', 'feed', 0.08), ...flowing, ...ASSAY]).truth;
  expect(beside.yield).toBeCloseTo(truth.yield / 2, 5);
});
