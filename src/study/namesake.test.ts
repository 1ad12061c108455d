import { expect, test } from 'vitest';
import { forkWorld } from './fork/change.ts';
import { unwrapped } from './fork/testing.ts';
import { bundledNamesake } from './namesake.ts';
import { FORKS, forkStudy } from './qualification/forks.ts';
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

test('a member of a family is not held against the task whose name it bears', () => {
  const named = { ...oneStep({ k: 1 }), composition_id: 'reaction-to-assay' };
  const member = { family: 'reaction-to-assay', index: 0, changes: [] };
  expect(bundledNamesake(compiled(named)).world.card.task.id).toBe('reaction-to-assay');
  expect(bundledNamesake(compiled({ ...named, member }))).toBeUndefined();
});
