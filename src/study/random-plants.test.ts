import { expect, it } from 'vitest';
import { trajectoryOf } from '../formats/trajectory.ts';
import { BALANCES } from '../kernel/model/invariants.ts';
import { vesselsOf } from '../kernel/model/plant.ts';
import { onBench } from '../kernel/model/vessel.ts';
import { sum } from '../kernel/numerics/math.ts';
import { ACTIONS, PLANT_SEEDS, randomCase } from './random-plant-testing.ts';
import { replay } from './replay.ts';
import { play } from './testing.ts';

/** A rating or a brim may stop an action. These would be faults of the kernel. */
const FAULTS = [
  'model',
  'observation',
  ...BALANCES.map(({ name }) => name).filter((name) => name !== 'vessel_capacity'),
];

it.each(PLANT_SEEDS)('random plant %i solves, balances and replays', (seed) => {
  const { world, actions } = randomCase(seed);
  const { run, vessel, statuses } = play(world, actions);
  const faults = run.records.flatMap(({ step, action, environment_outcome: { receipt, detail } }) => {
    return FAULTS.includes(receipt.stopped_by?.check ?? '') ? [{ step, action, ...receipt.stopped_by, detail }] : [];
  });
  expect(faults).toEqual([]);
  expect(statuses.filter((status) => status === 'committed').length).toBeGreaterThan(ACTIONS / 3);

  const mass_kg = (mol: readonly number[]): number =>
    sum(world.species.map((entry, i) => entry.molarMass_kg_mol * mol[i]));
  const vessels = vesselsOf(vessel);
  const held_kg = sum(vessels.map((one) => mass_kg(onBench(one).mol) + mass_kg(one.sampled.mol)));
  expect(held_kg).toBeCloseTo(sum(vessels.map(({ charged }) => mass_kg(charged.mol))), 9);
  expect(replay(trajectoryOf(run)).exact).toBe(true);
});
