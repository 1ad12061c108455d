import { expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { applyEdits } from '../formats/edit.ts';
import { readWorld } from '../formats/world.ts';
import { runActions } from '../study/run.ts';
import { worldOf } from '../study/testing.ts';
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

it('tells the defaults from the values that the document gives', () => {
  const world = worldOf(['reaction', 'thermal', 'observation'], { laws: { thermal: { UA_W_K: 7 } } });
  const { inForce, unwritten } = design.review(JSON.stringify(world)).compiled;
  const { UA_W_K, ...defaults } = inForce.laws.thermal;
  expect([UA_W_K, unwritten.laws.thermal]).toEqual([7, defaults]);
});
