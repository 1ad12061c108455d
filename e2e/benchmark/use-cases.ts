// Bundled and run in a process of its own. Prints each round's time for an action, and the size of a record.
import { USE_CASES } from '../../src/study/qualification/use-cases.ts';
import { runActions } from '../../src/study/run.ts';
import { compiled } from '../../src/study/testing.ts';

const SEEDS = 100;
const ROUNDS = 8;
const cases = USE_CASES.map(({ world, actions }) => ({ world: compiled(world), actions }));
const recordsOf = (seed: number) => cases.flatMap(({ world, actions }) => runActions(world, actions, { seed }).records);

const action_ms = Array.from({ length: ROUNDS }, (_, round) => {
  const start = performance.now();
  let actions = 0;
  for (let seed = 0; seed < SEEDS; seed++) actions += recordsOf(round * SEEDS + seed).length;
  return (performance.now() - start) / actions;
});
const sizes = recordsOf(0).map((record) => Buffer.byteLength(JSON.stringify(record)));
console.log(JSON.stringify({ action_ms: action_ms.slice(1), record_B: sizes.reduce((a, b) => a + b) / sizes.length }));
