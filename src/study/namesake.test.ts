import { expect, test } from 'vitest';
import { trajectoryOf } from '../formats/trajectory.ts';
import { forkWorld } from './fork/change.ts';
import { unwrapped } from './fork/testing.ts';
import { bundledNamesake } from './namesake.ts';
import { FORKS, forkStudy } from './qualification/forks.ts';
import { replay } from './replay.ts';
import { accountOf } from './replay-account.ts';
import { runActions } from './run.ts';
import { compiled, oneStep } from './testing.ts';

const changes = (world) => bundledNamesake(world).changes;

test.each(FORKS)('the parent of %s is a bundled world, as is the task of its name', (name) => {
  const { parent: document, change } = forkStudy(name);
  const parent = compiled(document);
  for (const world of [parent, compiled(parent.card.task.id)]) expect(changes(world)).toEqual({ laws: [], task: [] });
  const { laws, task } = changes(unwrapped(forkWorld(parent, change)));
  expect(laws.join()).toContain(change.path);
  expect(task).toEqual([]);
});

test('a replay does not hold a member of a family against the task whose name it bears', () => {
  const named = { ...oneStep({ k: 1 }), composition_id: 'reaction-to-assay' };
  const heldTo = (document) => {
    const trajectory = trajectoryOf(runActions(compiled(document), []));
    return accountOf(trajectory, replay(trajectory)).world?.with;
  };
  expect(heldTo(named)).toBe('bundled');
  expect(heldTo({ ...named, member: { family: 'reaction-to-assay', index: 0, changes: [] } })).toBeUndefined();
});
