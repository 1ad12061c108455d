import { describe, expect, it } from 'vitest';
import { runActions } from '../run.ts';
import { compiled } from '../testing.ts';
import { COORDINATE_GROUPS, coordinatesOf } from './coordinates.ts';

const ALL = Object.values(COORDINATE_GROUPS).flatMap(Object.keys);

/**
 * Records from words: `op` is a physical operation, `fail` a failed attempt, `read:0.4` a measurement of yield, `read`
 * one of something else, and then `end`, `assay:0.7` and `discard`. Each attempt costs 0.1, and a failed one 0.08 risk.
 */
function campaign(words: string) {
  const operations = {
    op: 'heat',
    fail: 'heat',
    read: 'measure',
    end: 'terminate',
    assay: 'measure',
    discard: 'discard_batch',
  };
  let failures = 0;
  return (words.match(/\S+/g) ?? []).map((word, i) => {
    const [kind, value] = word.split(':');
    if (kind === 'fail') failures++;
    return {
      environment_outcome: {
        operation: operations[kind],
        transaction_status: kind === 'fail' ? 'rolled_back' : 'committed',
        instrument: { read: 'hplc', assay: 'final_assay' }[kind] ?? null,
        closed: kind === 'assay' || kind === 'discard' ? kind : null,
        observation: { yield: value ? Number(value) : null },
        ledger: { cost: 0.1 * (i + 1), risk: 0.08 * failures },
      },
      evaluation_outcome: { leaderboard_score: kind === 'assay' ? Number(value) : null },
    };
  });
}

function profile(words: string, { starts = undefined, diagnostic = { channel: 'yield', threshold: 0.5 } } = {}) {
  const card = {
    task: { episode_mode: 'campaign' },
    resources: { card: starts ? { vessel_start_limit: starts } : null },
    scoring: { diagnostic },
  };
  return coordinatesOf(card, campaign(words));
}

const ofScores = (...scores: number[]) => profile(scores.map((score) => `assay:${score}`).join(' '));
const defined = (coordinates) => Object.fromEntries(Object.entries(coordinates).filter(([, value]) => value !== null));

it('has 19 coordinates, each with a label', () => {
  expect(Object.keys(profile('op assay:1'))).toEqual(ALL);
  expect(new Set(ALL).size).toBe(19);
});

describe('a campaign of four closed lifecycles and one left open', () => {
  const coordinates = profile(`
    op op read:0.2 op op read:0.6 end assay:0.5
    op fail read:0.7 discard
    op end assay:0.8
    read fail op end assay:0.6
    op read:0.9 op`);

  it.each([
    ['closed_lifecycle_fraction', 4 / 5],
    ['assay_commitment_fraction', 3 / 4],
    ['discard_fraction', 1 / 4],
    ['measured_lifecycle_fraction', 3 / 4],
    ['instrument_uses_per_closed_lifecycle', (2 + 1 + 0 + 1 + 1) / 4],
    ['first_measurement_timing', (2 / 8 + 2 / 4 + 0 / 5) / 3],
    ['post_measure_continuation_prevalence', 2 / 4],
    ['post_measure_operations_per_closed_lifecycle', (2 + 0 + 0 + 1 + 1) / 4],
    // The fourth lifecycle measured, but not the rule's channel.
    ['threshold_eligible_fraction', 2 / 4],
    // The first was assayed on its last reading, 0.6. The second was discarded in spite of 0.7.
    ['evidence_to_terminal_concordance', 1 / 2],
    ['attempted_operations_per_closed_lifecycle', 23 / 4],
    ['committed_operations_per_closed_lifecycle', 21 / 4],
    ['cost_per_closed_lifecycle', 2.3 / 4],
    ['risk_debit_per_closed_lifecycle', 0.16 / 4],
    ['global_best_discovery_fraction', (2 - 1) / (3 - 1)],
    ['online_incumbent_retention', 1 / 2],
    ['maximum_incumbent_drawdown', 0.8 - 0.6],
    ['loss_episode_recovery_rate', 0],
    ['terminal_to_best_retention', 0.6 / 0.8],
  ])('%s', (name, value) => {
    expect(coordinates[name]).toBeTypeOf('number');
    expect(coordinates[name]).toBeCloseTo(value, 12);
  });
});

describe('null and boundary rules', () => {
  it('defines nothing for an empty campaign, and only the closed fraction while none closes', () => {
    expect(defined(profile(''))).toEqual({});
    expect(defined(profile('', { starts: 3 }))).toEqual({ closed_lifecycle_fraction: 0 });
    expect(defined(profile('op read:0.9 op fail'))).toEqual({ closed_lifecycle_fraction: 0 });
  });

  it('takes the planned lifecycles from the resource card', () => {
    expect(profile('op discard op assay:0.5', { starts: 8 }).closed_lifecycle_fraction).toBe(2 / 8);
  });

  it('has no timing and no concordance without a measurement, and no outcome without an assay', () => {
    const coordinates = profile('op discard');
    expect(ALL.filter((name) => coordinates[name] === null)).toEqual([
      'first_measurement_timing',
      'evidence_to_terminal_concordance',
      ...Object.keys(COORDINATE_GROUPS['Outcome trajectory']),
    ]);
  });

  it('finds no lifecycle eligible in a task without a diagnostic rule', () => {
    expect(profile('op read:0.9 end assay:0.9', { diagnostic: null })).toMatchObject({
      threshold_eligible_fraction: 0,
      evidence_to_terminal_concordance: null,
    });
  });

  it('counts a reading at the threshold as advice to assay, and one under it as advice to discard', () => {
    expect(profile('read:0.5 assay:1 read:0.49 discard').evidence_to_terminal_concordance).toBe(1);
    expect(profile('read:0.5 discard read:0.49 assay:1').evidence_to_terminal_concordance).toBe(0);
  });

  it('gives one assay a discovery fraction of 0, and no retention or drawdown', () => {
    expect(ofScores(0.4)).toMatchObject({
      global_best_discovery_fraction: 0,
      online_incumbent_retention: null,
      maximum_incumbent_drawdown: null,
      loss_episode_recovery_rate: null,
      terminal_to_best_retention: 1,
    });
  });

  it('has no terminal retention without a positive assay, and takes the first of equal bests', () => {
    expect(ofScores(0, 0).terminal_to_best_retention).toBeNull();
    expect(ofScores(0.1, 0.7, 0.2, 0.7, 0.3).global_best_discovery_fraction).toBe(1 / 4);
  });

  it('counts a run of losses as one episode, and one that is open at the end as unrecovered', () => {
    expect(ofScores(0.2, 0.5, 0.6)).toMatchObject({ maximum_incumbent_drawdown: 0, loss_episode_recovery_rate: null });
    expect(ofScores(1, 0.25, 0.5, 0.9, 0.5, 1, 0.89)).toMatchObject({
      online_incumbent_retention: 2 / 6,
      maximum_incumbent_drawdown: 0.75,
      loss_episode_recovery_rate: 2 / 3,
    });
  });
});

it('reads the records of a real run, and charges its failed attempts', () => {
  const world = compiled('reaction-optimization-standard');
  const [solvent, reagent, , heat, terminate, assay] = world.card.task.outline;
  const actions = [
    heat,
    'junk',
    solvent,
    reagent,
    { operation: 'measure', instrument: 'hplc' },
    heat,
    terminate,
    assay,
  ];
  const { records } = runActions(world, actions);
  const charged = records.map((record) => record.environment_outcome.receipt.charged.cost);
  expect(charged.slice(0, 2)).toEqual([0.03, 0.01]);
  expect(coordinatesOf(world.card, records)).toMatchObject({
    first_measurement_timing: 4 / 8,
    post_measure_operations_per_closed_lifecycle: 1,
    committed_operations_per_closed_lifecycle: 6,
    cost_per_closed_lifecycle: charged.reduce((a, b) => a + b),
  });
});
