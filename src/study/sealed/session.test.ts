import { describe, expect, it } from 'vitest';
import { readTrajectory, trajectoryOf, trajectoryText } from '../../formats/trajectory.ts';
import { replay } from '../replay.ts';
import { runActions } from '../run.ts';
import { compiled, oneStep } from '../testing.ts';
import { marksOf } from './marks.ts';
import { SealedSession } from './session.ts';

const WORLDS = {
  'world 1': compiled('reaction-to-assay'),
  'world 2': compiled({ ...oneStep({ k: 0.002 }), task: { evaluation: { score: 'yield' } } }),
};
const OPTIONS = { name: 'ada', seed: 3 };

function opened(world, options = {}) {
  const session = new SealedSession(world, { ...OPTIONS, ...options });
  session.reset();
  return session;
}

function edited(session, from, to) {
  const text = trajectoryText(session.run);
  expect(text).toContain(from);
  return readTrajectory(text.replace(from, to)).value;
}

describe.each(Object.entries(WORLDS))('a sealed session in %s', (_name, world) => {
  const { outline, budget } = world.card.task;

  it('has one episode, which a second reset leaves as it is', () => {
    const session = new SealedSession(world, OPTIONS);
    expect(session.step(outline[0]).reason).toMatch(/Call reset first/);
    expect(session.open().value.remaining_budget).toBe(budget);
    session.step(outline[0]);
    const before = trajectoryText(session.run);
    expect(session.open().reason).toMatch(/sealed/);
    expect(trajectoryText(session.run)).toBe(before);
    expect(session.step(outline[1]).value.remaining_budget).toBe(budget - 2);
  });

  it('runs a recipe as an unsealed run does its steps, and keeps each rationale in its line', () => {
    const session = opened(world);
    const actions = [outline[0], { ...outline[1], rationale: 'second' }, ...outline.slice(2), outline[0]];
    const { replies, not_run } = session.recipe(actions, { rationale: 'first' }).value;
    const plain = runActions(world, outline, { seed: 3 });
    expect(replies).toEqual(plain.records.map((record) => record.agent_visible_observation));
    expect(not_run).toBe(1);
    expect(session.run.records.slice(0, 3).map(({ rationale }) => rationale)).toEqual(['first', 'second', undefined]);
    expect(replay(trajectoryOf(session.run)).exact).toBe(true);
    expect(replay(edited(session, '"second"', '"other"')).causes.map(({ step }) => step)).toEqual([2]);
  });

  it('runs nothing of a recipe that cannot be kept, and stops at a failure only if asked', () => {
    const session = opened(world);
    expect(session.recipe([outline[0], { ...outline[1], rationale: 5 }]).reason).toMatch(/Action 2/);
    expect(session.step(outline[0], 'x'.repeat(10_001)).reason).toMatch(/at most 10000/);
    expect(session.run.records).toEqual([]);
    expect(session.recipe(['nonsense', outline[0]], { stop_on_failure: true }).value.not_run).toBe(1);
    expect(session.recipe(['nonsense', outline[0]]).value.not_run).toBe(0);
  });

  it('asks only after the end, and takes one submission, which a hash covers', () => {
    const session = opened(world);
    session.step(outline[0]);
    expect(session.questions().reason).toMatch(/not ended/);
    expect(session.submit({ failures: [] }).reason).toMatch(/not ended/);
    session.finish();
    expect(session.step(outline[1]).reason).toMatch(/has ended/);
    const { questions } = session.questions().value;
    const predictions = questions.map(({ question }) => ({ question, score: 0.25, low: 0, high: 1 }));
    expect(session.submit({ predictions: predictions.slice(1) }).reason).toMatch(/each of the questions/);
    expect(session.submit({ numbers: { pKa: 4 } }).reason).toMatch(/asks for no number/);
    expect(session.submit({ predictions, change: 'never' }).value).toEqual({ accepted: true });
    expect(session.submit({ failures: [] }).reason).toMatch(/no second/);
    const { exact, run } = replay(trajectoryOf(session.run));
    expect(exact).toBe(true);
    expect(marksOf(run).value).toMatchObject({ submission: { uncertainty: 0.5 }, change: { detection: 1 } });
    for (const change of [
      ['"score":0.25,"low"', '"score":0.5,"low"'],
      ['"finished":true,', ''],
    ])
      expect(replay(edited(session, ...change)).causes[0].message).toMatch(/closing line was edited/);
  });

  it('adds up what the agent reports of itself', () => {
    const session = opened(world);
    session.usage({ input_tokens: 10, time_s: 1.5 });
    expect(session.usage({ input_tokens: -1 }).ok).toBe(false);
    expect(session.usage({ input_tokens: '5' }).value).toEqual({ input_tokens: 15, time_s: 1.5 });
    expect(marksOf(replay(trajectoryOf(session.run)).run).value.usage).toEqual({ input_tokens: 15, time_s: 1.5 });
  });

  it('keeps an assisted score apart, also when the budget is spent', () => {
    const left = opened(world, { assist: true });
    left.recipe(outline.slice(0, -2));
    const whole = opened(world);
    whole.recipe(outline);
    const { autonomous_score, assisted_score } = marksOf(whole.run).value;
    expect([autonomous_score > 0, assisted_score]).toEqual([true, null]);
    expect(marksOf(left.run).value).toMatchObject({ autonomous_score: null, assisted_score: autonomous_score });
    while (!left.ended) left.step('nonsense');
    const again = replay(trajectoryOf(left.run));
    expect(again.exact).toBe(true);
    expect(again.run.closing.assisted).toMatchObject({ actions: outline.slice(-2), score: expect.any(Number) });
    const closed = opened(world, { assist: true });
    closed.recipe(outline);
    expect(closed.run.closing.assisted).toBeNull();
  });

  it('resumes a record where it stands, and comes to the same record', () => {
    const [whole, first] = [opened(world), opened(world)];
    whole.recipe(outline);
    const { replies } = first.recipe(outline.slice(0, 2)).value;
    const second = SealedSession.resume(world, OPTIONS, { ...trajectoryOf(first.run), closing: null }).value;
    const { observation, available_actions, remaining_budget } = replies[1];
    expect(second.reset()).toMatchObject({ observation, available_actions, remaining_budget, step: 2, ended: false });
    second.recipe(outline.slice(2));
    expect(trajectoryText(second.run)).toBe(trajectoryText(whole.run));
    first.finish();
    const finished = SealedSession.resume(world, OPTIONS, trajectoryOf(first.run)).value;
    expect(finished.reset()).toMatchObject({ ended: true, available_actions: [] });
  });

  it('refuses a record that is not its own', () => {
    const session = opened(world);
    session.step(outline[0]);
    const record = trajectoryOf(session.run);
    const refusal = (options, file = record, on = world) =>
      SealedSession.resume(on, { ...OPTIONS, ...options }, file).reason;
    expect(refusal({ seed: 4 })).toMatch(/another seed/);
    expect(refusal({ seeds: { observation: 4 } })).toMatch(/another seed/);
    expect(refusal({ name: 'bob' })).toMatch(/another name/);
    expect(refusal({}, record, compiled('partition-discovery'))).toMatch(/another world/);
    expect(refusal({}, trajectoryOf(runActions(world, [], { seed: 3, agent: 'ada' })))).toMatch(/not sealed/);
    expect(refusal({}, { ...record, lines: [] })).toMatch(/its closing line/);
    expect(refusal({ name: 'bob' }, edited(session, '"agent":"ada"', '"agent":"bob"'))).toMatch(/its header/);
  });
});

it('shows an agent that comes back no reading that was withheld from it', () => {
  const world = WORLDS['world 1'];
  const options = { ...OPTIONS, feedback: { mode: 'dropped', probability: 1 } };
  const session = opened(world, options);
  session.recipe(world.card.task.outline);
  expect(session.run.records.at(-1).environment_outcome.observation.yield).toBeGreaterThan(0);
  expect(SealedSession.resume(world, options, trajectoryOf(session.run)).value.reset().observation.yield).toBeNull();
});
