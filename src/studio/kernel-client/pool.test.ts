import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { WorkerLost } from './connection.ts';
import { pool } from './pool.ts';

vi.stubGlobal('navigator', { hardwareConcurrency: 3 });
vi.mock('./connection.ts', async (original) => ({ ...(await original()), connect: () => ({ call() {}, close() {} }) }));

test('results come in job order however the jobs finish, with progress', async () => {
  const onProgress = vi.fn();
  expect(await pool.map([30, 1, 15, 2], (_, ms) => sleep(ms, ms), { onProgress })).toEqual([30, 1, 15, 2]);
  expect(onProgress.mock.calls).toEqual([0, 1, 2, 3, 4].map((done) => [done, 4]));
});

test('a job whose worker dies is tried once more, and no more', async () => {
  const once = vi.fn().mockRejectedValueOnce(new WorkerLost()).mockResolvedValue('done');
  expect(await pool.map([1], once)).toEqual(['done']);
  const always = vi.fn().mockRejectedValue(new WorkerLost());
  await expect(pool.map([1], always)).rejects.toThrow(WorkerLost);
  expect(always).toHaveBeenCalledTimes(2);
});

test('cancelling starts no further job', async () => {
  const controller = new AbortController();
  const call = vi.fn(() => sleep(1));
  const batch = pool.map(new Array(50).fill(0), call, { signal: controller.signal });
  controller.abort();
  await expect(batch).rejects.toMatchObject({ name: 'AbortError' });
  expect(call).toHaveBeenCalledTimes(3);
});
