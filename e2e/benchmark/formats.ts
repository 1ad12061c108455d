// Bundled and run in a process of its own. Prints the CPU time of an action in each world format, case by case.
import type { Action } from '../../src/contract/action.ts';
import { upgradeWorld } from '../../src/formats/upgrade.ts';
import { readWorld } from '../../src/formats/world.ts';
import type { CompiledWorld } from '../../src/kernel/compiler/world.ts';
import { USE_CASES } from '../../src/study/qualification/use-cases.ts';
import { runActions } from '../../src/study/run.ts';
import { compiled, documentOf } from '../../src/study/testing.ts';
import { quantile } from './figures.ts';
import { REACTIVE_STILL } from './reactive-still.ts';

const [WARM_UP, ROUNDS, SEEDS] = [5, 9, 10];

interface Case {
  readonly id: string;
  readonly world: object;
  readonly actions: readonly Action[];
}

export interface Timings {
  readonly id: string;
  readonly world1_ms: number;
  readonly world2_ms: number;
  readonly ratio: number;
}

function reference(id: string): Case {
  const world = documentOf(id);
  return { id, world, actions: (world.protocols as Record<string, Action[]>).reference };
}

function inBothFormats({ id, world, actions }: Case): CompiledWorld[] {
  const upgraded = upgradeWorld(JSON.stringify(world));
  const second = upgraded.ok ? readWorld(upgraded.value.text) : upgraded;
  if (!second.ok) throw new Error(`${id}: ${second.reason}`);
  const worlds = [compiled(world), second.value];
  const [before, after] = worlds.map((one) =>
    runActions(one, actions, { seed: 0 }).records.map((record) => record.environment_outcome.transaction_status),
  );
  if (before.join() !== after.join()) throw new Error(`${id} is not alike in both formats: ${before} and ${after}`);
  return worlds;
}

function action_ms(world: CompiledWorld, actions: readonly Action[], round: number): number {
  const start = process.cpuUsage();
  let count = 0;
  for (let seed = round * SEEDS; seed < (round + 1) * SEEDS; seed++)
    count += runActions(world, actions, { seed }).records.length;
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / count;
}

const cases = [...USE_CASES, reference('partition-discovery'), REACTIVE_STILL].map((one) => ({
  ...one,
  worlds: inBothFormats(one),
}));
const rounds = Array.from({ length: WARM_UP + ROUNDS }, (_, round) =>
  cases.map(({ worlds, actions }) => worlds.map((world) => action_ms(world, actions, round))),
).slice(WARM_UP);

const timings = cases.map(({ id }, i): Timings => {
  const middle = (of: (times_ms: number[]) => number): number =>
    quantile(
      rounds.map((round) => of(round[i])),
      0.5,
    );
  return {
    id,
    world1_ms: middle(([first]) => first),
    world2_ms: middle(([, second]) => second),
    ratio: middle(([first, second]) => second / first),
  };
});
console.log(JSON.stringify(timings));
