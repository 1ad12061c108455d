import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replayRun } from '../study/replay.ts';
import { importPeer } from '../study/replay-peer.ts';
import { compiled } from '../study/testing.ts';
import { peerTrajectoryFrom } from './peer-trajectory.ts';
import { readLines } from './trajectory-lines.ts';

test('the gzipped trajectory that the Python package wrote runs here with the same statuses', async () => {
  const file = new Blob([readFileSync('../shared/interop/peer-files/trajectory-single.jsonl.gz')]);
  const peer = peerTrajectoryFrom((await readLines(file)).value).value;
  expect(peer).toMatchObject({ seed: 0, agent: 'random', notes: [], steps: { length: 8 } });
  expect(peer.steps[7]).toMatchObject({ statuses: { terminated: true }, leaderboard_score: 0.4013940738643019 });

  const { run, differences } = importPeer(peer).value;
  expect(differences).toEqual([]);
  expect(run.world.worldId).toBe(compiled('reaction-to-assay').worldId);
  expect(replayRun(run).exact).toBe(true);
});
