import { expect, test } from 'vitest';
import { fakeBrowser } from '../storage/testing.ts';

test('a run is stored once however often it is opened, and a run of the library is not copied', async () => {
  await fakeBrowser().openPage();
  const { addMembers, addSource, useOpened } = await import('./opened.ts');
  const run = (text) => ({ name: 'run', file: new Blob([text]) });
  await Promise.all(['a', 'b', 'a', 'b'].map((text) => addSource(run(text))));
  const stored = await addSource({ ...run('c'), name: 'saved', runId: 'id' });
  await addMembers([run('a'), run('a')]);
  const names = Object.values(useOpened.getState().sources).map(({ name }) => name);
  expect(names).toEqual(['run', 'run (2)', 'saved', 'run (3)', 'run (4)']);
  expect(stored).toEqual({ key: 'stored:id', name: 'saved' });
});
