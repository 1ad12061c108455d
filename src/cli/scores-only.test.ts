import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { documentOf } from '../study/testing.ts';
import { scratch } from './testing.ts';

const { folder, file, chemworld } = scratch();
const json = (args) => JSON.parse(chemworld(['run', ...args, '--json']).stdout);
const CAMPAIGN = 'reaction-optimization-standard';
const { reference } = documentOf(CAMPAIGN).protocols;
const skipping = reference.filter(({ operation }) => operation !== 'heat');
const ACTIONS = file('actions.json', ['junk', { operation: 'quench' }, ...reference, ...reference, ...skipping]);

const PLANT = documentOf('three-tanks').protocols.reference;
const PLANT_ACTIONS = file('plant.json', ['junk', PLANT.at(-1), ...PLANT]);
const UPGRADED = join(folder, 'upgraded.json');
beforeAll(() => void chemworld(['upgrade', CAMPAIGN, '--out', UPGRADED]));

test.each([
  [
    'actions, some of which fail, under a change of law',
    [CAMPAIGN, '--actions', ACTIONS, '--change', '1:thermal.UA_W_K=0.05', '--change', '7:thermal.UA_W_K=2'],
  ],
  [
    'the same in world 2, with a hidden change too',
    [UPGRADED, '--actions', ACTIONS, '--change', '1:thermal.UA_W_K=0.05', '--hidden-change', '0.5:thermal.UA_W_K=2'],
  ],
  ['a plant of several vessels', ['three-tanks', '--actions', PLANT_ACTIONS]],
  [
    'an agent that is misled, on two threads',
    [CAMPAIGN, '--agent', 'greedy', '--feedback', 'delayed:1', '--observation-seed', '9', '--jobs', '2'],
  ],
])('--scores-only gives the list of a full run: %s', (_, args) => {
  const full = json([...args, '--seeds', '0-2']);
  expect(new Set(full.map(({ best_score }) => best_score)).size).toBe(3);
  expect(json([...args, '--seeds', '0-2', '--scores-only'])).toEqual(full.map((one) => ({ ...one, chain: null })));
});

test('on one seed it gives the summary of a protocol of world 2, and no steps', () => {
  const args = [
    'ester-hydrolysis',
    '--protocol',
    Object.keys(documentOf('ester-hydrolysis').protocols)[0],
    '--seed',
    '3',
  ];
  const { steps, ...summary } = json(args);
  expect(summary.final_score).toBeGreaterThan(0);
  expect(json([...args, '--scores-only'])).toEqual({ ...summary, chain: null });
  expect(chemworld(['run', ...args, '--scores-only']).stdout).toContain(`${steps.length} actions committed. The best`);
});

test.each([[['--out', 'kept']], [['--curves', 'kept']], [['--state']]])('it is refused beside %j', (flags) => {
  expect(chemworld(['run', CAMPAIGN, '--protocol', 'reference', '--scores-only', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`--scores-only keeps no steps, and ${flags[0]} needs them`),
  });
  expect(existsSync(join(folder, 'kept'))).toBe(false);
});
