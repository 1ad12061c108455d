import { expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { applyEdits } from '../formats/edit.ts';
import { readWorld } from '../formats/world.ts';
import { runActions } from '../study/run.ts';
import { design } from './design.ts';

it.each(BUNDLED_WORLDS)(
  'a policy derived from the first protocol of $id leaves its run as it was',
  async ({ text }) => {
    const world = readWorld(text).value;
    const [[name, actions]] = Object.entries(world.protocols);
    const { value: policy } = await design.timePolicy(text, name, 0);
    const limited = applyEdits(text, [
      { at: ['task', 'resources', 'time_s'], value: policy.process_time_limit_s },
      { at: ['task', 'resources', 'process_time_policy'], value: policy },
    ]);
    const committed = (of) =>
      runActions(of, actions, { seed: world.card.task.seeds[0] }).records.map(
        (record) => record.environment_outcome.transaction_status === 'committed',
      );
    expect(committed(readWorld(limited.value).value)).toEqual(committed(world));
  },
);

it('plots first-order decay at the rate that the laws give', async () => {
  const laws = {
    species: { X: { formula: 'CH4', role: 'reactant' }, Y: { formula: 'CH4', role: 'product' } },
    reactions: { only: { equation: 'X => Y', A: 0.01 } },
  };
  const request = { temperature_K: 300, duration_s: 100, reagent_mol_L: 2, catalyst_mol_L: 0, solvent: 0, catalyst: 0 };
  const { value } = await design.course(laws, request);
  expect(value.c_mol_L.X.at(-1)).toBeCloseTo(2 / Math.E, 6);
});
