import { expect, test } from 'vitest';
import { BUNDLED_LESSONS } from '../../formats/lesson-bundled.ts';
import { readTrajectory, trajectoryText } from '../../formats/trajectory.ts';
import { readWorld } from '../../formats/world.ts';
import { USE_CASES } from '../qualification/use-cases.ts';
import { replay } from '../replay.ts';
import { runActions } from '../run.ts';
import { play, runToHandIn } from './play.ts';
import { authored, lessonOf } from './testing.ts';

const lastTurn = (lesson, answers, draw = 0) => play(lesson, { draw, answers }).turns.at(-1);
const firstTurn = (lesson, answer, draw = 0) => play(lesson, { draw, answers: [answer] }).turns[0];

// The files hold no answers. These are the outcomes that their explanations speak of.
test.each([
  ['commit', ['committed', 'vessel clock ledger', 'falls']],
  ['rejection', ['validation_failed', 'campaign_resource_rejected', 'ledger']],
  ['recovery', ['preconditions', 'committed', 'committed', '19']],
  ['runaway', ['430', 'ledger']],
  ['replay', ['ledger', 'same']],
])('the kernel bears out what the lesson "%s" explains', (id, truths) => {
  const lesson = lessonOf(id);
  const { turns } = play(lesson, { draw: 0, answers: authored(lesson) });
  expect(turns.filter(({ kind }) => kind === 'predict').map(({ truth }) => truth.join(' '))).toEqual(truths);
});

test("the recovery lesson is the paper's 19-action case, state for state", () => {
  const lesson = lessonOf('recovery');
  const { world, actions } = USE_CASES.find(({ id }) => id === 'recovery');
  const hashes = ({ records }) => records.map((record) => record.environment_outcome.state_hash);
  const { run } = play(lesson, { draw: 0, answers: authored(lesson) });
  expect(hashes(run)).toHaveLength(19);
  expect(hashes(run)).toEqual(hashes(runActions(readWorld(JSON.stringify(world)).value, actions)));
});

test('the runaway comes from the heat of reaction: without it the same action commits, and the answer changes', () => {
  const answer = { picked: ['350'], actions: [lessonOf('runaway').questions[0].action] };
  const hot = play(lessonOf('runaway'), { draw: 0, answers: [answer] });
  const mild = lessonOf('runaway', (text) =>
    text.replace('dH_J_mol: -160000', 'dH_J_mol: -1000').replace('at_least: 30', 'at_least: 1'),
  );
  expect(hot.run.records[2].environment_outcome.receipt.stopped_by.check).toBe('within_temperature_rating');
  expect([hot.turns[0].verdict.right, firstTurn(mild, answer).verdict.right]).toEqual([false, true]);
});

test('an edited action is judged as sent, and an explanation that no longer fits is held back', () => {
  const lesson = lessonOf('rejection');
  const mended = { ...lesson.questions[0].action, target_temperature_K: 353 };
  const turn = firstTurn(lesson, { picked: ['committed'], actions: [mended] });
  expect(turn.verdict.right).toBe(true);
  expect(turn.telling.why).toMatch(/is the \*\*commit/);
});

test('a tick too few or too many is wrong', () => {
  const lesson = lessonOf('commit');
  const [first, second] = authored(lesson);
  const right = (picked) => play(lesson, { draw: 0, answers: [first, { ...second, picked }] }).turns[1].verdict.right;
  const all = ['vessel', 'clock', 'ledger', 'noise'];
  expect([2, 3, 4].map((count) => right(all.slice(0, count)))).toEqual([false, true, false]);
});

test('the runaway can also be tamed by dilution, as its hint says', () => {
  const lesson = lessonOf('runaway');
  const [first, second] = authored(lesson);
  const actions = [{ operation: 'add_solvent', solvent: 'toluene', volume_L: 0.07 }, lesson.questions[2].action];
  const { attempts, verdict } = lastTurn(lesson, [first, second, { actions }]);
  expect([attempts.length, verdict?.right]).toEqual([2, true]);
});

test('students get different edits, and each is where the two records first differ', () => {
  const lesson = lessonOf('replay');
  const earlier = authored(lesson).slice(0, 2);
  const found = [0, 1, 2, 3, 4, 5].map((draw) => {
    const { steps, differing } = lastTurn(lesson, earlier, draw);
    const step = 1 + steps.findIndex(({ recorded, replayed }) => recorded.hash !== replayed.hash);
    const right = (chosen) => lastTurn(lesson, [...earlier, { picked: [String(chosen)] }], draw).verdict.right;
    expect([differing, right(step), right(step + 1)]).toEqual([[], true, false]);
    return step;
  });
  expect(new Set(found).size).toBeGreaterThan(2);
});

function experimentAt(lesson, target_temperature_K) {
  const protocol = lesson.questions[0].protocol.map((action) =>
    action.operation === 'heat' ? { ...action, target_temperature_K } : action,
  );
  return { protocol, expectsToTell: true };
}

test('either world can be the unknown, and a hot experiment reads near the one that is', () => {
  const lesson = lessonOf('hidden-law');
  const hidden = [0, 1, 2, 3, 4, 5, 6, 7].map((draw) => {
    const { truth, results } = firstTurn(lesson, { picked: ['parent'], trials: [experimentAt(lesson, 380)] }, draw);
    const { discrimination } = results[0];
    expect(discrimination.tells).toBe(true);
    expect(Math.abs(discrimination.unknown - discrimination[truth])).toBeLessThan(4 * discrimination.sd);
    return truth;
  });
  expect(new Set(hidden)).toEqual(new Set(['parent', 'child']));
});

test('a guess that no experiment supports earns nothing, and a repeat has noise of its own', () => {
  const lesson = lessonOf('hidden-law');
  const trials = [experimentAt(lesson, 335), experimentAt(lesson, 335)];
  const turns = ['parent', 'child'].map((guess) => firstTurn(lesson, { picked: [guess], trials }));
  expect(turns.map(({ verdict }) => verdict.right)).toEqual([false, false]);
  expect(turns.map(({ verdict }) => verdict.headline)).toContain('A lucky guess');
  expect(turns[0].results[0].discrimination.unknown).not.toBe(turns[0].results[1].discrimination.unknown);
});

test.each(BUNDLED_LESSONS)('the run handed in for "$id" replays exactly under the name given', ({ id }) => {
  const lesson = lessonOf(id);
  const answers = id === 'hidden-law' ? [{ picked: ['child'], trials: [experimentAt(lesson, 380)] }] : authored(lesson);
  const trajectory = readTrajectory(trajectoryText(runToHandIn(lesson, { draw: 1, answers }, 'Student 7'))).value;
  expect(trajectory.lines.length).toBeGreaterThan(4);
  expect([trajectory.header.agent, replay(trajectory).exact]).toEqual(['Student 7', true]);
});
