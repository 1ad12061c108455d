import { expect, it } from 'vitest';
import { readTrajectory, trajectoryText } from '../../formats/trajectory.ts';
import { replay } from '../replay.ts';
import { runActions } from '../run.ts';
import { compiled } from '../testing.ts';
import { hiddenChange } from './change-point.ts';

const world = compiled('reaction-optimization-standard');
const change = { path: 'reaction.reactions.target.Ea_J_mol', value: 90_000, probability: 1 };
const actions = Array(12).fill(world.card.task.outline).flat();

it('falls in the middle third of twelve experiments, or never', () => {
  const drawn = (probability: number) =>
    Array.from({ length: 200 }, (_, seed) => hiddenChange(world, seed, { ...change, probability })[0]?.experiment);
  expect(new Set(drawn(1))).toEqual(new Set([4, 5, 6, 7]));
  expect(new Set(drawn(0))).toEqual(new Set([undefined]));
  expect(drawn(0.5).filter(Boolean).length / 200).toBeCloseTo(0.5, 1);
  expect(hiddenChange(compiled('reaction-to-assay'), 0, change)).toEqual([]);
});

it('alters nothing before its experiment, and no noise after it', () => {
  const interventions = hiddenChange(world, 3, change);
  const [plain, changed] = [[], interventions].map((list) =>
    runActions(world, actions, { seed: 3, interventions: list }),
  );
  const bare = ({ records }) => records.map(({ hash: _, ...record }) => record);
  const firstHeat = 6 * interventions[0].experiment + 3;
  expect(changed.resetReply).toEqual(plain.resetReply);
  expect(bare(changed).slice(0, firstHeat)).toEqual(bare(plain).slice(0, firstHeat));

  const [before, after] = [plain, changed].map(({ records }) => records.at(-1).environment_outcome.readings.yield);
  expect(after.true_value).toBeLessThan(before.true_value / 2);
  expect(after.draw).toBeTypeOf('number');
  expect(after.draw).toBe(before.draw);
  expect(JSON.stringify(changed.records.map((record) => record.agent_visible_observation))).not.toMatch(/Ea_J_mol/);
});

it('is recorded, and replays exactly only with it', () => {
  const run = runActions(world, actions, { seed: 3, interventions: hiddenChange(world, 3, change) });
  const trajectory = readTrajectory(trajectoryText(run)).value;
  expect(replay(trajectory).exact).toBe(true);
  const without = replay({ ...trajectory, header: { ...trajectory.header, interventions: [] } });
  expect(without.mismatches.length).toBeGreaterThan(0);
});
