import { expect, test } from 'vitest';
import { trajectoryOf } from '../formats/trajectory.ts';
import { worldAtEnd } from './campaign/profile.ts';
import { intervened } from './interventions.ts';
import { replay } from './replay.ts';
import { runActions, startRun } from './run.ts';
import { compiled, oneStep } from './testing.ts';

const inBath = compiled(oneStep({ k: 1e-3 }));
const changing = (path) => [{ experiment: 0, path, value: 80 }];

test('a change of a law that cannot act is refused when asked for, and replays where a run has recorded it', () => {
  const interventions = changing('substances.water.cp_J_molK');
  expect(intervened(inBath, interventions).ok).toBe(false);
  const run = runActions(inBath, inBath.card.task.outline, { interventions });
  expect(replay(trajectoryOf(run))).toMatchObject({ exact: true, mismatches: [] });
  expect(worldAtEnd(run).value.laws.substances.water.cp_J_molK).toBe(80);
});

test.each(['substances.water.cp', 'instance.spread'])('no run starts with a change of %s', (path) => {
  expect(startRun(inBath, { interventions: changing(path) }).reason).toBe(`This world has no law ${path}.`);
});
