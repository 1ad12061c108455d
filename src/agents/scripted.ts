import type { Agent, Play } from './agent.ts';
import { Lab } from './lab.ts';
import { stepsWithin } from './plan.ts';
import { search } from './search.ts';

function* follow(lab: Lab, script: readonly unknown[]): Play {
  for (const [i, action] of script.entries()) {
    if (lab.attemptsLeft === 0) return;
    yield* lab.submit(action, `Line ${i + 1} of ${script.length} of the script.`);
  }
}

export const scripted: Agent = {
  name: 'scripted',
  label: 'Scripted protocol',
  summary: "Repeats the task's outline at typical values, with one in-process reading. It learns nothing.",
  followsScript: true,
  play(session, { seed, actions }) {
    const lab = new Lab(session, 'scripted', seed);
    if (actions) return follow(lab, actions);
    const steps = stepsWithin(lab, lab.card.scoring.diagnostic?.channel ?? 'score');
    return search(lab, steps, ({ space, planned }) => (trials) => ({
      point: space.typical,
      why: `The task's outline at typical values, batch ${trials.length + 1} of ${planned}.`,
    }));
  },
};
