import { describe, expect, it } from 'vitest';
import { runActions } from '../run.ts';
import { compiled, worldOf } from '../testing.ts';
import { runPlan } from './jobs.ts';
import { planWorld } from './own-world.ts';

const trialsOf = (plan, row) => plan.jobs.filter((job) => job.row === row).flatMap(({ trials }) => trials);

describe("qualifying an author's world", { timeout: 120_000 }, () => {
  it.each(['equilibrium-characterization', 'flow-then-distil'])('passes %s and uses all its operations', (id) => {
    const world = compiled(id);
    const plan = planWorld(world);
    const report = runPlan(JSON.parse(JSON.stringify(plan)));
    expect(report.rows.flatMap(({ failures }) => failures)).toEqual([]);
    expect(report.ok).toBe(true);
    const generated = trialsOf(plan, 'generated');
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

    const [{ trial, faults }] = report.rows.find(({ id }) => id === 'generated').failures;
    const { records } = runActions(compiled(trial.document), trial.actions, { seed: trial.seed });
    expect(records[faults[0].step - 1].environment_outcome.rollback_reason).toBe('constitution_failed');
  });

  it("is not held back by the task's own small budget", () => {
    const world = compiled(worldOf(['phase', 'separation', 'observation'], { task: { budget: 5, seeds: [3] } }));
    const plan = planWorld(world);
    const report = runPlan({ ...plan, jobs: plan.jobs.filter(({ row }) => row === 'units') });
    expect(report.rows[0]).toMatchObject({ passed: 1, total: 1 });
    expect(trialsOf(plan, 'units')[0].seed).toBe(3);
  });
});
