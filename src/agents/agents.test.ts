import { describe, expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../formats/bundled.ts';
import { pairedMargin } from '../study/campaign/comparison.ts';
import { profileRun } from '../study/campaign/profile.ts';
import { AgentRun, runAgent } from '../study/campaign/run-agent.ts';
import { replayRun } from '../study/replay.ts';
import { publicSide, RunSession } from '../study/session.ts';
import { compiled, documentOf, worldOf } from '../study/testing.ts';
import { AGENTS, findAgent } from './registry.ts';

const STANDARD = 'reaction-optimization-standard';
const standard = compiled(STANDARD);
const play = (world, name: string, options = {}) => runAgent(world, findAgent(name).value, options);
const outcomes = (run) => run.records.map((record) => record.environment_outcome);
const profiles = (world, name: string, seeds: number, options = {}) =>
  Array.from({ length: seeds }, (_, seed) => profileRun(play(world, name, { ...options, seed })));

/** Without the task's diagnostic rule, unless one is given: by it an agent may rightly discard every batch. */
function standardWith(task: object, sections: object = {}) {
  const document = documentOf(STANDARD);
  return compiled({ ...document, task: { ...document.task, evaluation: {}, ...task }, ...sections });
}

const TIGHT = {
  'a budget of four': () => compiled(worldOf(['reaction', 'thermal', 'observation'], { task: { budget: 4 } })),
  'little time and sample': () =>
    standardWith({ resources: { time_s: 4000, sample_volume_L: 0.001, instrument_uses: 1 } }),
  'little stock': () =>
    standardWith(
      {},
      { resource_card: { vessel_start_limit: 5, stock_limits: { solvent_L: 0.06, reagent_mol: 0.015 } } },
    ),
  'few attempts': () => standardWith({}, { resource_card: { operation_attempt_limit: 15 } }),
  'a process-time policy': () =>
    standardWith({
      resources: {
        time_s: 900,
        process_time_policy: {
          schema_version: 'chemworld-process-time-budget-policy-0.2',
          policy_id: 'short',
          pattern_id: 'reaction-thermal-observation',
          timed_stage_max_s: 780,
          implicit_stage_reserve_s: 120,
          required_stage_max_s: 900,
          repeat_allowance_s: 0,
          process_time_limit_s: 900,
          implicit_operation_allowance_s: { quench: 120 },
          operation_repeat_limits: { heat: 2, measure: 1 },
        },
      },
    }),
  'the least budget of a crystallization': () =>
    compiled(worldOf(['reaction', 'thermal', 'crystallization', 'observation'], { task: { budget: 10 } })),
};

const WORLDS = [
  ...BUNDLED_WORLDS.map(({ id }) => [id, () => compiled(id)]),
  ...Object.entries(TIGHT).map(([name, make]) => [`a world with ${name}`, make]),
];

it.each(WORLDS)('every agent closes its experiments on %s, and is never refused', (_, make) => {
  const world = make();
  for (const { name } of AGENTS) {
    const run = play(world, name, { seed: 1 });
    const refused = outcomes(run).filter(({ receipt }) => !receipt.passed.includes('preconditions'));
    expect(refused, name).toEqual([]);
    expect(outcomes(run).at(-1).closed, name).not.toBeNull();
    if (name !== 'random') expect(profileRun(run).best_score, name).not.toBeNull();
  }
});

describe.each(AGENTS)('$name', (agent) => {
  const whole = runAgent(standard, agent, { seed: 4 });

  it('repeats bit for bit when stepped, with a note for each decision, and replays', () => {
    const stepped = new AgentRun(standard, agent, { seed: 4 });
    expect(stepped.advance(1).advance(2).run.records).toHaveLength(3);
    stepped.advance(Infinity);
    expect(stepped.run.closing).toEqual(whole.closing);
    expect(stepped.notes.filter((note) => /^[A-Z].+\.$/.test(note))).toHaveLength(whole.records.length);
    expect(replayRun(whole).exact).toBe(true);
  });

  it('needs nothing but the four public calls', () => {
    const session = new RunSession(standard, { agent: agent.name });
    Array.from(agent.play(publicSide(session), { seed: 4 }));
    expect(session.run.closing).toEqual(whole.closing);
  });

  it('carries on when every result is withheld', () => {
    const run = runAgent(standard, agent, { seed: 4, feedback: { mode: 'dropped', probability: 1 } });
    expect(profileRun(run).experiments).toHaveLength(profileRun(whole).experiments.length);
  });
});

it('follows a script as it is written, faults and all', () => {
  const actions = ['junk', ...standard.protocols.reference];
  expect(play(standard, 'scripted', { actions }).records.map(({ action }) => action)).toEqual(actions);
});

it("discards the batches that the task's diagnostic rule advises against", () => {
  const evaluation = { diagnostic: { channel: 'yield', threshold: 0.5 } };
  const { coordinates } = profileRun(play(standardWith({ evaluation }, { resource_card: {} }), 'latin-hypercube'));
  expect(coordinates).toMatchObject({ threshold_eligible_fraction: 1, evidence_to_terminal_concordance: 1 });
  expect(coordinates.discard_fraction).toBeGreaterThan(0);
  expect(coordinates.discard_fraction).toBeLessThan(1);
});

it('names the agents when asked for one that there is not', () => {
  expect(findAgent('bayes').reason).toMatch(/"bayes".*bayesian/);
});

describe('over 20 seeds at an equal budget', { timeout: 60_000 }, () => {
  let learned: ReturnType<typeof profiles> | undefined;
  const bayesian = () => {
    learned ??= profiles(standard, 'bayesian', 20);
    return learned;
  };

  it.each(['random', 'random-search'])('Bayesian optimization beats %s', (rival) => {
    expect(pairedMargin(bayesian(), profiles(standard, rival, 20)).low).toBeGreaterThan(0);
  });

  it('Bayesian optimization owes that in part to what it is shown', () => {
    const misled = profiles(standard, 'bayesian', 20, { feedback: { mode: 'permuted' } });
    expect(pairedMargin(bayesian(), misled).low).toBeGreaterThan(0);
  });

  it('greedy search improves on the outline that it starts from', () => {
    expect(pairedMargin(profiles(standard, 'greedy', 20), profiles(standard, 'scripted', 20)).low).toBeGreaterThan(0);
  });

  it('the safe form breaks the safety limit less than half as often', () => {
    const world = compiled('reaction-safety-constrained');
    const [safe, plain] = ['safe-bayesian', 'bayesian'].map((name) =>
      profiles(world, name, 20).reduce((total, { metrics }) => total + metrics.constraint_violations, 0),
    );
    expect(safe).toBeLessThan(plain / 2);
  });
});
