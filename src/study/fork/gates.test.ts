import { describe, expect, it } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { readForkStudy } from '../../formats/fork.ts';
import { FORK_EXAMPLES } from '../../formats/fork-examples.ts';
import { runActions } from '../run.ts';
import { compiled, documentOf } from '../testing.ts';
import { divergenceOf } from './divergence.ts';
import { judgeFork, runStudy } from './fork.ts';
import { BATCH, batchFork, burstingFork, EA, unwrapped } from './testing.ts';

const { parent, child } = batchFork(EA, 84_000);

function failures(fork, checks = []) {
  const failed = judgeFork(fork, checks).filter(({ passed }) => !passed);
  return Object.fromEntries(failed.map(({ name, evidence }) => [name, evidence.find(({ holds }) => !holds).text]));
}

function withEditedChild(at, value) {
  return { parent, child: runActions(compiled(withValueAt(child.world.document, at, value)), BATCH) };
}

describe('a gate fails', () => {
  it.each([
    [['lineage'], undefined, 'names no parent'],
    [['lineage', 0, 'parent'], 'someone else', 'as its parent'],
    [['lineage', 0, 'to'], 90_000, 'the worlds have 80000 → 84000'],
    [['lineage'], [child.world.lineage[0], child.world.lineage[0]], 'earlier forks'],
  ])('lineage, when %j is altered (%#)', (at, value, words) => {
    expect(failures(withEditedChild(at, value))).toEqual({ lineage: expect.stringContaining(words) });
  });

  it('single_target, when a second law differs or none does', () => {
    expect(failures(withEditedChild(['laws', 'reaction', 'reactions', 'side', 'A'], 1e8))).toEqual({
      single_target: expect.stringContaining('changes 2'),
    });
    expect(failures(batchFork(EA, 80_000))).toEqual({ single_target: expect.stringContaining('No law differs') });
  });

  it.each([
    [['task', 'budget'], 17, 'Task'],
    [['task', 'safety_limit'], 0.5, 'Invariants and safety'],
    [['task', 'evaluation', 'threshold'], 0.123, 'Scoring'],
    [['task', 'resources', 'time_s'], 9000, 'Resources'],
  ])('contract_invariance, when %j differs', (at, value, part) => {
    expect(failures(withEditedChild(at, value))).toEqual({ contract_invariance: expect.stringContaining(part) });
  });

  it('same_sequence, when the child was given other actions', () => {
    const other = runActions(child.world, BATCH.with(1, { operation: 'add_reagent', amount_mol: 0.02 }));
    expect(failures({ parent, child: other })).toEqual({ same_sequence: 'The actions differ at step 2.' });
  });

  it('same_sequence, when the child rolls back where the parent commits, and the runs stay aligned', () => {
    const fork = burstingFork();
    expect(failures(fork).same_sequence).toMatch(/At step 4 the child rolls back \(.+\) where the parent commits/);
    expect(divergenceOf(fork.parent, fork.child).status).toBe(4);
    expect(fork.child.records.map(({ action }) => action)).toEqual(BATCH);
  });

  it('noise_identity, on another seed or another key', () => {
    expect(Object.keys(failures({ parent, child: runActions(child.world, BATCH, { seed: 1 }) }))).toEqual([
      'noise_identity',
    ]);
    expect(failures(withEditedChild(['laws', 'instance', 'noise_key'], 'other'))).toHaveProperty('noise_identity');
  });

  it('noise_identity, when a skipped measurement shifts the replicate', () => {
    const [twice, once] = [BATCH[4], 'junk'].map((fifth) => [...BATCH.slice(0, 4), fifth, BATCH[4]]);
    const fork = { parent: runActions(parent.world, twice), child: runActions(child.world, once) };
    expect(failures(fork).noise_identity).toMatch(/At step 6 the draw/);
  });

  it('exact_replay, when a record was altered', () => {
    const fork = batchFork(EA, 84_000);
    fork.child.records[6] = withValueAt(fork.child.records[6], ['evaluation_outcome', 'leaderboard_score'], 0.99);
    expect(failures(fork)).toEqual({ exact_replay: expect.stringMatching(/child's replay differs at step 7/) });
  });

  describe.each([
    ['state_divergence', 'physical_state', 'P'],
    ['observation_divergence', 'public_observation', 'yield'],
  ])('%s', (name, channel, quantity) => {
    const met = { channel, quantity, direction: 'decrease', min_absolute: 1e-4, min_relative: 0.05, scale_floor: 1e-6 };

    it('not when the expectation is met', () => {
      expect(judgeFork({ parent, child }, [met]).slice(6)).toMatchObject([{ name, passed: true }]);
    });

    it.each([
      [{ direction: 'increase' }, 'no increase'],
      [{ min_absolute: 1 }, 'under 1'],
      [{ min_relative: 0.99 }, 'under 0.99'],
      [{ scale_floor: 100 }, 'under 0.05'],
      [{ step: 99 }, 'no step 99'],
      [{ quantity: 'unheard_of' }, 'unheard_of'],
    ])('on %j', (miss, words) => {
      expect(failures({ parent, child }, [{ ...met, ...miss }])).toEqual({ [name]: expect.stringContaining(words) });
    });
  });
});

describe.each([...FORK_EXAMPLES])('the example %s', (_, text) => {
  const study = unwrapped(readForkStudy(text));

  it.each([0, 1, 2])('passes all eight gates on seed %i, also on the bundled task of its parent', (seed) => {
    for (const world of [study.parent, documentOf(study.parent.composition_id)]) {
      const fork = unwrapped(runStudy({ ...study, parent: world }, seed));
      expect(failures(fork, study.checks)).toEqual({});
      expect(judgeFork(fork, study.checks)).toHaveLength(8);
      expect(fork.child.records.every((step) => step.environment_outcome.transaction_status === 'committed')).toBe(
        true,
      );
    }
  });
});
