import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ok } from '../contract/result.ts';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { readTrajectory, trajectoryText } from '../formats/trajectory.ts';
import { REGISTRY } from '../kernel/editions/world-1/kinds.ts';
import { vesselsOf } from '../kernel/model/plant.ts';
import { sequences } from './random-actions.ts';
import { replay } from './replay.ts';
import { runActions } from './run.ts';
import { compiled, documentOf, play, worldOf } from './testing.ts';

function atoms(species, streams, element) {
  return streams.reduce(
    (total, { mol }) => total + species.reduce((n, entry, i) => n + (entry.elements[element] ?? 0) * mol[i], 0),
    0,
  );
}

describe.each(BUNDLED_WORLDS.map(({ id }) => id))('random actions on %s', (id) => {
  const document = documentOf(id);
  const world = compiled({
    ...document,
    resource_card: null,
    task: { ...document.task, budget: 200, resources: null },
  });
  const holds = (check) =>
    fc.assert(
      fc.property(sequences(world), fc.nat(20), (actions, seed) => check(runActions(world, actions, { seed }))),
      { seed: 7, numRuns: 15 },
    );

  test('replay exactly from their file, and the books add up', () => {
    holds((run) => {
      const { mismatches, unreconciled } = replay(readTrajectory(trajectoryText(run)).value);
      expect({ mismatches, unreconciled }).toEqual({ mismatches: [], unreconciled: [] });
    });
  });

  test('leave state and later noise alone unless they commit', () => {
    holds((run) => {
      const committed = run.records.filter((record) => record.environment_outcome.transaction_status === 'committed');
      const clean = runActions(
        world,
        committed.map(({ action }) => action),
        run.header,
      );
      const physics = ({ environment_outcome: { state_hash, readings }, agent_visible_observation: { signal } }) => ({
        state_hash,
        readings,
        signal,
      });
      expect(clean.records.map(physics)).toEqual(committed.map(physics));
    });
  });

  test('conserve elements and energy, with no model caught breaking a balance', () => {
    holds((run) => {
      for (const {
        action,
        environment_outcome: { receipt, detail },
      } of run.records) {
        expect(receipt.stopped_by?.check ?? '', JSON.stringify([action, detail])).not.toMatch(
          /balance|finite|negative|observation/,
        );
      }
      const vessels = vesselsOf(run.inspect(run.records.length).after);
      const streams = vessels.flatMap(({ batch, solid, sampled, bench }) => [
        batch,
        solid,
        sampled,
        ...Object.values(bench),
      ]);
      const charged = vessels.map((vessel) => vessel.charged);
      for (const element of ['C', 'H', 'O', 'N']) {
        expect(atoms(world.species, streams, element)).toBeCloseTo(atoms(world.species, charged, element), 7);
      }
      for (const vessel of vessels) {
        const liquid_J_K = [75.3, 112.3, 91.5, 157.3, 78.5].reduce(
          (total, cp, i) => total + cp * vessel.batch.liquid_mol[i],
          0,
        );
        const held = (i) => vessel.batch.mol[i] + vessel.solid.mol[i];
        const species_J_K = world.species.reduce((total, { cp_J_molK = 0 }, i) => total + cp_J_molK * held(i), 0);
        const booked_J = Object.values(vessel.heat).reduce((total, heat) => total + heat, 0);
        expect((vessel.wall_J_K + liquid_J_K + species_J_K) * (vessel.temperature_K - 298.15)).toBeCloseTo(booked_J, 1);
      }
    });
  });
});

describe('a candidate is discarded', () => {
  const document = worldOf(['reaction', 'thermal', 'observation']);
  const { outline } = compiled(document).card.task;
  const spoil = (name, change) =>
    REGISTRY.map((kind) => ({
      ...kind,
      operations: kind.operations.map((operation) =>
        operation.name === name
          ? { ...operation, apply: (...args) => ok(change(operation.apply(...args).value)) }
          : operation,
      ),
    }));
  const batchOf = (change) => (effect) => ({
    ...effect,
    vessel: { ...effect.vessel, batch: { ...effect.vessel.batch, mol: effect.vessel.batch.mol.map(change) } },
  });

  test.each([
    ['material_balance', 'heat', batchOf((n) => n * 0.999)],
    ['non_negative', 'heat', batchOf((n) => -n)],
    ['finite_state', 'heat', batchOf(() => Number.NaN)],
    [
      'energy_balance',
      'heat',
      (effect) => ({ ...effect, vessel: { ...effect.vessel, temperature_K: effect.vessel.temperature_K + 0.01 } }),
    ],
    [
      'observation',
      'measure',
      (effect) => ({ ...effect, measurement: { ...effect.measurement, readings: { yield: { reading: Number.NaN } } } }),
    ],
  ])('when it fails %s', (check, name, change) => {
    const { run } = play(compiled(document, spoil(name, change)), outline);
    const step = outline.findIndex(({ operation }) => operation === name);
    const [before, outcome] = [step - 1, step].map((i) => run.records[i].environment_outcome);
    expect(outcome).toMatchObject({
      rollback_reason: 'constitution_failed',
      state_hash: before.state_hash,
      receipt: { stopped_by: { gate: 'validation', check }, charged: { cost: 0.03, time_s: 0 } },
    });
  });
});

test('an action past the size or nesting limit is a recorded rejection', () => {
  const cycle = { operation: 'heat' };
  cycle.payload = cycle;
  const { run, statuses } = play('reaction-to-assay', [
    cycle,
    'x'.repeat(1e6),
    { operation: '\ud800' },
    JSON.parse('{"operation":"quench","__proto__":1}'),
  ]);
  expect(new Set(statuses)).toEqual(new Set(['validation_failed']));
  expect(run.records.slice(0, 2).map(({ action }) => action)).toEqual([
    expect.stringContaining('64 levels'),
    expect.stringContaining('10000 characters'),
  ]);
});

test('rewards sum to the final score, and a skipped workflow is not eligible', () => {
  const world = compiled('reaction-to-crystallization');
  const evaluations = play(world, world.protocols.reference).run.records.map((record) => record.evaluation_outcome);
  expect(evaluations.reduce((total, { reward }) => total + reward, 0)).toBeCloseTo(
    evaluations.at(-1).leaderboard_score,
    12,
  );
  expect(evaluations.at(-1).eligible).toBe(true);
  const skipped = world.protocols.reference.filter(({ instrument }) => instrument !== 'hplc');
  expect(play(world, skipped).run.records.at(-1).evaluation_outcome.eligible).toBe(false);
});

test('the still works at the pressure of the room, and heating seals the vessel again', () => {
  const world = compiled(worldOf(['reaction', 'thermal', 'distillation', 'observation']));
  const [solvent, reagent, , heat] = world.card.task.outline;
  const distill = { operation: 'distill', target_temperature_K: 370, duration_s: 200, reflux_ratio: 1 };
  const { run } = play(world, [solvent, reagent, distill, { operation: 'measure', instrument: 'gc' }, heat]);
  const [distilled, measured, heated] = run.records
    .slice(2)
    .map((record) => record.environment_outcome.state.pressure_Pa);
  expect([distilled, measured]).toEqual([101_325, 101_325]);
  expect(heated).toBeGreaterThan(200_000);
});
