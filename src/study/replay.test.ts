import { describe, expect, test } from 'vitest';
import { distanceOf } from '../contract/differences.ts';
import { valueAt, withValueAt } from '../contract/json.ts';
import { readTrajectory, trajectoryOf } from '../formats/trajectory.ts';
import { listLaws, withLaw } from '../kernel/compiler/laws.ts';
import { replay } from './replay.ts';
import { nextDouble, PLANTED_EDITS, withEdit } from './replay-edits.ts';
import { bestScoreInWords } from './replay-tally.ts';
import { Run, runActions } from './run.ts';
import { compiled } from './testing.ts';

const base = compiled('reaction-to-assay');
const law = listLaws(base).find(({ path }) => path.endsWith('Ea_J_mol'));
// The laws are written out, so that they are leaves of the header too.
const world = compiled(withLaw(base, law.path, law.value + 500));
const [first, ...rest] = base.protocols.reference;
const actions = [{ operation: 'measure', instrument: 'hplc' }, first, { operation: 'stir' }, ...rest];
const run = runActions(world, actions, { seed: 3, agent: 'scripted' });
const file = JSON.parse(JSON.stringify([run.header, ...run.records, run.closing]));
const LAST = actions.length;
const SOLVENT_INDEX = base.card.materials.solvent.find(({ label }) => label === first.solvent).index;

const read = (lines) => readTrajectory(lines.map((line) => JSON.stringify(line)).join('\n'));
const replayed = (lines, options?) => replay(read(lines).value, options);
const edited = (path, value, lines = file) => withValueAt(lines, path, value);
const kinds = ({ causes }) => causes.map(({ kind, step }) => `${kind} ${step}`);

function leavesOf(value, path = []) {
  const entries = value && typeof value === 'object' ? Object.entries(value) : [];
  if (entries.length === 0) return [path];
  return entries.flatMap(([key, item]) => leavesOf(item, [...path, Array.isArray(value) ? Number(key) : key]));
}

function altered(value) {
  if (typeof value === 'number') return Number.isInteger(value) ? value + 1 : nextDouble(value);
  if (typeof value === 'boolean') return !value;
  return typeof value === 'string' ? `${value}x` : 0;
}

const alteredAt = (path) => edited(path, altered(valueAt(file, path)));

test('a run with a commit, a rejection and a rollback replays exactly', () => {
  const statuses = run.records.map((record) => record.environment_outcome.transaction_status);
  expect(statuses.slice(0, 3)).toEqual(['rolled_back', 'committed', 'validation_failed']);
  expect(replayed(file)).toMatchObject({ exact: true, complete: true, causes: [], unreconciled: [] });
});

describe('every leaf, altered in turn', () => {
  test.each(run.records.map(({ step }) => step))(
    'of step %i is caught there, with its cause',
    (step) => {
      const leaves = leavesOf(file[step]);
      expect(leaves.length).toBeGreaterThan(70);
      for (const path of leaves) {
        const result = replayed(alteredAt([step, ...path]));
        const name = path.join('.');
        const isInput = path[0] === 'action' || path[0] === 'validations';
        expect(result.mismatches[0].step, name).toBe(step);
        expect(kinds(result), name).toEqual([`${isInput ? 'edited_action' : 'edited_result'} ${step}`]);
        if (!isInput) expect(result.mismatches.map((mismatch) => mismatch.path)).toEqual([name]);
      }
    },
    60_000,
  );

  test('of the header is caught there, with its cause', () => {
    for (const path of leavesOf(file[0])) {
      const name = path.join('.');
      const trajectory = read(alteredAt([0, ...path]));
      if (['schema_version', 'interventions', 'feedback'].includes(name)) {
        expect(trajectory.reason, name).toContain(
          name === 'schema_version' ? 'This is not a trajectory' : `header's ${name} is not valid`,
        );
        continue;
      }
      const inWorld = path[0] === 'world' && path[1] !== 'protocols';
      const kind =
        { seed: 'other_seed', model_version: 'other_model' }[name] ?? (inWorld ? 'other_world' : 'edited_header');
      const result = replay(trajectory.value);
      expect(result.mismatches[0].step, name).toBe(0);
      expect(kinds(result), name).toEqual([`${kind} 0`]);
    }
  }, 60_000);

  test.each(['steps', 'chain'])('of the closing line is caught there: %s', (name) => {
    const result = replayed(alteredAt([LAST + 1, name]));
    expect(result.mismatches).toMatchObject([{ step: LAST + 1, path: name }]);
    expect(kinds(result)).toEqual([`edited_result ${LAST + 1}`]);
  });
});

describe('results', () => {
  test('a changed last bit is one mismatch, one bit away', () => {
    const { mismatches } = replay(PLANTED_EDITS.last_bit(trajectoryOf(run)));
    expect(mismatches).toMatchObject([{ step: 5, path: 'environment_outcome.state.temperature_K' }]);
    expect(distanceOf(mismatches[0]).lastBits).toBe(1);
  });

  test.each([
    [1, 2, { gap: 1, lastBits: null }],
    [-5e-324, 5e-324, { gap: 1e-323, lastBits: 2 }],
    [-1, nextDouble(-1), { gap: -Number.EPSILON, lastBits: 1 }],
    ['a', 1, null],
  ])('the distance from %s to %s', (recorded, replayed, distance) => {
    expect(distanceOf({ path: '', recorded, replayed })).toEqual(distance);
  });

  test('a raised score is an edited result, and does not reconcile', () => {
    const result = replay(PLANTED_EDITS.score(trajectoryOf(run)));
    expect(result.causes).toMatchObject([{ step: LAST, message: expect.stringContaining('leaderboard_score') }]);
    expect(result.unreconciled).toEqual([{ step: LAST, faults: [expect.stringContaining('leaderboard score')] }]);
  });

  test('a field that is missing or extra is found', () => {
    const lines = edited([2, 'note'], 'mine', edited([4, 'evaluation_outcome', 'reward'], undefined));
    expect(replayed(lines).mismatches).toMatchObject([
      { step: 2, path: 'note', absent: 'replayed' },
      { step: 4, path: 'evaluation_outcome.reward', absent: 'recorded' },
    ]);
  });

  test('separate edits are separate causes, until the runs part', () => {
    let lines = alteredAt([2, 'hash']);
    lines = edited([4, 'environment_outcome', 'ledger', 'cost'], 0, lines);
    lines = edited([6, 'action', 'duration_s'], 600, lines);
    const result = replayed(edited([8, 'evaluation_outcome', 'reward'], 1, lines));
    expect(kinds(result)).toEqual(['edited_result 2', 'edited_result 4', 'edited_action 6']);
    expect(result.differingSteps).toEqual([2, 4, 6, 7, 8, 9, 10, 11]);
  });

  test('a harmless edit of the header does not hide a later one', () => {
    const lines = edited([LAST, 'evaluation_outcome', 'reward'], 1, edited([0, 'agent'], 'me'));
    expect(kinds(replayed(lines))).toEqual(['edited_header 0', `edited_result ${LAST}`]);
  });

  test.each([
    ['the agent', [0, 'agent'], 'me', 'edited_header 0'],
    ['an action, to the same effect', [2, 'action', 'solvent'], SOLVENT_INDEX, 'edited_action 2'],
    ['the count of dry runs just before', [5, 'validations'], 3, 'edited_action 5'],
  ])('after an edit of %s, an edited action and an edited result are still told apart', (_, path, value, first) => {
    const lines = edited(path, value);
    expect(kinds(replayed(edited([6, 'action', 'duration_s'], 600, lines)))).toEqual([first, 'edited_action 6']);
    const results = edited(
      [8, 'evaluation_outcome', 'reward'],
      1,
      edited([6, 'evaluation_outcome', 'reward'], 1, lines),
    );
    expect(kinds(replayed(results))).toEqual([first, 'edited_result 6', 'edited_result 8']);
  });

  test('two edited hashes in a row are two edits, and more are one broken chain', () => {
    const without = (...steps) => steps.reduce((lines, step) => edited([step, 'hash'], '0', lines), file);
    expect(kinds(replayed(without(3, 4)))).toEqual(['edited_result 3', 'edited_result 4']);
    expect(replayed(without(3, 4, 5, 6)).causes).toMatchObject([
      { kind: 'broken_chain', step: 3, message: expect.stringContaining('from step 3 to step 6') },
    ]);
  });

  test.each([
    [[4, 'environment_outcome', 'ledger', 'cost'], 0, /ledger's cost should be/],
    [[4, 'environment_outcome', 'transaction_status'], 'rolled_back', /status and the receipt disagree/],
    [[3, 'environment_outcome', 'state_hash'], '0', /did not commit, yet the state changed/],
    [[3, 'environment_outcome', 'ledger', 'stocks'], {}, /did not commit, yet the ledger's stocks changed/],
    [[4, 'agent_visible_observation', 'receipt', 'charged', 'cost'], 0, /receipt that the agent was shown/],
  ])('the books do not add up after an edit of %j', (path, value, fault) => {
    const [{ step, faults }] = replayed(edited(path, value)).unreconciled;
    expect([step, faults.join(' ')]).toEqual([path[0], expect.stringMatching(fault)]);
  });
});

describe('steps', () => {
  const steps = run.records.map(({ step }) => step);
  const causeOf = (lines) => replayed(lines).causes.map(({ kind, step, message }) => `${kind} ${step} ${message}`);

  test.each(steps)('step %i removed', (step) => {
    expect(causeOf(file.toSpliced(step, 1))).toEqual([expect.stringMatching(`^changed_steps ${step} .*removed`)]);
  });

  test.each(steps)('step %i repeated', (step) => {
    expect(causeOf(file.toSpliced(step, 0, file[step]))).toEqual([
      expect.stringMatching(`^changed_steps ${step + 1} .*added`),
    ]);
  });

  test.each(steps.slice(0, -1))('step %i swapped with the next', (step) => {
    const lines = file.toSpliced(step, 2, file[step + 1], file[step]);
    expect(causeOf(lines)).toEqual([expect.stringMatching(`^changed_steps ${step} A step was moved`)]);
  });

  test('a step removed and the rest renumbered', () => {
    const lines = file.toSpliced(3, 1).map((line, step) => ('step' in line ? { ...line, step } : line));
    expect(kinds(replayed(edited([LAST, 'steps'], LAST - 1, lines)))).toEqual(['changed_steps 3']);
  });

  test('a step appended after the closing line', () => {
    expect(kinds(replayed([...file, file[2]]))).toEqual([`changed_steps ${LAST + 1}`]);
  });

  test.each([0, ...steps])('a file cut off in the line after step %i', (step) => {
    const text = file
      .slice(0, step + 2)
      .map((line) => JSON.stringify(line))
      .join('\n');
    const result = replay(readTrajectory(text.slice(0, -20)).value);
    expect(result).toMatchObject({ exact: false, complete: false, differingSteps: [step + 1] });
    expect(kinds(result)).toEqual([`incomplete ${step + 1}`]);
  });
});

describe('worlds and seeds', () => {
  const other = compiled(withLaw(world, law.path, law.value + 2000));

  test('another seed is named', () => {
    expect(replayed(edited([0, 'seed'], 4)).causes[0].message).toBe(
      'The run was made with seed 3, and the header says 4.',
    );
  });

  test('an edited law is named if the original is known, or bundled', () => {
    const lines = edited([0, 'world'], other.document);
    expect(replayed(lines).causes[0].message).toContain('a private law was changed');
    expect(replayed(lines, { known: [base, world] }).causes[0].message).toContain(
      `${law.path} was ${law.value + 500} and is ${law.value + 2000}`,
    );
    const bundled = trajectoryOf(runActions(base, actions));
    expect(replay({ ...bundled, header: { ...bundled.header, world: other.document } }).causes[0].message).toContain(
      `${law.path} was ${law.value} and`,
    );
  });

  test('against another world, the law is named at the first step that it changes', () => {
    const result = replayed(file, { against: { world: other } });
    expect(kinds(result)).toEqual(['other_world 6']);
    expect(result.causes[0].message).toContain(law.path);
  });

  test('a further field in the header is a mismatch, and no option of the run', () => {
    const lines = edited([0, 'hidden'], { path: 'no.such.law', value: 1, probability: 1 });
    expect(replayed(lines).mismatches).toMatchObject([{ step: 0, path: 'hidden' }]);
  });

  test('an intervention that cannot be made is a verdict, not an exception', () => {
    const lines = edited([0, 'interventions'], [{ experiment: 1, path: 'no.such.law', value: 1 }]);
    expect(replayed(lines).causes).toMatchObject([
      { kind: 'other_world', message: expect.stringContaining('no.such.law') },
    ]);
  });

  test('a campaign with a hidden change, delayed feedback and dry runs replays without retaining its records', () => {
    const campaign = compiled({
      ...base.document,
      task: { ...base.document.task, episode_mode: 'campaign', termination: null, budget: 60 },
    });
    const interventions = [{ experiment: 1, path: law.path, value: law.value + 3000 }];
    const long = new Run(campaign, { interventions, feedback: { mode: 'delayed', by: 1 } });
    for (const action of [...actions, ...actions, ...actions]) long.step(action, 2);
    const result = replay(trajectoryOf(long), { retain: false });
    expect(result).toMatchObject({ exact: true, unreconciled: [] });
    expect(result.run.records).toEqual([]);
    const later = withEdit(trajectoryOf(long), 25, ['action', 'catalyst'], () => 'cat_a');
    expect(kinds(replay(later, { retain: false }))).toEqual(['edited_action 25']);
  });
});

test.each([
  ['none', []],
  ['score', ['edited_result']],
  ['last_bit', ['edited_result']],
  ['action', ['edited_action']],
  ['removed_step', ['changed_steps']],
])('the planted edit %s', (name, causes) => {
  expect(replay(PLANTED_EDITS[name](trajectoryOf(run))).causes.map(({ kind }) => kind)).toEqual(causes);
});

test('a best score of none says why, if there were assays', () => {
  const tally = { assays: 8, score: null, claimedScore: null };
  expect([tally, { ...tally, assays: 0 }].map(bestScoreInWords)).toEqual([
    'none (no final assay followed the task’s workflow)',
    'none',
  ]);
});
