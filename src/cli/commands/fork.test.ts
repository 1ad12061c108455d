import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BATCH, batchWorld, EA } from '../../study/fork/testing.ts';
import { scratch } from '../testing.ts';

const { file, chemworld } = scratch();
const world = file('world.json', batchWorld().document);
const actions = file('actions.json', BATCH);
const fork = (...args) => chemworld(['fork', world, '--actions', actions, ...args]);

const SIX = ['lineage', 'single_target', 'contract_invariance', 'same_sequence', 'noise_identity', 'exact_replay'];
const PASSED = Object.fromEntries(SIX.map((name) => [name, true]));

describe('chemworld fork', { timeout: 30_000 }, () => {
  it('judges six gates, and writes a child that can be forked again', () => {
    const first = fork('--set', `${EA}=84 kJ/mol`, '--child-out', 'child.json', '--json');
    expect(first.status).toBe(0);
    expect(JSON.parse(first.stdout).gates).toEqual(PASSED);
    expect(JSON.parse(first.stdout).first_state_divergence).toBe(4);
    const second = chemworld(['fork', 'child.json', '--actions', actions, '--set', 'reaction.reactions.side=null']);
    expect(second.stdout).toContain("It keeps the parent's 1 earlier fork.");
  });

  it('exits with 1 when an expectation is not met', () => {
    const checks = [{ channel: 'public_observation', quantity: 'yield', direction: 'increase' }];
    const { status, stdout } = fork('--set', `${EA}=84000`, '--expect', file('expect.json', { checks }), '--json');
    expect([status, JSON.parse(stdout).gates]).toEqual([1, { ...PASSED, observation_divergence: false }]);
  });

  it('runs a fork study on another seed', () => {
    const { status, stdout } = chemworld(['fork', resolve('worlds/forks/partition-law.json'), '--seed', '2']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/by seed 2.*pass {2}state_divergence/s);
  });

  it.each([
    [['--set', `${EA}=1`, '--set', 'reaction.reactions.side.A=1'], 'exactly one law'],
    [['--set', 'task.budget=3'], 'is public'],
    [['--set', EA], 'PATH=JSON'],
    [[], 'which law'],
  ])('refuses %j as unusable', (args, cause) => {
    const { status, stderr } = fork(...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
