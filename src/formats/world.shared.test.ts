import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runActions } from '../study/run.ts';
import { readActions } from './actions.ts';
import { bundledWorld } from './bundled.ts';
import { peerWorldOf } from './peer-world.ts';
import { readWorld } from './world.ts';

const PEER_FILES = '../shared/interop/peer-files';

it('opens the YAML example of the composition contract unchanged', () => {
  const contract = readFileSync('../shared/spec/composition-contract.txt', 'utf8');
  const world = readWorld(/^schema_version:.*?threshold: 0\.55$/ms.exec(contract)[0]);
  expect(world.reason).toBeUndefined();
  const { task, operations } = world.value.card;
  expect([task.id, task.budget, operations.length]).toEqual(['authored-reaction-purification', 10, 9]);
});

it.each(readdirSync(`${PEER_FILES}/worlds`))('exports %s back with the same contract', (name) => {
  const world = readWorld(readFileSync(`${PEER_FILES}/worlds/${name}`, 'utf8')).value;
  const { text, dropped, refused } = peerWorldOf(world);
  expect([dropped, refused]).toEqual([[], []]);
  expect(readWorld(text).value.contractId).toBe(world.contractId);
});

it("runs the Python package's recipe", () => {
  const actions = readActions(readFileSync(`${PEER_FILES}/recipe.json`, 'utf8')).value;
  const { records } = runActions(readWorld(bundledWorld('reaction-to-purification').text).value, actions);
  expect(records.map((record) => record.environment_outcome.transaction_status)).toEqual(Array(18).fill('committed'));
});
