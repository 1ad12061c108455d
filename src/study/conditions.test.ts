import { expect, test } from 'vitest';
import { trajectoryOf } from '../formats/trajectory.ts';
import { conditionsIn, conditionsInWords } from './conditions.ts';
import { conditionsInFile } from './conditions-in-file.ts';
import { runActions } from './run.ts';
import { compiled } from './testing.ts';

const change = (experiment) => ({ experiment, path: 'thermal.UA_W_K', value: 2 });
const lastIn = (experiment_index) => ({ environment_outcome: { experiment_index } });

test.each([
  [[], null, 'Changed laws: none. Feedback: as measured.'],
  [
    [change(0), change(1)],
    { mode: 'delayed', by: 2 },
    'Changed laws: thermal.UA_W_K = 2 from the start; thermal.UA_W_K = 2 after 1 experiment. Feedback: delayed by 2 measurements.',
  ],
  [
    [change(1), change(2)],
    null,
    'Changed laws: thermal.UA_W_K = 2 after 1 experiment (planned, but not reached: thermal.UA_W_K = 2 after 2 experiments). Feedback: as measured.',
  ],
  [[], { mode: 'dropped', probability: 0.3 }, 'Changed laws: none. Feedback: dropped with probability 0.3.'],
])('the changes %j and the feedback %j in words', (interventions, feedback, words) => {
  expect(conditionsInWords(conditionsIn({ interventions, feedback }, lastIn(1)))).toBe(words);
});

test('a change is reached by the first step of its experiment, and not by the assay before it', () => {
  const world = compiled('reaction-optimization-standard');
  const experiment = Object.values(world.protocols)[0];
  const reached = (actions) => {
    const run = runActions(world, actions, { interventions: [change(0), change(1)] });
    return conditionsInFile(trajectoryOf(run)).changes.map(({ reached }) => reached);
  };
  expect([[], experiment, [...experiment, experiment[0]]].map(reached)).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
});
