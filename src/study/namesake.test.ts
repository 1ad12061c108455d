import { expect, test } from 'vitest';
import { worldDifferences } from '../contract/world-differences.ts';
import { forkWorld } from './fork/change.ts';
import { unwrapped } from './fork/testing.ts';
import { bundledNamesake } from './namesake.ts';
import { FORKS, forkStudy } from './qualification/forks.ts';
import { compiled } from './testing.ts';

const changes = (world) => worldDifferences(bundledNamesake(world), world);

test.each(FORKS)('the parent of %s is a bundled world, as is the task of its name', (name) => {
  const { parent: document, change } = forkStudy(name);
  const parent = compiled(document);
  for (const world of [parent, compiled(parent.card.task.id)]) expect(changes(world)).toEqual({ laws: [], task: [] });
  const { laws, task } = changes(unwrapped(forkWorld(parent, change)));
  expect(laws.join()).toContain(change.path);
  expect(task).toEqual([]);
});
