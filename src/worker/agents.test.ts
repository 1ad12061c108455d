import { describe, expect, it } from 'vitest';
import { readTrajectory } from '../formats/trajectory.ts';
import { hiddenChange } from '../study/campaign/change-point.ts';
import { unwrapped } from '../study/fork/testing.ts';
import { replay } from '../study/replay.ts';
import { compiled, documentOf } from '../study/testing.ts';
import { agents } from './agents.ts';

const document = documentOf('reaction-optimization-standard');
const change = { path: 'reaction.reactions.target.A', value: 1e6, probability: 1 };
const specOf = (choices, budget = 72) => ({
  worldText: JSON.stringify({ ...document, task: { ...document.task, budget } }),
  variant: 'open',
  agent: 'random-search',
  seed: 0,
  protocol: null,
  feedback: null,
  change: null,
  ...choices,
});
const evaluate = (...choices) => unwrapped(agents.evaluate(specOf(...choices)));

describe('a change in mid-campaign', () => {
  const world = compiled(document);
  const drawn = (seed) => hiddenChange(world, seed, change)[0].experiment;

  it('is met by an agent of few experiments, at the seed’s own point wherever it gets that far', () => {
    const runs = Array.from({ length: 8 }, (_, seed) => ({ seed, ...evaluate({ agent: 'random', seed, change }) }));
    const [long, short] = [true, false].map((far) =>
      runs.filter(({ seed }) => evaluate({ agent: 'random', seed }).profile.experiments.length > drawn(seed) === far),
    );
    expect(long.length).toBeGreaterThan(0);
    expect(long.map(({ changedAt }) => changedAt)).toEqual(long.map(({ seed }) => drawn(seed)));
    expect(short.map(({ seed }) => seed)).toContain(1);
    for (const { changedAt } of short) expect(changedAt).toBeGreaterThan(0);
  });

  it('is in the header where it happened, and replays', async () => {
    const spec = specOf({ agent: 'random', seed: 1, change });
    const trajectory = unwrapped(readTrajectory(await unwrapped(agents.trajectory(spec)).text()));
    expect(trajectory.header.interventions).toMatchObject([{ experiment: unwrapped(agents.evaluate(spec)).changedAt }]);
    expect(replay(trajectory).exact).toBe(true);
  });

  it('says why it never came', () => {
    expect(evaluate({ change }, 10)).toMatchObject({ changedAt: null, spared: 'one_experiment' });
    expect(evaluate({ change: { ...change, probability: 1e-9 } })).toMatchObject({
      changedAt: null,
      spared: 'by_chance',
    });
  });

  it('is refused, as a child is, when the law has that value already', () => {
    const same = { ...change, value: unwrapped(agents.circumstances(specOf({ change }))).law.from };
    for (const choices of [{ change: same }, { variant: same }])
      expect(agents.evaluate(specOf(choices)).reason).toMatch(/^No law differs/);
  });
});

describe('a decision says where its readings come from', () => {
  const decision = (feedback, step) => unwrapped(agents.decision(specOf({ feedback }), step));
  const sources = (feedback, step) => decision(feedback, step).released.map((one) => one?.source);

  it.each([1, 2])('when they are delayed by %i', (by) => {
    const delayed = { mode: 'delayed', by };
    const from = 18 - 6 * by;
    expect(sources(delayed, 18)).toEqual([undefined, `Of step ${from}`]);
    expect(decision(delayed, 18).reply.observation.yield).toBe(decision(null, from).reply.observation.yield);
    expect(sources(delayed, 19)).toEqual([`Of step ${from}`, undefined]);
    expect(sources(delayed, 6)).toEqual([undefined, 'None yet']);
  });

  it('and that a delayed score is not the earlier one', () => {
    const { reply, released } = decision({ mode: 'delayed', by: 1 }, 24);
    expect(reply.observation.score).not.toBe(decision(null, 18).reply.observation.score);
    expect(released[1].explanation).toMatch(/the readings are those of .* step 18 .* The score is worked out again/);
  });

  it('when they are withheld or shuffled, and not when they are as measured', () => {
    expect(sources({ mode: 'dropped', probability: 1 }, 6)[1]).toBe('Withheld');
    expect(sources({ mode: 'dropped', probability: 0 }, 6)[1]).toBeUndefined();
    expect(sources({ mode: 'permuted' }, 6)[1]).toBe('Shuffled');
    expect(sources(null, 6)[1]).toBeUndefined();
  });
});
