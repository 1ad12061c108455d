// The whole census runs in .ci/run. Here parts of it run on sound kinds, and on kinds with a fault planted in them.
import { describe, expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { REGISTRY } from '../../kernel/editions/world-1/kinds.ts';
import { bringTo } from '../../kernel/model/handling.ts';
import { scaled } from '../../kernel/model/stream.ts';
import { runActions } from '../run.ts';
import { compiled, documentOf, worldOf } from '../testing.ts';
import { auditFaults } from './audit.ts';
import { overlapFaults, planCensus } from './census.ts';
import { runPlan } from './jobs.ts';
import { privacyFaults } from './privacy.ts';
import { receiptFaults } from './receipts.ts';
import { spoiling, withModel } from './rollbacks.ts';
import { measure } from './steps.ts';
import { CaseRunner } from './unit.ts';

const census = planCensus();
const ONE_UNIT = { type: 'reference', task: 'reaction-to-assay', seed: 0 };
const BATCH = { type: 'pattern', pattern: 'batch' };

function rowsOf(jobs, kinds = REGISTRY) {
  const { rows } = runPlan({ ...census, jobs }, kinds);
  return Object.fromEntries(rows.filter(({ total }) => total > 0).map((row) => [row.id, row]));
}

function checksFailed(row) {
  expect(row.passed).toBeLessThan(row.total);
  return [...new Set(row.failures.flatMap(({ faults }) => faults.map(({ check }) => check)))];
}

const spoiled = (operation, spoil) => withModel(REGISTRY, operation, spoiling(spoil));
const changing = (operation, change) =>
  spoiled(operation, (effect) => ({ ...effect, vessel: { ...effect.vessel, ...change(effect.vessel) } }));
const redeclared = (name, change) =>
  REGISTRY.map((kind) => ({
    ...kind,
    operations: kind.operations.map((one) => (one.name === name ? { ...one, ...change(one) } : one)),
  }));

describe('the census', { timeout: 120_000 }, () => {
  it('is plain data', () => {
    expect(JSON.parse(JSON.stringify(census))).toEqual(census);
    expect(census.jobs.filter(({ type }) => type === 'reference')).toHaveLength(64);
  });

  it('passes its small rows with their denominators', () => {
    const rows = rowsOf(census.jobs.filter(({ type }) => ['use-cases', 'mutants', 'fork', 'module'].includes(type)));
    expect(Object.values(rows).flatMap(({ failures }) => failures.flatMap(({ faults }) => faults))).toEqual([]);
    expect(Object.values(rows).map(({ passed, ok }) => ok && passed)).toEqual([32, 7, 8, 89, 6, 24]);
  });

  it.each(BUNDLED_WORLDS)('finds nothing private in the task card of $id', ({ id }) => {
    expect(privacyFaults({ world: compiled(id), records: [] })).toEqual([]);
  });

  it('fails a row whose cases all pass but are too few', () => {
    const rows = rowsOf([ONE_UNIT, BATCH, { type: 'rollbacks', pattern: 'batch' }]);
    expect(Object.values(rows).flatMap(({ failures }) => failures)).toEqual([]);
    expect(rows.recipes).toMatchObject({ passed: 23, total: 23, ok: false });
  });
});

describe('a planted fault turns its row red', { timeout: 120_000 }, () => {
  it('a leak of mass', () => {
    const rows = rowsOf(
      [ONE_UNIT],
      changing('heat', ({ batch }) => ({ batch: scaled(batch, 0.9999) })),
    );
    expect(rows.recipes.passed).toBe(0);
    expect(rows.units.failures[0].faults[0]).toMatchObject({ step: 4, cause: 'heat: material_balance' });
  });

  it("a leak of mass that hides from the runtime's own balance", () => {
    const less = ({ batch, charged }) => ({ batch: scaled(batch, 1 - 1e-7), charged: scaled(charged, 1 - 1e-7) });
    const rows = rowsOf([BATCH], changing('heat', less));
    expect(rows.generated.passed).toBe(6);
    expect(checksFailed(rows.interfaces)).toContain('material balance');
  });

  // A record keeps only the fields that its format declares, so no kind can plant this one.
  it('a private field in a reply', () => {
    const world = compiled('reaction-to-assay');
    const run = runActions(world, world.card.task.outline);
    expect(new CaseRunner().integrity(run)).toEqual([]);
    const last = run.records.at(-1);
    last.agent_visible_observation.signal = { peaks: [], amounts: last.environment_outcome.state.batch_mol };
    expect(new CaseRunner().integrity(run)).toContainEqual(
      expect.objectContaining({ check: 'privacy', message: expect.stringContaining('reply.signal.amounts') }),
    );
  });

  it('a true value in a declared field', () => {
    const kinds = spoiled('measure', ({ measurement, ...effect }) => {
      const peaks = [{ centre: 1, sigma: 1, area: measurement.readings.conversion.true_value }];
      return { ...effect, measurement: { ...measurement, signal: { instrument: 'hplc', axis: 'retention_s', peaks } } };
    });
    expect(checksFailed(rowsOf([BATCH], kinds).generated)).toEqual(['privacy']);
  });

  it('a species named in a reason', () => {
    const kinds = redeclared('measure', () => ({
      refuses: ({ world, vessel }) =>
        vessel.counts.liquid ? undefined : `No ${world.species.map(({ id }) => id).join(' or ')}.`,
    }));
    expect(checksFailed(rowsOf([ONE_UNIT], kinds).probes)).toContain('privacy');
  });

  it('a species of one letter named in a reason', () => {
    const kinds = redeclared('measure', () => ({ refuses: () => 'There is no P yet.' }));
    const run = runActions(compiled(worldOf(['reaction', 'thermal', 'observation']), kinds), [measure('hplc')]);
    expect(privacyFaults(run).map(({ message }) => message)).toEqual(['The agent is shown P, which is private.']);
  });

  it('a task card that follows a law', () => {
    const world = compiled('reaction-to-assay');
    const safety = { ...world.card.safety, safety_limit: world.laws.thermal.UA_W_K / 10 };
    const faults = privacyFaults({ world: { ...world, card: { ...world.card, safety } }, records: [] });
    expect(faults.map(({ message }) => message)).toEqual(['The task card changes with the private laws.']);
  });

  it.each([
    ['heat of reaction that nothing gave', 'heat', 'reaction_J'],
    ['a warming that takes no time', 'measure', 'jacket_J'],
  ])("%s, booked so that the runtime's balance closes", (_name, operation, source) => {
    const kinds = changing(operation, (vessel) => bringTo(vessel, vessel.temperature_K + 0.01, source));
    const rows = rowsOf([BATCH], kinds);
    expect([rows.generated.passed, checksFailed(rows.interfaces)]).toEqual([6, ['energy balance']]);
  });

  it.each([
    ['a gate that it did not reach', { passed: ['preflight', 'preconditions'], stopped_by: { gate: 'candidate' } }],
    ['no failed precondition', { failed_preconditions: [] }],
  ])('a receipt that names %s', (_name, doctored) => {
    const { records, start } = runActions(compiled('reaction-to-assay'), [measure('final_assay')]);
    expect(receiptFaults({ records, start })).toEqual([]);
    const reply = records[0].agent_visible_observation;
    const record = {
      ...records[0],
      agent_visible_observation: { ...reply, receipt: { ...reply.receipt, ...doctored } },
    };
    expect(receiptFaults({ records: [record], start })).toMatchObject([{ check: 'receipt', step: 1 }]);
  });

  it.each([
    ['reaction', 'heat'],
    ['separation', 'mix'],
    ['crystallization', 'cool_crystallize'],
    ['electrochemistry', 'electrolyze'],
  ])('%s that works on no input', (name, operation) => {
    const kinds = withModel(
      REGISTRY,
      operation,
      (apply) => (context, args) => apply(context, { ...args, duration_s: Math.max(30, args.duration_s) }),
    );
    const { modules } = rowsOf([{ type: 'module', name }], kinds);
    expect(modules.failures.map((failure) => failure.name)).toEqual([`${name}: zero input`]);
  });

  it('a fork whose runs are not those of its two worlds', () => {
    let worlds = 0;
    const marks = new WeakMap();
    const kinds = withModel(REGISTRY, 'mix', (apply) => (context, args) => {
      if (!marks.has(context.laws)) marks.set(context.laws, ++worlds);
      return apply(context, { ...args, stirring_speed_rpm: args.stirring_speed_rpm + 1e-6 * marks.get(context.laws) });
    });
    expect(checksFailed(rowsOf([{ type: 'fork', name: 'partition-law' }], kinds)['fork-traces'])).toContain('fork');
  });

  it('a state hash that overlooks the temperature', () => {
    const { start } = runActions(compiled('reaction-to-assay'), []);
    const { edition } = start.scenario;
    const hashState = (vessel) => edition.hashState({ ...vessel, temperature_K: 0 });
    const scenario = { ...start.scenario, edition: { ...edition, hashState } };
    expect(auditFaults({ records: [], start })).toEqual([]);
    expect(auditFaults({ records: [], start: { ...start, scenario } })).toMatchObject([{ check: 'state identity' }]);
  });

  it('a reference world under another name', () => {
    const renamed = compiled({ ...documentOf('reaction-to-distillation'), composition_id: 'another' });
    expect(overlapFaults(new CaseRunner(), renamed)).toMatchObject([{ check: 'identity' }]);
  });

  it('a nondeterministic model', () => {
    let calls = 0;
    const kinds = changing('heat', ({ temperature_K }) => ({ temperature_K: temperature_K + 1e-11 * ++calls }));
    const { generated } = rowsOf([BATCH], kinds);
    expect([generated.passed, checksFailed(generated)]).toEqual([0, ['replay']]);
  });

  it.each([
    ['a measurement that costs nothing', spoiled('measure', (effect) => ({ ...effect, cost: 0 })), 'cost'],
    [
      'a sample that is not booked',
      redeclared('measure', ({ demand }) => ({ demand: (...given) => ({ ...demand(...given), sample_L: 0 }) })),
      'sample_L',
    ],
    ['heating that takes no time', changing('heat', () => ({ time_s: 0 })), 'time_s'],
  ])('a skipped charge: %s', (_name, kinds, entry) => {
    const { generated } = rowsOf([BATCH], kinds);
    expect([generated.passed, checksFailed(generated)]).toEqual([0, ['resources']]);
    expect(generated.failures[0].faults[0].message).toContain(entry);
  });

  it('noise from a running stream', () => {
    const kinds = withModel(REGISTRY, 'measure', (apply) => (context, args) => {
      const noise = (key) => context.world.noise([...key, context.vessel.counts.measure ?? 0]);
      return apply({ ...context, world: { ...context.world, noise } }, args);
    });
    const rows = rowsOf([ONE_UNIT], kinds);
    expect([rows.units.passed, checksFailed(rows.noise)]).toEqual([1, ['noise']]);
  });

  it('a model that lets time pass and ignores it', () => {
    const kinds = withModel(REGISTRY, 'electrolyze', (apply) => (context, args) => {
      const { value } = apply(context, { duration_s: 300 });
      return {
        ok: true,
        value: { ...value, vessel: { ...value.vessel, time_s: context.vessel.time_s + args.duration_s } },
      };
    });
    const { modules } = rowsOf([{ type: 'module', name: 'electrochemistry' }], kinds);
    expect(modules.failures.map(({ name }) => name)).toEqual([
      'electrochemistry: zero input',
      'electrochemistry: direction',
    ]);
  });

  it('a model that throws', () => {
    const kinds = withModel(REGISTRY, 'heat', () => () => JSON.parse('{'));
    expect(checksFailed(rowsOf([BATCH], kinds).generated)).toEqual(['crash']);
  });

  it('a stage whose phases have no owner', () => {
    const kinds = REGISTRY.map((kind) => ({ ...kind, ownsPhases: false }));
    const { mutants } = rowsOf([{ type: 'mutants' }], kinds);
    expect(mutants.failures.map(({ name }) => name)).toEqual(['two owners of the phases']);
  });
});
