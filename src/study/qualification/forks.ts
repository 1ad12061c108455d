// The paper's two controlled forks, each on three seeds.
import { differences } from '../../contract/differences.ts';
import { type JsonObject, withValueAt } from '../../contract/json.ts';
import { type ForkStudy, readForkStudy } from '../../formats/fork.ts';
import { FORK_EXAMPLES } from '../../formats/fork-examples.ts';
import { readTrajectory, trajectoryText } from '../../formats/trajectory.ts';
import { judgeFork, runFork } from '../fork/fork.ts';
import { replay } from '../replay.ts';
import type { Run } from '../run.ts';
import type { CaseRunner } from './unit.ts';
import { type Fault, unless, type Verdict, verdict } from './verdict.ts';

export const FORKS = ['partition-law', 'electrolyte-swap'];
export const FORK_SEEDS = [0, 1, 2];

const GATES_OF_A_PAIR = 8;

export function forkStudy(name: string): ForkStudy {
  const study = readForkStudy(FORK_EXAMPLES.get(name) ?? '');
  if (!study.ok) throw new Error(`The bundled fork ${name} cannot be read. ${study.reason}`);
  return study.value;
}

/** The parent's document with the new value typed in, as an author would. No code of the fork has a part in it. */
function editedByHand({ parent, change }: ForkStudy): JsonObject {
  return withValueAt(parent, ['laws', ...change.path.split('.')], change.value) as JsonObject;
}

/** The first place at which a trace does not give the states, readings and replies of the run that it should equal. */
function unlike(trace: Run, due: Run, check: string): Fault[] {
  const outcomes = ({ records }: Run): object[] =>
    records.map(({ environment_outcome, agent_visible_observation }) => ({
      environment_outcome,
      agent_visible_observation,
    }));
  const found = outcomes(trace);
  return outcomes(due)
    .flatMap((outcome, i) => differences(found[i], outcome).map(({ path }) => ({ path, step: i + 1 })))
    .slice(0, 1)
    .map(({ path, step }) => ({ check, message: `${path} is not that of this world run on its own.`, step }));
}

/** The trace goes through the text of its file. That must replay, and must not once a state in it is edited. */
function fileFaults(trace: Run, due: Run): Fault[] {
  const text = trajectoryText(trace);
  const [whole, edited] = [text, text.replace(/"volume_L":[\d.]+(?=,"batch_mol")/, '"volume_L":1')].map((one) => {
    const read = readTrajectory(one);
    return read.ok ? replay(read.value, { kinds: trace.world.kinds }) : undefined;
  });
  if (!whole?.exact || !whole.run) return [{ check: 'replay', message: 'Its file does not replay exactly.' }];
  const noticed = (edited?.mismatches.length ?? 0) > 0;
  return [...unlike(whole.run, due, 'replay'), ...unless(noticed, 'replay', 'Replay overlooks an edited state.')];
}

/** A pair has four traces: the parent, the child, and each replayed from its trajectory file. */
export function forkPairs(runner: CaseRunner, name: string): Verdict[] {
  const study = forkStudy(name);
  const { parent: document, actions, change, checks } = study;
  const documents = { parent: document, child: editedByHand(study) };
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
      const traced = { ...inputs, document: documents[side] };
      const trace = fork.value[side];
      const alone = runner.qualify(traced, (due) => unlike(trace, due, 'fork'));
      return [
        verdict('fork-traces', `${pair}: ${side}`, alone.faults, traced),
        verdict(
          'fork-traces',
          `${pair}: ${side} replayed`,
          alone.run ? fileFaults(trace, alone.run) : alone.faults,
          traced,
        ),
      ];
    });
    return [verdict('fork-pairs', pair, [...unmet, ...unjudged], inputs), ...traces];
  });
}
