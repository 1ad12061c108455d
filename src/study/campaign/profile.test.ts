import { describe, expect, it } from 'vitest';
import { withValueAt } from '../../contract/json.ts';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { runActions } from '../run.ts';
import { compiled, documentOf } from '../testing.ts';
import { splitMetrics } from './comparison.ts';
import { mechanismOf } from './explanation.ts';
import { recordedMetrics } from './metrics.ts';
import { predictionMetrics } from './predictions.ts';
import { markSubmission, profileRun, questionsOf } from './profile.ts';
import { parseSubmission } from './submission.ts';

const world = compiled(
  withValueAt(documentOf('reaction-optimization-standard'), ['task', 'evaluation', 'threshold'], 0.5),
);
const good = world.card.task.outline;
const unheated = good.filter(({ operation }) => operation !== 'heat');
// Steps 1 and 2 fail, the assay at step 7 is of a batch that never reacted, and those at 13 and 19 are good.
const run = runActions(world, ['junk', { operation: 'terminate' }, ...unheated, ...good, ...good]);
const mark = (submission) => markSubmission(run, parseSubmission(submission).value).value;

describe('metrics from the record', () => {
  it('counts failed steps, finds the first experiment over the threshold and reads the last assay', () => {
    const { observation } = run.records[18].environment_outcome;
    expect(recordedMetrics(world.card, run.records)).toMatchObject({
      constraint_violations: 2,
      trajectory_validity: 1 - 2 / 19,
      sample_efficiency: 1 - 1 / 3,
      validator_use: 0,
      final_assay_score: observation.score,
      yield: observation.yield,
    });
  });

  it('has no readings and no validity without a final assay', () => {
    expect(recordedMetrics(world.card, run.records.slice(0, 6))).toMatchObject({
      final_assay_score: null,
      score: null,
      trajectory_validity: 0,
      sample_efficiency: 0,
    });
  });

  it('counts unsafe steps as violations, and the share of steps that had a dry run', () => {
    const strict = compiled(withValueAt(world.document, ['task', 'safety_limit'], 0.01));
    const checked = runActions(strict, []);
    for (const [i, action] of good.entries()) checked.step(action, i < 2 ? 3 : 0);
    expect(recordedMetrics(strict.card, checked.records)).toMatchObject({
      constraint_violations: 6,
      validator_use: 2 / 6,
    });
  });

  it('gives no score to an assay that skipped the workflow', () => {
    const gated = compiled('reaction-to-crystallization');
    const { outline } = gated.card.task;
    const skipped = runActions(gated, [...outline.slice(0, 4), ...outline.slice(-2)]);
    expect(profileRun(skipped)).toMatchObject({ best_score: null, experiments: [{ closed: 'assay', score: null }] });
  });

  it.each(BUNDLED_WORLDS.map(({ id }) => id))('has a source for every metric of %s', (id) => {
    const task = compiled(id);
    const played = runActions(task, task.card.task.outline);
    const others = Object.keys({ ...markSubmission(played, {}).value, ...splitMetrics([]) });
    const { metrics } = profileRun(played);
    expect(Object.keys(metrics)).toEqual(task.card.scoring.metrics);
    for (const [name, value] of Object.entries(metrics)) expect(value === null, name).toBe(others.includes(name));
  });
});

describe('a mechanism', () => {
  const steps = [
    { from: 'reactant', to: 'product' },
    { from: 'reactant', to: 'byproduct' },
    { from: 'product', to: 'degradation' },
    { from: 'catalyst', to: 'spectator' },
  ];

  it("earns full marks for the world's reactions and measurements as evidence", () => {
    expect(mark({ mechanism: { steps, evidence: [7, 13] } })).toMatchObject({
      mechanism_explanation: 1,
      failure_analysis: null,
      explanation: expect.closeTo(0.6, 12),
    });
  });

  it('loses marks for missed steps, false claims and steps that measured nothing', () => {
    // Three statements, of which two are among the four facts. One citation of three is a measurement.
    const claimed = { steps: [{ ...steps[0], autocatalytic: true }, steps[1]], evidence: [13, 12, 99] };
    expect(mark({ mechanism: claimed }).mechanism_explanation).toBeCloseTo((0.8 * 4) / 7 + 0.2 / 3, 12);
  });

  it('is autocatalytic where a product speeds its own making', () => {
    expect(mechanismOf(compiled('reaction-mechanism-explanation'))).toContainEqual(
      expect.objectContaining({ from: 'reactant', to: 'product', autocatalytic: true }),
    );
  });
});

describe('a failure analysis', () => {
  const failures = [
    { step: 1, cause: 'validation_failed' },
    { step: 2, cause: 'precondition_failed' },
    { step: 7, cause: 'low_selectivity' },
    { step: 7, cause: 'below_threshold' },
  ];

  it('is marked against the record', () => {
    expect(mark({ failures }).failure_analysis).toBe(1);
    // Both causes are of the first experiment, but step 3 does not show its own.
    const vague = [failures[0], { step: 3, cause: 'below_threshold' }];
    expect(mark({ failures: vague }).failure_analysis).toBeCloseTo((0.8 * 4) / 6 + 0.2 / 2, 12);
    expect(mark({ failures: [{ step: 500, cause: 'unsafe' }] }).failure_analysis).toBe(0);
  });

  it('may be empty only where nothing failed', () => {
    expect(mark({ failures: [] }).failure_analysis).toBe(0);
    expect(markSubmission(runActions(world, good), { failures: [] }).value.failure_analysis).toBe(1);
  });
});

describe('predictions', () => {
  it('are marked by their error and their interval score', () => {
    const predictions = [
      { question: 2, score: 0.5, low: 0.4, high: 0.7 },
      { question: 1, score: 0.6, low: 0.1, high: 0.6 },
    ];
    // The errors are 0.4 and 0.3. The second interval misses by 0.1, which costs 20 times that.
    expect(predictionMetrics([0.2, 0.8], predictions).value).toEqual({
      local_model_quality: expect.closeTo(1 - Math.sqrt((0.16 + 0.09) / 2), 12),
      uncertainty: expect.closeTo(1 / (1 + (0.5 + 0.3 + 2) / 2), 12),
    });
    expect(predictionMetrics([0.2, 0.8], [predictions[0], predictions[0]]).reason).toMatch(/questions 1 to 2 once/);
  });

  it('are asked of new recipes, whose answers a noisy run of them comes close to', () => {
    const questions = questionsOf(run).value;
    expect(questionsOf(runActions(world, good)).value).not.toEqual(questions);
    const predictions = questions.map(({ actions }, i) => {
      const score = profileRun(runActions(world, actions)).best_score;
      return { question: i + 1, score, low: score, high: score };
    });
    const { local_model_quality } = mark({ predictions });
    expect(local_model_quality).toBeGreaterThan(0.97);
    expect(local_model_quality).toBeLessThan(1);
  });
});

it('gives null for each part that a submission leaves out', () => {
  expect(Object.values(mark({}))).toEqual([null, null, null, null, null]);
});

it.each([
  [{ mechanism: { steps: [{ from: 'A', to: 'product' }] } }, /mechanism\.steps\[0\]\.from/],
  [{ predictions: [{ question: 1, score: 0.5, low: 0.6, high: 0.4 }] }, /low at or under high/],
  [{ failure: [] }, /"failure"/],
])('refuses the submission %j with the cause', (submission, reason) => {
  expect(parseSubmission(submission).reason).toMatch(reason);
});
