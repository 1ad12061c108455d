// The paper's two controlled forks, each on three seeds.
import { type ForkStudy, readForkStudy } from '../../formats/fork.ts';
import { FORK_EXAMPLES } from '../../formats/fork-examples.ts';
import { judgeFork, runFork } from '../fork/fork.ts';
import { replayRun } from '../replay.ts';
import type { CaseRunner } from './unit.ts';
import { unless, type Verdict, verdict } from './verdict.ts';

export const FORKS = ['partition-law', 'electrolyte-swap'];
export const FORK_SEEDS = [0, 1, 2];

const GATES_OF_A_PAIR = 8;

export function forkStudy(name: string): ForkStudy {
  const study = readForkStudy(FORK_EXAMPLES.get(name) ?? '');
  if (!study.ok) throw new Error(`The bundled fork ${name} cannot be read. ${study.reason}`);
  return study.value;
}

/** A pair has four traces: the parent, the child, and each replayed from its trajectory file. */
export function forkPairs(runner: CaseRunner, name: string): Verdict[] {
  const { parent: document, actions, change, checks } = forkStudy(name);
  return FORK_SEEDS.flatMap((seed) => {
    const pair = `${name}, seed ${seed}`;
    const inputs = { document, seed, actions };
    const { run, faults } = runner.run(inputs);
    if (!run) return [verdict('fork-pairs', pair, faults)];
    const fork = runFork(run.world, actions, change, seed);
    if (!fork.ok) return [verdict('fork-pairs', pair, [{ check: 'fork', message: fork.reason }], inputs)];
    const gates = judgeFork(fork.value, checks);
    const unmet = gates.flatMap((gate) =>
      gate.evidence.flatMap(({ holds, text, step }) => unless(holds, gate.name, text, step)),
    );
    const unjudged = unless(gates.length === GATES_OF_A_PAIR, 'fork', 'The study lacks an expectation of divergence.');
    const traces = (['parent', 'child'] as const).flatMap((side) => {
      const traced = { ...inputs, document: fork.value[side].world.document };
      const differing = replayRun(fork.value[side]).mismatches.slice(0, 1);
      const replayed = differing.map(({ step, path }) => ({
        check: 'replay',
        message: `${path} differs on replay.`,
        step,
      }));
      return [
        verdict('fork-traces', `${pair}: ${side}`, runner.qualify(traced).faults, traced),
        verdict('fork-traces', `${pair}: ${side} replayed`, replayed, traced),
      ];
    });
    return [verdict('fork-pairs', pair, [...unmet, ...unjudged], inputs), ...traces];
  });
}
