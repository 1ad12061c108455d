// The hashes that must be the same in every JavaScript engine.
import { BUNDLED_WORLDS, bundledDocument } from '../../formats/bundled.ts';
import { NEWEST_EDITION } from '../../kernel/editions/registry.ts';
import { runFork } from '../fork/fork.ts';
import { PLANT_SEEDS, randomCase } from '../random-plant-testing.ts';
import { type Run, runActions } from '../run.ts';
import { generateCases } from './coverage.ts';
import { FORK_SEEDS, FORKS, forkStudy } from './forks.ts';
import { PATTERNS } from './patterns.ts';
import { CaseRunner } from './unit.ts';
import { AGENT_LIFECYCLE, USE_CASES } from './use-cases.ts';
import type { CaseInputs } from './verdict.ts';

/** The end of each run's hash chain, which covers its world, its actions and every state, reading and charge. */
export function fingerprints(): Record<string, string> {
  const runner = new CaseRunner();
  const ran = (inputs: CaseInputs): Run => {
    const { run, faults } = runner.run(inputs);
    if (!run) throw new Error(faults[0].message);
    return run;
  };
  const runs: [string, Run][] = [];
  for (const one of [...USE_CASES, AGENT_LIFECYCLE])
    runs.push([`use case ${one.id}`, ran({ ...one, document: one.world })]);
  for (const name of FORKS) {
    const { parent, actions, change } = forkStudy(name);
    for (const seed of FORK_SEEDS) {
      const fork = runFork(ran({ document: parent, seed, actions: [] }).world, actions, change, seed);
      if (!fork.ok) throw new Error(fork.reason);
      runs.push([`fork ${name} ${seed} parent`, fork.value.parent], [`fork ${name} ${seed} child`, fork.value.child]);
    }
  }
  for (const one of Object.values(PATTERNS).flatMap(generateCases))
    runs.push([`composition ${one.name}`, ran({ ...one, seed: 0 })]);
  for (const { id } of BUNDLED_WORLDS) {
    const document = { ...bundledDocument(id), schema_version: NEWEST_EDITION.version };
    for (const [name, actions] of Object.entries(ran({ document, seed: 0, actions: [] }).world.protocols))
      runs.push([`newest edition ${id} ${name}`, ran({ document, seed: 1, actions })]);
  }
  for (const seed of PLANT_SEEDS) {
    const { world, actions } = randomCase(seed);
    runs.push([`random plant ${seed}`, runActions(world, actions)]);
  }
  return Object.fromEntries(runs.map(([name, run]) => [name, run.closing.chain]));
}
