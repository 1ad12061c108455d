import { expect, test } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { BUNDLED_LESSONS } from '../../formats/lesson-bundled.ts';
import { trajectoryText } from '../../formats/trajectory.ts';
import { withLaw } from '../../kernel/compiler/laws.ts';
import { runToHandIn } from '../../study/lesson/play.ts';
import { authored, lessonOf } from '../../study/lesson/testing.ts';
import { runActions } from '../../study/run.ts';
import { compiled, oneStep } from '../../study/testing.ts';
import { lessons } from '../../worker/lessons.ts';
import { replay } from '../../worker/replay.ts';
import { CLASS_HEADER, cellsOf, classRows, doubtOf, sortedBy } from './class-rows.ts';

async function rowsOf(files, ownLessons = [], heldTo = null) {
  const members = files.map((_, i) => ({ key: `${i}`, name: `student ${i}` }));
  const check = async (file, i) => [
    i,
    { result: await replay.check(new Blob([file]), { worldText: '', lessons: ownLessons }) },
  ];
  const held = heldTo && replay.classWorld({ worldText: JSON.stringify(heldTo.document), lessons: [] }).value;
  return classRows(members, Object.fromEntries(await Promise.all(files.map(check))), held);
}

const column = (rows, name) => rows.map((row) => cellsOf(row)[CLASS_HEADER.indexOf(name)] ?? null);
const world = compiled('first-reaction');
const run = (options, on = world, actions = world.protocols.guided) => trajectoryText(runActions(on, actions, options));
const easy = compiled(withValueAt(world.document, ['task', 'evaluation', 'threshold'], 0.01));
const textOf = (id) => BUNDLED_LESSONS.find((lesson) => lesson.id === id).text;
const commitWork = { draw: 0, answers: authored(lessonOf('commit')).map((one) => ({ ...one, picked: ['committed'] })) };

const assay = compiled('reaction-to-assay');
const named = (name, on) => compiled({ ...on.document, composition_id: name });
const doctored = compiled(withLaw(assay, 'thermal.UA_W_K', 2));
const runsIn = (...worlds) => worlds.map((on, i) => run({}, on, assay.protocols.reference.slice(0, i + 1)));
const differing = (from) => expect.stringMatching(`differ from ${from}.*: thermal.UA_W_K was [\\d.]+ and is 2`);

test('a doctored copy of a bundled world has its law named, however many files share it', async () => {
  const rows = await rowsOf(runsIn(doctored, doctored, assay));
  expect(column(rows, 'Notes')).toEqual([differing('the bundled'), differing('the bundled'), '']);
  expect(rows.map(doubtOf)).toEqual(['Changed world', 'Changed world', null]);
  expect(column(rows, 'Same world')).toEqual(['no', 'no', 'yes']);
});

test('a changed world does not pass by calling itself a member of a family', async () => {
  const member = { family: 'reaction-to-assay', index: 0, changes: [] };
  const posing = compiled({ ...oneStep({ k: 1 }), composition_id: 'reaction-to-assay', member });
  expect((await rowsOf([run({}, posing, [{ operation: 'terminate' }])])).map(doubtOf)).toEqual(['Changed world']);
});

test('a world that is not bundled is held to most files, or to its namesakes, or said to be unchecked', async () => {
  const [mine, forged, renamed] = [named('mine', assay), named('mine', doctored), named('other', doctored)];
  const notes = async (...worlds) => column(await rowsOf(runsIn(...worlds)), 'Notes');
  expect(await notes(mine, mine, forged)).toEqual(['', '', differing('“mine” as most')]);
  expect(await notes(assay, assay, renamed)).toEqual(['', '', differing('“reaction-to-assay” as most')]);
  expect((await notes(mine, forged))[1]).toEqual(differing('“mine” as other'));
  expect(await notes(assay, renamed)).toEqual(['', expect.stringContaining('were not checked')]);
});

test('held to the lecturer’s world, only its plain runs and a lesson’s hand-ins are verified', async () => {
  const others = [
    run({ feedback: { mode: 'permuted' } }, doctored),
    run({}),
    lessons.trajectory(textOf('commit'), commitWork, 'A').value,
  ];
  const rows = await rowsOf([...runsIn(assay, assay, named('other', doctored), doctored), ...others], [], doctored);
  expect(column(rows, 'Verdict')).toEqual([
    ...Array(3).fill('Another world'),
    ...['Verified', 'Other conditions', 'Another world', 'Verified'],
  ]);
  expect(column(rows, 'Notes')[0]).toMatch(/from Design.*thermal.UA_W_K was 2/);
  expect([3, 6].map((i) => column(rows, 'Notes')[i])).toEqual(['', '']);
  const [laws, contract] = ['World identity', 'Contract identity'].map((name) => column(rows, name)[3]);
  expect(column(rows, 'Held to')[3]).toBe(`“reaction-to-assay” from Design (world ${laws}, contract ${contract})`);
});

test('a seed that the task does not list is noted, and one that it lists is not', async () => {
  const rows = await rowsOf([
    run({ seed: assay.card.task.seeds[0] }, assay),
    run({ seed: 4321 }, assay),
    ...['a', 'b'].map((name) => run({ seed: 4321 }, named(name, assay))),
  ]);
  expect(column(rows, 'Notes').map((note) => /Seed \d+ is not one of the task/.test(note))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test('a changed law and a feedback mode are noted, and so is an unfinished episode', async () => {
  const interventions = [{ experiment: 1, path: 'thermal.UA_W_K', value: 2 }];
  const short = world.protocols.guided.slice(0, 2);
  const rows = await rowsOf([run({}), run({ interventions }), run({ feedback: { mode: 'permuted' } }, world, short)]);
  expect(column(rows, 'Notes')).toEqual([
    '',
    expect.stringContaining('UA_W_K = 2'),
    expect.stringContaining('permuted'),
  ]);
  expect(column(rows, 'Changed laws')).toEqual([
    'none',
    'none (planned, but not reached: thermal.UA_W_K = 2 after 1 experiment)',
    'none',
  ]);
  expect(column(rows, 'Finished')).toEqual(['yes', 'yes', 'no']);
});

test('the same run is noted under any name, and a hand-in without answers keeps its name', async () => {
  const handIns = ['A', null].map((name) => lessons.trajectory(textOf('commit'), commitWork, name).value);
  const rows = await rowsOf([...handIns, trajectoryText(runToHandIn(lessonOf('commit'), commitWork, 'B')), run({})]);
  expect(column(rows, 'Name')).toEqual(['A', null, 'B', null]);
  expect(column(rows, 'Marks')).toEqual([...Array(2).fill('1 of 3 right the first time'), null, null]);
  expect(column(rows, 'Notes')).toEqual([
    'The same actions, world and seed as student 1 and 1 more.',
    ...Array(2).fill('The same actions, world and seed as student 0 and 1 more.'),
    '',
  ]);
});

test('the worlds that a lesson deals are not remarked on, with or without answers, and another world is', async () => {
  const lesson = lessonOf('hidden-law');
  const answers = [{ picked: ['child'], trials: [{ protocol: lesson.questions[0].protocol, expectsToTell: true }] }];
  const works = [0, 1, 2, 3, 4].map((draw) => ({ draw, answers }));
  for (const write of [
    (work) => lessons.trajectory(textOf('hidden-law'), work, null).value,
    (work) => trajectoryText(runToHandIn(lesson, work, null)),
  ]) {
    const rows = await rowsOf([...works.map(write), run({}, easy)]);
    expect(new Set(column(rows, 'World identity')).size).toBe(3);
    expect(column(rows, 'Notes')).toEqual([...Array(5).fill(''), expect.stringContaining('laws or task differ')]);
  }
});

test('a hand-in of the lecturer’s own lesson is marked once that is at hand', async () => {
  const own = textOf('commit').replace('title: ', 'title: Mine ');
  const file = lessons.trajectory(own, commitWork, 'A').value;
  const [without, with_] = [await rowsOf([file]), await rowsOf([file], [own])];
  expect(['Marks', 'Marks in the file'].flatMap((name) => column(without, name))).toEqual([null, '1 of 3']);
  expect(column(with_, 'Right the first time')).toEqual([1]);
});

test('an assay that skipped the workflow has no score, and a row without one comes last in either order', async () => {
  const crystals = compiled('reaction-to-crystallization');
  const skipped = crystals.protocols.reference.filter(({ operation }) => operation !== 'seed_crystals');
  const rows = await rowsOf([run({}, crystals, skipped), run({ seed: 0 }), run({ seed: 7 })]);
  expect(column(rows, 'Notes')[0]).toContain('No final assay followed');
  const order = (descending) => column(sortedBy(rows, 'Score', descending), 'File');
  expect([order(false), order(true)]).toEqual([
    ['student 2', 'student 1', 'student 0'],
    ['student 1', 'student 2', 'student 0'],
  ]);
});

test('a world’s identity is the one that Design, Fork and Agents give it', async () => {
  const rows = await rowsOf([run({})]);
  expect(column(rows, 'World identity')).toEqual([world.worldId.slice(0, 12)]);
  expect(column(rows, 'Contract identity')).toEqual([world.contractId.slice(0, 12)]);
});
