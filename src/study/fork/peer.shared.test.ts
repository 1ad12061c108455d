import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readExpectations } from '../../formats/fork.ts';
import { readPeerFork } from '../../formats/peer-fork.ts';
import { compiled } from '../testing.ts';
import { judgeFork, runFork } from './fork.ts';
import { peerChange } from './peer.ts';
import { batchWorld, unwrapped } from './testing.ts';

const { forks } = JSON.parse(readFileSync('../shared/interop/use-cases.json', 'utf8'));

describe.each([
  ['mechanism-fork-v0.1.json', forks[0]],
  ['material-law-fork-v0.1.json', forks[1]],
])("the Python package's %s", (file, useCase) => {
  const example = unwrapped(readPeerFork(readFileSync(`../shared/interop/peer-files/forks/${file}`, 'utf8')));

  it.each(useCase.seeds)("passes the paper's thresholds on seed %i", (seed) => {
    const world = compiled(useCase.task);
    const fork = unwrapped(runFork(world, useCase.actions, unwrapped(peerChange(world, example)), seed));
    const gates = judgeFork(fork, unwrapped(readExpectations(JSON.stringify(useCase))));
    expect(gates.map(({ passed }) => passed)).toEqual(Array(8).fill(true));
  });

  it('names a parent that would do, when the chosen one lacks the law', () => {
    expect(peerChange(batchWorld(), example).reason).toContain(useCase.task);
  });
});
