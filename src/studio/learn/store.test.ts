import { expect, test, vi } from 'vitest';
import { fakeBrowser } from '../storage/testing.ts';

vi.mock('../kernel-client/client.ts', () => ({}));
vi.mock('../ui/index.ts', () => ({}));
vi.mock('../app/route.ts', () => ({}));

test('answers that a tab of the first release goes on giving are taken in, unless more was done here', async () => {
  const browser = fakeBrowser();
  const work = (count) => ({ draw: 1, answers: Array(count).fill({ picked: ['a'] }) });
  function answerInRelease(count) {
    const note = { version: 1, ...work(count), page: count, settled: count };
    browser.localStorage.setItem('chemworld-studio-1:lesson:commit', JSON.stringify(note));
    browser.raise('storage');
  }
  answerInRelease(1);
  await browser.openPage();
  const { useLearning, setEntry } = await import('./store.ts');
  answerInRelease(2);
  expect(useLearning.getState()).toMatchObject({ progress: { commit: work(2) }, pages: { commit: 2 } });
  setEntry('progress', 'commit', work(4));
  answerInRelease(3);
  expect(useLearning.getState()).toMatchObject({ progress: { commit: work(4) }, pages: { commit: 2 } });
});
