// Bundled and run in a process of its own. Prints the median time for an hour of a cascade, by its number of tanks.
import { instantiate } from '../../src/kernel/compiler/instance.ts';
import { initialState } from '../../src/kernel/runtime/state.ts';
import { transact } from '../../src/kernel/runtime/transaction.ts';
import { cascade, wait } from '../../src/study/plant-testing.ts';
import { compiled } from '../../src/study/testing.ts';

const ROUNDS = 21;

function hour_ms(tanks: number): number {
  const { world, start } = cascade(tanks, 5);
  const scenario = instantiate(compiled(world), 0);
  const started = start.reduce((state, action) => transact(scenario, state, action).next, initialState(scenario));
  const times = Array.from({ length: ROUNDS }, () => {
    const begun = performance.now();
    const { status } = transact(scenario, started, wait(3600));
    if (status !== 'committed') throw new Error(`An hour of ${tanks} tanks was ${status}.`);
    return performance.now() - begun;
  });
  return times.sort((a, b) => a - b)[(ROUNDS - 1) / 2];
}

console.log(JSON.stringify(Object.fromEntries([20, 10, 5, 2].map((tanks) => [tanks, hour_ms(tanks)]))));
