import { expect, test } from 'vitest';
import * as library from './index.ts';

test('exports exactly what is promised', () => {
  expect(Object.keys(library).sort()).toEqual(['bundledWorlds', 'loadWorld', 'replayTrajectory']);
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
