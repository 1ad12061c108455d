import { expect, test } from 'vitest';
import { conditionsIn, conditionsInWords } from './conditions.ts';

const change = (experiment) => ({ experiment, path: 'thermal.UA_W_K', value: 2 });

test.each([
  [[], null, 'Changed laws: none. Feedback: as measured.'],
  [
    [change(0), change(1)],
    { mode: 'delayed', by: 2 },
    'Changed laws: thermal.UA_W_K = 2 from the start; thermal.UA_W_K = 2 after 1 experiment. Feedback: delayed by 2 measurements.',
  ],
  [[], { mode: 'dropped', probability: 0.3 }, 'Changed laws: none. Feedback: dropped with probability 0.3.'],
])('the changes %j and the feedback %j in words', (interventions, feedback, words) => {
  expect(conditionsInWords(conditionsIn({ interventions, feedback }))).toBe(words);
});
