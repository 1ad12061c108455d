import { afterEach, expect, it, vi } from 'vitest';
import { openFiles } from './opening.ts';
import { listenToPage } from './page-events.ts';

vi.mock('./opening.ts', () => ({ openFiles: vi.fn() }));
afterEach(() => vi.unstubAllGlobals());

it('holds files that are dropped while the studio starts, and opens them when it is ready', async () => {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', { documentElement: { toggleAttribute() {} } });
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  listenToPage(promise);
  const file = new File(['{}'], 'early.jsonl');
  const dataTransfer = { types: ['Files'], files: [file] };
  const drop = Object.assign(new Event('drop', { cancelable: true }), { dataTransfer });
  page.dispatchEvent(drop);
  dataTransfer.files = [];
  await Promise.resolve();
  expect(drop.defaultPrevented).toBe(true);
  expect(openFiles).not.toHaveBeenCalled();
  resolve();
  await promise;
  expect(openFiles).toHaveBeenCalledWith([file]);
});
