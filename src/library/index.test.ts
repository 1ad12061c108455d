import { expect, test } from 'vitest';
import * as library from './index.ts';

test('exports exactly what is promised', () => {
  expect(Object.keys(library).sort()).toEqual([
    'builtInAgents',
    'bundledWorlds',
    'forkWorld',
    'generateWorld',
    'loadWorld',
    'profileTrajectory',
    'replayTrajectory',
    'runAgent',
  ]);
});

test('a session runs a lifecycle whose record replays, whatever the agent does to its replies', () => {
  const world = library.loadWorld('reaction-to-assay').value;
  const { session, trajectory } = world.open();
  expect(session.step({ operation: 'terminate' })).toEqual({ ok: false, reason: expect.stringContaining('reset') });
  session.describe().scoring.weights.reaction_score = 100;
  session.reset(3);
  const replies = world.protocols.reference.map((action) => session.step(action).value);
  replies[0].ledger.cost = 0;
  expect(replies.at(-1).terminated).toBe(true);
  expect(session.step({ operation: 'terminate' }).reason).toContain('ended');
  expect(library.replayTrajectory(trajectory()).value).toEqual({ exact: true, first_mismatch: null, causes: [] });
});

test('a world that is rejected or unknown is a failure with the reason', () => {
  const document = { schema_version: 'chemworld-studio-world-1', composition_id: 'x', components: [], task: {} };
  expect(library.loadWorld(document).reason).toContain('missing_dependency');
  expect(library.loadWorld('my-world.json').reason).toContain('pass its text');
});

test("a built-in agent's run has a profile, and an edited one has none", () => {
  expect(library.builtInAgents()).toContain('greedy');
  const text = library.runAgent('reaction-to-assay', 'greedy', { seed: 2, feedback: 'permuted' }).value;
  expect(JSON.parse(text.split('\n')[0])).toMatchObject({ agent: 'greedy', seed: 2, feedback: { mode: 'permuted' } });
  const { best_score, coordinates } = library.profileTrajectory(text).value;
  expect([best_score > 0, Object.keys(coordinates).length]).toEqual([true, 19]);
  expect(library.profileTrajectory(text.replace('"reward":0', '"reward":1')).reason).toContain('does not replay');
  expect(library.runAgent('reaction-to-assay', 'greedy', { seed: -1 }).reason).toContain('seed');
  expect(library.runAgent('reaction-to-assay', 'clever').reason).toContain('bayesian');
});

test('a fork gives its gates, and a child that loads', () => {
  const actions = library.loadWorld('reaction-to-assay').value.protocols.reference;
  const fork = library.forkWorld('reaction-to-assay', { path: 'thermal.UA_W_K', value: 0.2, actions }).value;
  expect(Object.values(fork.gates)).toEqual(Array(6).fill(true));
  expect(actions[fork.first_state_divergence - 1].operation).toBe('heat');
  expect(library.loadWorld(fork.child).ok).toBe(true);
  expect(library.replayTrajectory(fork.trajectories.child).value.exact).toBe(true);
  expect(library.forkWorld('reaction-to-assay', { path: 'no.law', value: 1, actions }).ok).toBe(false);
});

test('a generated world follows from its key, and loads', () => {
  const generate = (key) => library.generateWorld('equilibrium-characterization', key, 1).value;
  const world = generate('a');
  expect(generate('a')).toEqual(world);
  expect(generate('b').laws).not.toEqual(world.laws);
  expect(library.loadWorld(world).value.protocols.best.at(-1).instrument).toBe('final_assay');
  expect(library.generateWorld('first-reaction', 'a').reason).toContain('family');
});
