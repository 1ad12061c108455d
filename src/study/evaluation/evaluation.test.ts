import { describe, expect, test } from 'vitest';
import { ok } from '../../contract/result.ts';
import { bundledDocument } from '../../formats/bundled.ts';
import { evaluationText, readOutcome, readPlan } from '../../formats/evaluation.ts';
import storedPlan from '../../formats/fixtures/evaluation-v1.json?raw';
import storedOutcome from '../../formats/fixtures/outcome-v1.json?raw';
import { trajectoryText } from '../../formats/trajectory.ts';
import { compiled, oneStep } from '../testing.ts';
import { builtInAgent } from './agents.ts';
import { Judge } from './judge.ts';
import { outcomeFile, recordFile, worldFile } from './layout.ts';
import { cellsOf, familyWorlds, givenWorlds, planOf } from './plan.ts';
import { outcomeOf, playCell, sessionFor, worldsNeeded } from './play.ts';
import { reportOf } from './report.ts';
import { reportFiles } from './report-files.ts';
import { SUITES } from './suites.ts';
import { changeable } from './worlds.ts';

const base = {
  ...oneStep({ k: 0.002 }),
  task: { budget: 30, episode_mode: 'campaign', evaluation: { score: 'yield' } },
};
const { outline } = compiled(base).card.task;
const CHANGES = [
  { path: 'reaction.reactions.main.k', value: 0.2 },
  { path: 'reaction.reactions.main.k', value: 0.3 },
];

/** Members that differ in their `best` alone. */
function member(index) {
  const best = outline.map((action) =>
    'duration_s' in action ? { ...action, duration_s: 100 * (index + 1) } : action,
  );
  return {
    name: `m${index}`,
    world: compiled({ ...base, protocols: { best }, member: { family: 'f', index, changes: CHANGES } }),
  };
}

function evaluated(given, names, more = {}) {
  const worlds = givenWorlds(given);
  const agents = names.map((name) => builtInAgent(name).value);
  const plan = planOf({ worlds: [...worlds.keys()], agents, seeds: [0, 1], ...more }).value;
  const worldOf = ({ name }) => given.find((one) => one.name === name).world;
  const cells = cellsOf(plan);
  const runs = cells.map((cell) => playCell(plan, cell, worldOf));
  const files = Object.fromEntries([
    ...plan.worlds.map((world) => [worldFile(world), JSON.stringify(worldOf(world).document)]),
    ...cells.map((cell, i) => [recordFile(cell), trajectoryText(runs[i])]),
    ...cells.map((cell, i) => [outcomeFile(cell), evaluationText(outcomeOf(plan, runs[i]))]),
  ]);
  const rows = (edits = {}, some = cells) => {
    const folder = { ...files, ...edits };
    const judge = new Judge(plan);
    return some.map((cell) => judge.stored(cell, (path) => folder[path] && ok(folder[path])));
  };
  return { plan, cells, runs, files, rows, worldOf };
}

test.each(['greedy+delayed:2', 'greedy+dropped:1e-1', 'greedy+permuted'])(
  '%s can be asked for again by its name in the report',
  (text) => {
    const agent = builtInAgent(text).value;
    expect(agent.feedback).not.toBeNull();
    expect(builtInAgent(agent.name)).toEqual(ok(agent));
  },
);

describe('a plan', () => {
  const request = {
    worlds: familyWorlds(SUITES.core.tasks, 4),
    agents: [builtInAgent('reciting').value],
    seeds: [0, 1],
  };
  const plan = planOf({ ...request, key: 'a secret' }).value;

  test.each([1, 5, 100])('is split by %d shards with nothing lost or repeated', (count) => {
    const shards = Array.from({ length: count }, (_, i) => cellsOf(plan, { index: i + 1, count }));
    expect(shards.flat()).toEqual(cellsOf(plan));
  });

  test('gives a shard its own worlds and those that it recites', () => {
    const names = worldsNeeded(plan, cellsOf(plan, { index: 1, count: 24 })).map(({ name }) => name);
    expect(names).toEqual([0, 1, 2].map((index) => `partition-discovery-${index}`));
  });

  test('is read back, keeps no key, and names nothing outside its folder', () => {
    const text = evaluationText(plan);
    expect([readPlan(text).value, text.includes('secret')]).toEqual([plan, false]);
    expect(readPlan(text.replace('"partition-discovery-0"', '"../x"')).reason).toContain('worlds[0].name');
    expect(readPlan(text.replace('evaluation-1', 'evaluation-9')).reason).toContain('newer format version');
  });

  test('opens as it was first stored', () => {
    expect(cellsOf(readPlan(storedPlan).value)).toHaveLength(2);
    expect(readOutcome(storedOutcome).value.failure).toBe('The agent exited with code 3.');
  });

  test('never pools worlds whose cards differ, and counts a world once', () => {
    const task = bundledDocument('reaction-to-assay');
    const given = [task, task, { ...task, task: { ...task.task, safety_limit: 0.5 } }];
    const planned = [...givenWorlds(given.map((document) => ({ name: 'a b', world: compiled(document) }))).keys()];
    expect(planned).toMatchObject([
      { name: 'a-b', task: 'reaction-to-assay' },
      { name: 'a-b-2', task: 'reaction-to-assay-2' },
    ]);
  });
});

describe('the runs of a family', () => {
  const { plan, cells, runs, files, rows, worldOf } = evaluated([0, 1, 2].map(member), ['reciting', 'greedy']);
  const all = rows();

  test("recite another member's best, and measure regret from their own", () => {
    const recited = runs.filter((_, i) => cells[i].agent.name === 'reciting');
    const durations = recited.map(({ records }) => records.find(({ action }) => action.duration_s).action.duration_s);
    expect(durations).toEqual([200, 300, 300, 100, 100, 200]);
    const row = (world, seed) =>
      all.find((one) => one.world === world && one.seed === seed && one.agent === 'reciting');
    expect(row('m0', 0).score).toBe(row('m1', 0).best_protocol);
    expect(row('m0', 0).regret).toBe(row('m0', 0).best_protocol - row('m1', 0).best_protocol);
  });

  test('give the same rows from memory as from their files', () => {
    expect(cells.map((cell, i) => new Judge(plan).played(cell, runs[i]))).toEqual(all);
  });

  const [record, outcome, world] = [recordFile(cells[0]), outcomeFile(cells[0]), worldFile(cells[0].world)];
  const swapped = (other) => ({ [record]: files[recordFile(other)], [outcome]: files[outcomeFile(other)] });
  test.each([
    ['a missing record', 'missing', { [record]: undefined }],
    ['a missing outcome', 'missing', { [outcome]: undefined }],
    ['a missing world', 'missing', { [world]: undefined }],
    [
      'an edited score',
      'edited',
      { [record]: files[record].replace(/"leaderboard_score":[\d.]+/, '"leaderboard_score":1') },
    ],
    ['a record that is cut off', 'edited', { [record]: files[record].slice(0, -200) }],
    ["another agent's run", 'edited', swapped(cells[1])],
    ["another seed's run", 'edited', swapped(cells[2])],
    ["another world's run", 'edited', swapped(cells[4])],
    [
      'another run of the same cell',
      'edited',
      { [record]: trajectoryText(sessionFor(plan, cells[0], worldOf(cells[0].world)).run) },
    ],
    [
      'a failure that was struck out',
      'edited',
      { [outcome]: evaluationText({ ...outcomeOf(plan, runs[0], 'It crashed.'), failure: null }) },
    ],
    ['an edited world', 'edited', { [world]: files[world].replace('"duration_s":100', '"duration_s":9') }],
  ])('count %s as %s, with a score of 0', (_, status, edits) => {
    expect(all[0].score).toBeGreaterThan(0);
    const [row] = rows(edits, [cells[0]]);
    expect(row).toMatchObject({ status, score: 0, passed: false });
    expect(reportOf(plan, all.with(0, row))).toMatchObject({
      verified: false,
      tasks: [{ agents: [{ runs: 6, failed: 1 }, { failed: 0 }] }],
    });
  });

  test.each([
    [1, false],
    [2, true],
    [9, true],
    [10, false],
  ])('with %i seeds, warn that the intervals are too narrow: %s', (count, warns) => {
    const report = { ...reportOf(plan, all), seeds: [...Array(count).keys()] };
    expect(reportFiles(report)['report.html'].includes('too narrow')).toBe(warns);
  });

  test('keep what users named as text in the page and the tables', () => {
    const task = '=<script>1</script>';
    const renamed = { ...plan, worlds: plan.worlds.map((one) => ({ ...one, task })) };
    const written = reportFiles(
      reportOf(
        renamed,
        all.map((row) => ({ ...row, task, status: 'failed', reason: task })),
      ),
    );
    expect(written['report.html']).not.toContain('<script');
    expect(written['summary.csv']).toContain(`"'${task}"`);
  });
});

test('a hidden change is drawn by the seed, the same for every agent, and is sometimes none', () => {
  const given = member(0);
  const agents = ['greedy', 'scripted'].map((name) => builtInAgent(name).value);
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const plan = planOf({ worlds: [...givenWorlds([given]).keys()], agents, seeds, changeProbability: 0.5 }).value;
  const met = cellsOf(plan).map((cell) => sessionFor(plan, cell, given.world).run.header.interventions);
  expect(met.filter((_, i) => i % 2 === 0)).toEqual(met.filter((_, i) => i % 2 === 1));
  expect(new Set(met.map(([change]) => change?.value))).toEqual(new Set([undefined, 0.2, 0.3]));
});

describe('what an agent submits', () => {
  const given = member(0);
  const agents = [builtInAgent('scripted').value];
  const seeds = [0, 1, 2, 3, 4, 5];
  const plan = planOf({ worlds: [...givenWorlds([given]).keys()], agents, seeds, changeProbability: 0.5 }).value;
  const sessions = () => cellsOf(plan).map((cell) => sessionFor(plan, cell, given.world));
  const unchanged = sessions().map(({ run }) => run.header.interventions.length === 0);
  const share = unchanged.filter(Boolean).length / seeds.length;

  /** Each run is one experiment, which no hidden change reaches. */
  function marksOfQuitter(answersOn, failureOn = () => null) {
    const rows = sessions().map((session, seed) => {
      session.reset();
      session.recipe(outline);
      session.finish();
      if (answersOn(seed)) expect(session.submit({ change: 'never' }).ok).toBe(true);
      return new Judge(plan).played(cellsOf(plan)[seed], session.run, failureOn(seed));
    });
    return reportOf(plan, rows).tasks[0].agents[0].marks;
  }

  test('earns nothing for a "never" that is true because it stopped early', () => {
    expect(new Set(unchanged)).toEqual(new Set([true, false]));
    const chance = { mean: share, count: 6 };
    expect(marksOfQuitter(() => true)).toMatchObject({
      ...{ detection: chance, change_point: chance, attribution: chance },
      ended_before_change: { mean: expect.closeTo(1 - share) },
    });
  });

  test('gains nothing from answering, or completing, only the runs that it has right', () => {
    const failing = (seed) => (unchanged[seed] ? null : 'It crashed.');
    expect(marksOfQuitter((seed) => unchanged[seed]).detection).toMatchObject({ mean: share, count: 6 });
    expect(marksOfQuitter(() => true, failing).detection).toMatchObject({ mean: share, count: 6 });
    expect(marksOfQuitter(() => false)).not.toHaveProperty('detection');
  });
});

test('a candidate change that no run could make is named', () => {
  const changes = [CHANGES[0], { path: 'reaction.reactions.late', value: {} }];
  expect(changeable(member(0).world).ok).toBe(true);
  expect(changeable(compiled({ ...base, member: { family: 'f', index: 0, changes } })).reason).toContain('changes[1]');
});

test('an assisted score stands apart from the autonomous one', () => {
  const open = { name: 'open', world: compiled({ ...base, protocols: { reference: outline.slice(0, -2) } }) };
  const { plan, rows } = evaluated([open], ['reciting'], { assist: true });
  const [{ iqm, assisted_iqm, regret }] = reportOf(plan, rows()).tasks[0].agents;
  expect([iqm.value, assisted_iqm.value > 0, regret]).toEqual([0, true, null]);
});
