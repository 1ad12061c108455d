import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replayRun } from '../study/replay.ts';
import { agreementInWords, importPeer } from '../study/replay-peer.ts';
import { documentOf } from '../study/testing.ts';
import { peerTrajectoryFrom } from './peer-trajectory.ts';
import { splitLines } from './trajectory-lines.ts';

const SOLVENT = { operation: 'add_solvent', solvent: 1, volume_L: 0.02 };
const BATCH = [
  SOLVENT,
  { operation: 'add_reagent', amount_mol: 0.005 },
  { operation: 'terminate' },
  { operation: 'measure', instrument: 'final_assay' },
];

const fileOf = (settings, actions = BATCH) =>
  actions
    .map((action, i) => ({
      schema_version: 'chemworld-trajectory-0.2',
      task_id: 'reaction-to-assay',
      seed: 2,
      step: i + 1,
      action,
      transaction_status: 'committed',
      environment_outcome: { observation: { yield: 0.9, purity: null } },
      ...settings,
    }))
    .map((record) => JSON.stringify(record))
    .join('\n');
const read = (text) => peerTrajectoryFrom(splitLines(text).value);
const imported = (...args) => importPeer(read(fileOf(...args)).value).value;
const cardOf = (settings) => imported(settings).run.world.card;

describe('the world of a run', () => {
  const composition_request = {
    schema_version: 'chemworld-world-composition-0.1',
    composition_id: 'mine',
    components: [{ kind: 'reaction' }, { kind: 'thermal' }, { kind: 'observation' }],
    task: { budget: 8, resources: { operation_budget: 8 } },
  };

  test.each([
    [{ task_id: 'low-budget-characterization' }, 'low-budget-characterization'],
    [{ composition_request }, 'mine'],
    [{ task_id: 'ChemWorld' }, 'reaction-to-assay'],
    [
      { schema_version: 'chemworld-trajectory-0.1', task_id: 'a run id', benchmark_task_id: 'tool-agent-planning' },
      'tool-agent-planning',
    ],
  ])('%j', (settings, id) => {
    expect(cardOf(settings).task.id).toBe(id);
  });

  test('is the reference task itself when nothing is overridden', () => {
    const peer = read(fileOf({ budget: 18, episode_mode: 'single_experiment', observation_seed: 2 })).value;
    expect(peer).toMatchObject({ seed: 2, notes: [] });
    expect(peer.world).toEqual(documentOf('reaction-to-assay'));
  });

  test('takes the overrides, and says so', () => {
    const settings = {
      budget: 40,
      episode_mode: 'campaign',
      objective: 'safe',
      safety_limit: 0.4,
      world_split: 'public-test',
    };
    expect(cardOf(settings)).toMatchObject({
      task: { budget: 40, episode_mode: 'campaign', termination: 'budget', split: 'public-test' },
      scoring: { objective: 'safe' },
      safety: { safety_limit: 0.4 },
    });
    expect(read(fileOf(settings)).value.notes).toContain('The run set budget to 40, in place of 18.');
    expect(imported(settings, [...BATCH, ...BATCH]).differences).toEqual([]);
    expect(cardOf({ composition_request, budget: 30 }).task.budget).toBe(30);
  });

  test('enforces the resource card', () => {
    const campaign_resource_card = { card_id: 'card', card_sha256: '0', stock_limits: { solvent_L: 0.03 } };
    expect(imported({ composition_request, campaign_resource_card }, [SOLVENT, SOLVENT]).differences).toEqual([
      { step: 2, field: 'transaction_status', peer: 'committed', ours: 'campaign_resource_rejected' },
    ]);
  });

  test.each([
    [{ observation_seed: 7 }, /observation seed/],
    [{ world_family_intervention_hash: 'abc' }, /forked world/],
    [{ electrochemical_workflow_mode: 'autonomous_open_v1' }, /workflow mode/],
  ])('says what it cannot carry over: %j', (settings, note) => {
    expect(read(fileOf(settings)).value.notes).toEqual([expect.stringMatching(note)]);
  });
});

test('readings are kept as the peer’s and are no difference, and the imported run replays', () => {
  const peer = read(fileOf({})).value;
  const { run, differences } = importPeer(peer).value;
  expect(peer.steps[3].observation).toEqual({ yield: 0.9 });
  expect(run.records[3].environment_outcome.observation.yield).toBeLessThan(0.5);
  expect(differences).toEqual([]);
  expect(replayRun(run).exact).toBe(true);
});

test('the older duplicates of the results are read', () => {
  const older = { environment_outcome: undefined, observation: { yield: 0.3 }, reward: 0.1, leaderboard_score: 0.2 };
  expect(read(fileOf(older)).value.steps[0]).toMatchObject({
    observation: { yield: 0.3 },
    reward: 0.1,
    leaderboard_score: 0.2,
  });
});

test('a step after our episode has ended is a difference', () => {
  const peer = read(fileOf({}, [...BATCH, SOLVENT])).value;
  expect(agreementInWords(peer, importPeer(peer).value)).toMatch(
    /1 of 5 steps differ.*step 5, the episode has already ended/,
  );
});

test('Python’s bare NaN is read, and rejected as an amount', () => {
  const text = fileOf({ transaction_status: 'validation_failed', note: 'a "NaN"' }, [SOLVENT]).replace('0.02', 'NaN');
  expect(read(text).value.steps[0].action.volume_L).toBe('NaN');
  expect(importPeer(read(text).value).value.differences).toEqual([]);
});

test('a file that is cut off opens with its whole steps', () => {
  expect(read(fileOf({}).slice(0, -30)).value).toMatchObject({
    steps: { length: 3 },
    notes: [expect.stringMatching(/cut off in line 4/)],
  });
});

test.each([
  [fileOf({ task_id: 'unheard-of' }), /"unheard-of", is not one of the reference tasks/],
  [fileOf({ schema_version: 'chemworld-trajectory-0.3' }), /newer format version/],
  [fileOf({ seed: 1.5 }), /seed/],
  [fileOf({ action: undefined }), /Line 1 has no action/],
  [`${fileOf({})}\n${fileOf({})}`, /Line 5 should be step 5/],
  [JSON.stringify(documentOf('reaction-to-assay')), /This is a world/],
])('unusable input %# is refused with the cause', (text, reason) => {
  expect(read(text).reason).toMatch(reason);
});

test('any value in any field gives a refusal or a run that replays', () => {
  const fields = [
    'task_id',
    'composition_request',
    'budget',
    'seed',
    'episode_mode',
    'objective',
    'campaign_resource_card',
    'action',
    'agent_metadata',
    'environment_outcome',
    '__proto__',
  ];
  const property = fc.property(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 }), (field, value) => {
    const peer = read(fileOf({ [field]: value }));
    const result = peer.ok ? importPeer(peer.value) : peer;
    expect(result.ok ? replayRun(result.value.run).exact : result.reason.length > 0).toBe(true);
  });
  fc.assert(property, { seed: 9, numRuns: 100 });
}, 30_000);
