import { expect, it } from 'vitest';
import { bundledWorld } from '../../formats/bundled.ts';
import { agents } from '../../worker/agents.ts';
import { downloads } from '../../worker/downloads.ts';
import { specOf, visitOf } from './visit.ts';
import { spliced, switched } from './work.ts';

const spec = {
  worldText: bundledWorld('reaction-optimization-standard').text,
  variant: 'open',
  agent: 'bayesian',
  seed: 0,
  protocol: null,
  feedback: { mode: 'delayed', by: 1 },
  change: null,
};
const visit = visitOf('Bayesian', agents.benchRun(spec, Infinity).value);

async function recordOf(work) {
  return (await downloads.trajectory(specOf({ ...visit, work }), 'whole')).value.file.text();
}

it('records an agent’s run as the agent did, dry runs included', async () => {
  const own = await agents.trajectory(spec).value.text();
  expect(own).toMatch(/"validations":[1-9]/);
  expect(await recordOf(visit.work)).toBe(own);
  expect(await recordOf(switched(switched(visit.work, []), structuredClone(visit.work.actions)))).toBe(own);
});

it.each([
  ['another list', (work) => switched(work, [{ operation: 'quench' }])],
  ['a step less', (work) => spliced(work, 3, 1)],
  ['a step more', (work) => spliced(work, 0, 0, { operation: 'quench' })],
  ['another seed', (work) => ({ ...work, seed: 1 })],
])('names no agent for %s, and keeps the conditions', async (_, edit) => {
  const text = await recordOf(edit(visit.work));
  expect(JSON.parse(text.split('\n')[0])).toMatchObject({ agent: null, feedback: spec.feedback });
  expect(text).not.toMatch(/"validations":[1-9]/);
});
