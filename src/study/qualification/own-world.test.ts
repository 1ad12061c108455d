import { describe, expect, it } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { runActions } from '../run.ts';
import { compiled, documentOf, worldOf } from '../testing.ts';
import { runPlan } from './jobs.ts';
import { planWorld } from './own-world.ts';

const casesOf = (plan, row) => plan.jobs.filter((job) => job.row === row).flatMap(({ cases }) => cases);

function reportOn(document, ...rows) {
  const plan = planWorld(compiled(document));
  return runPlan({ ...plan, jobs: plan.jobs.filter(({ row }) => rows.includes(row)) });
}

describe("qualifying an author's world", { timeout: 120_000 }, () => {
  it.each(['equilibrium-characterization', 'flow-then-distil'])('passes %s and uses all its operations', (id) => {
    const world = compiled(id);
    const plan = planWorld(world);
    const report = runPlan(JSON.parse(JSON.stringify(plan)));
    expect(report.rows.flatMap(({ failures }) => failures)).toEqual([]);
    expect(report).toMatchObject({ ok: true, warnings: [] });
    const generated = casesOf(plan, 'generated');
    const used = new Set(generated.flatMap(({ actions }) => actions.map(({ operation }) => operation)));
    expect([...used].sort()).toEqual(world.card.operations.map(({ name }) => name).sort());
    expect(compiled(generated[0].document).laws).toEqual(world.laws);
    expect(compiled(generated[0].document).card.task.connections).toEqual(world.card.task.connections);
  });

  it('finds the temperature from which a weak vessel fails, and keeps each failure to be run again', () => {
    const thermal = { kind: 'thermal', parameters: { temperature_range_K: [300, 430], temperature_rating_K: 390 } };
    const report = runPlan(planWorld(compiled(worldOf(['reaction', thermal, 'observation']))));
    expect(report.ok).toBe(false);
    expect(report.coordinates).toContainEqual({ id: 'heat.target_temperature_K', min: 300, max: 430, unit: 'K' });
    expect(report.regions).toMatchObject([{ coordinate: 'heat.target_temperature_K' }]);
    expect(report.regions[0].summary).toMatch(/is (3[89]|40)\d(\.\d)? K or more/);

    const [{ trial: inputs, faults }] = report.rows.find(({ id }) => id === 'generated').failures;
    const { records } = runActions(compiled(inputs.document), inputs.actions, { seed: inputs.seed });
    expect(records[faults[0].step - 1].environment_outcome.rollback_reason).toBe('constitution_failed');
  });

  it.each([[[1800, 5400]], [[4000, 7200]], [[1, 7200]]])(
    'tries runs long enough for a residence time in %j',
    (range) => {
      const flow = { kind: 'continuous_flow', parameters: { residence_time_range_s: range } };
      const report = runPlan(planWorld(compiled(worldOf(['reaction', flow, 'observation']))));
      expect(report.rows.flatMap(({ failures }) => failures)).toEqual([]);
      const named = report.points.filter(({ name }) => name.includes(' = '));
      expect(named.map(({ name }) => name)).toEqual(
        expect.arrayContaining(range.map((end) => `set_flow_rate.residence_time_s = ${end}`)),
      );
      for (const { name, point } of named)
        expect(name).toBe(`${name.split(' = ')[0]} = ${point[name.split(' = ')[0]]}`);
      for (const { id, min, max } of report.coordinates.filter((one) => 'min' in one)) {
        const values = report.points.flatMap(({ point }) => point[id] ?? []);
        expect([Math.min(...values), Math.max(...values)], id).toEqual([min, max]);
      }
      expect(report.warnings).toEqual(range[0] > 1 ? [expect.stringContaining('outline is refused as it stands')] : []);
    },
  );

  it('names a declared end that the contract never admits by the value that ran, and warns', () => {
    const thermal = { kind: 'thermal', parameters: { temperature_range_K: [300, 310] } };
    const cooler = { kind: 'crystallization', parameters: { temperature_range_K: [270, 330] } };
    const report = reportOn(worldOf(['reaction', thermal, cooler, 'observation']), 'recipes');
    const targets = report.points.filter(({ name }) => name.startsWith('cool_crystallize.target'));
    const ran = targets.map(({ point }) => point['cool_crystallize.target_temperature_K']);
    expect(targets.map(({ name }) => Number(name.split(' = ')[1]))).toEqual(ran);
    expect(ran[1]).toBeLessThanOrEqual(310);
    expect(report.warnings).toEqual([expect.stringContaining('refuses cool_crystallize.target_temperature_K = 330')]);
  });

  it.each([
    [{ task: { resources: { time_s: 600 } } }, /outline, the protocol “mine” or .*task\.resources\.time_s.*1800 s/],
    [{ task: { resources: { time_s: 2000 } } }, /not allow \d+ boundary recipes\..* to 3600 s/],
    [{ task: { budget: 5 } }, /outline or the protocol “mine”\. task\.budget ends the episode at step 5 of 6/],
    [{ resource_card: { stock_limits: { solvent_L: 0.01 } } }, /outline.*resource_card\.stock_limits/],
  ])('warns of what the limits %j stop', (limits, words) => {
    const kinds = ['reaction', 'thermal', 'observation'];
    const protocols = { mine: compiled(worldOf(kinds)).card.task.outline };
    const report = reportOn(worldOf(kinds, { ...limits, protocols }), 'units', 'recipes', 'protocols');
    expect(report.warnings).toEqual([expect.stringMatching(words)]);
  });

  it('says what to change in the world, and each change that it names mends the failure', () => {
    const document = documentOf('first-reaction');
    const withThermal = (parameters) => withValueAt(document, ['components', 1, 'parameters'], parameters);
    const { regions, rows } = reportOn(document, 'recipes');
    expect(regions[0].advice).toMatch(/Raise pressure_rating_Pa of thermal.*temperature_range_K .* ends below 405 K/);
    expect(JSON.stringify(rows[1].failures[0].faults)).not.toContain('set point');
    for (const mended of [{ pressure_rating_Pa: 8e5 }, { pressure_rating_Pa: 6e5, temperature_range_K: [325, 390] }])
      expect(reportOn(withThermal(mended), 'recipes').regions).toEqual([]);
  });

  it('names the saved protocol that runs into a lowered rating, and leaves the purpose to the author', () => {
    const renamed = { ...documentOf('first-reaction'), composition_id: 'mine' };
    expect(reportOn(renamed, 'recipes').regions[0].intended).toMatch(
      /^This world lowers .*“guided” runs into that at step 7\. If the vessel is weak on purpose/,
    );
    expect(reportOn({ ...renamed, protocols: {} }, 'recipes').regions[0].intended).toBeNull();
  });

  it("is not held back by the task's own small budget", () => {
    const world = compiled(worldOf(['phase', 'separation', 'observation'], { task: { budget: 5, seeds: [3] } }));
    const plan = planWorld(world);
    const report = runPlan({ ...plan, jobs: plan.jobs.filter(({ row }) => row === 'units') });
    expect(report.rows[0]).toMatchObject({ passed: 1, total: 1 });
    expect(casesOf(plan, 'units')[0].seed).toBe(3);
  });
});
