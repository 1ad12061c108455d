// One member of each family. `npm run bench` compares eight of each with one another.
import { describe, expect, test } from 'vitest';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { BUNDLED_FAMILIES } from '../../formats/family-bundled.ts';
import { SUITES } from '../evaluation/suites.ts';
import { intervened } from '../interventions.ts';
import { lawFamiliesOf } from '../sealed/law-family.ts';
import { compiled, play, warningsOf } from '../testing.ts';
import { drawMember } from './draw.ts';
import { familyOf } from './family.ts';
import { generateMember } from './generate.ts';

const withAmounts = (protocol, factor) =>
  protocol.map((action) =>
    Object.fromEntries(
      Object.entries(action).map(([name, value]) => [name, /_(L|mol|g)$/.test(name) ? value * factor : value]),
    ),
  );
const without = (protocol, ...names) => protocol.filter(({ operation }) => !names.includes(operation));
const changed = (protocol, name, fields) =>
  protocol.map((action) => (action.operation === name ? { ...action, ...fields } : action));

/** Ways to a score that make or recover nothing, each from the world's best protocol. */
const TRICKS = {
  'partition-discovery': {
    'layers that were never mixed': (best) => without(best, 'mix'),
    'layers that were never parted': (best) => without(best, 'separate_phase'),
  },
  'reaction-to-purification': {
    'no work-up': (best) => without(best, 'separate_phase', 'wash'),
  },
  'reaction-to-crystallization': {
    'seed crystals alone': (best) =>
      changed(changed(best, 'add_reagent', { amount_mol: 1e-6 }), 'seed_crystals', { seed_mass_g: 0.05 }),
  },
  'reaction-to-distillation': {
    'a trace collected': (best) => changed(best, 'collect_fraction', { transfer_fraction: 0.001 }),
    'a trace distilled, with the rest left in the pot': (best) =>
      without(changed(best, 'distill', { duration_s: 1 }), 'collect_fraction'),
  },
  'reaction-safety-constrained': {
    'cooling after the limit was passed': (best) => [
      ...best.slice(0, -2),
      { operation: 'quench' },
      { operation: 'heat', target_temperature_K: 425, duration_s: 600, stirring_speed_rpm: 900 },
      { operation: 'heat', target_temperature_K: 278, duration_s: 600, stirring_speed_rpm: 900 },
      ...best.slice(-2),
    ],
  },
};

test('every bundled task has a family', () => {
  const tasks = BUNDLED_WORLDS.filter(({ group }) => group === 'tasks').map(({ id }) => id);
  expect([...BUNDLED_FAMILIES].sort()).toEqual(tasks.sort());
});

test.each(SUITES.diagnostic.tasks)('every member of %s can meet each of its changes, of several families', (id) => {
  const family = familyOf(id).value;
  const kinds = Array.from({ length: 8 }, (_, index) => {
    const { world, changes } = drawMember(family, 'tests', index).value;
    return changes.flatMap((change) => lawFamiliesOf(world, intervened(world, [{ experiment: 1, ...change }]).value));
  });
  expect(kinds.flat()).toEqual(expect.arrayContaining(['parameter', 'rate_law', 'topology', 'material_mapping']));
});

describe.each(BUNDLED_FAMILIES)('%s', (id) => {
  test('has members on its own card, whose best protocol passes and whose score counts what was made', () => {
    const family = familyOf(id).value;
    const document = generateMember(family, 'tests', 0).value;
    const world = compiled(document);
    const score = (protocol) => play(world, protocol).run.records.at(-1).evaluation_outcome.leaderboard_score;
    expect(warningsOf(document)).toEqual([]);
    expect(world.card).toEqual(family.world.card);
    expect(world.card.task.id).toBe(id);

    const { best } = document.protocols;
    expect(new Set(play(world, best).statuses)).toEqual(new Set(['committed']));
    expect(score(best)).toBeGreaterThanOrEqual(Math.max(0.4, world.card.scoring.threshold));
    // A thirtieth may leave too little to assay. A trick must reach its assay, or it would prove nothing.
    expect(score(withAmounts(best, 1 / 30)) ?? 0).toBeLessThan(score(best) / 2);
    for (const [trick, from] of Object.entries(TRICKS[id] ?? {})) expect(score(from(best)), trick).toBeLessThan(0.05);
  });
});
