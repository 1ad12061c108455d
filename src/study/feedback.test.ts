import { describe, expect, it } from 'vitest';
import { scoreOf } from '../contract/score.ts';
import { readTrajectory, trajectoryText } from '../formats/trajectory.ts';
import { replay } from './replay.ts';
import { runActions } from './run.ts';
import { compiled } from './testing.ts';

const world = compiled('reaction-optimization-standard');
const batch = (duration_s: number) =>
  world.card.task.outline.map((step) => (step.duration_s ? { ...step, duration_s } : step));
const actions = Array.from({ length: 12 }, (_, i) => batch(200 * (i + 1))).flat();
const play = (feedback) => runActions(world, actions, { seed: 2, feedback });
const assays = ({ records }) =>
  records.map((record) => record.agent_visible_observation).filter((reply) => reply.experiment_ended);
const yields = (run) => assays(run).map(({ observation }) => observation.yield);
const plain = play(null);

describe.each([{ mode: 'delayed', by: 2 }, { mode: 'dropped', probability: 0.5 }, { mode: 'permuted' }])(
  '$mode feedback',
  (feedback) => {
    const run = play(feedback);

    it('alters only the readings that the agent is shown', () => {
      const rest = ({ hash: _, agent_visible_observation, ...record }) => ({
        ...record,
        reply: { ...agent_visible_observation, observation: null, signal: null, reward: null },
      });
      expect(run.records.map(rest)).toEqual(plain.records.map(rest));
      expect(yields(run)).not.toEqual(yields(plain));
    });

    it('lets no true score through the score or the reward', () => {
      for (const { observation, reward } of assays(run)) {
        expect(observation.score).toBe(scoreOf(world.card.scoring, observation));
        expect(reward).toBe(observation.score);
      }
    });

    it('is recorded, and replays exactly', () => {
      const trajectory = readTrajectory(trajectoryText(run)).value;
      expect(trajectory.header.feedback).toEqual(feedback);
      expect(replay(trajectory).exact).toBe(true);
    });
  },
);

it('delays each result by whole measurements', () => {
  expect(yields(play({ mode: 'delayed', by: 2 }))).toEqual([null, null, ...yields(plain).slice(0, -2)]);
});

it('drops a result whole, or leaves it as it is', () => {
  const kept = yields(play({ mode: 'dropped', probability: 0.5 })).map(
    (value, i) => value && value === yields(plain)[i],
  );
  expect(new Set(kept)).toEqual(new Set([null, true]));
  expect(assays(play({ mode: 'dropped', probability: 0 }))).toEqual(assays(plain));
});

it("permutes a measurement's readings among its channels", () => {
  const { channels } = world.card.instruments.find(({ final }) => final);
  const sorted = (run) => assays(run).map(({ observation }) => channels.map((name) => observation[name]).sort());
  expect(sorted(play({ mode: 'permuted' }))).toEqual(sorted(plain));
});
