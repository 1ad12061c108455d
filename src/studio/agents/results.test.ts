import { expect, test } from 'vitest';
import { forkWorld } from '../../study/fork/change.ts';
import { unwrapped } from '../../study/fork/testing.ts';
import { compiled, documentOf } from '../../study/testing.ts';
import { agents } from '../../worker/agents.ts';
import { comparisonProvenance } from './provenance.ts';
import { runsTable } from './results.ts';
import { specsOf } from './setup.ts';

const document = documentOf('reaction-optimization-standard');
const law = { path: 'reaction.reactions.target.A', value: 1e6 };
const common = { worldText: JSON.stringify(document), variant: 'open', protocol: null, feedback: null, change: null };

function compared(seeds, choices) {
  const arms = choices.map(({ world, ...own }) => ({ agent: own.agent, world, seeds, spec: { ...common, ...own } }));
  const results = {
    world: 'mine',
    budget: 72,
    arms,
    metrics: {},
    circumstances: arms.map(({ spec }) => unwrapped(agents.circumstances(spec))),
    runs: arms.map((arm) => specsOf(arm).map((spec) => unwrapped(agents.evaluate(spec)))),
  };
  const { header, rows } = runsTable(results);
  return { ...comparisonProvenance(results), column: (name) => rows.map((row) => row[header.indexOf(name)]) };
}

test('a change that comes earlier for one agent is told on the screen and in its row', () => {
  const change = { ...law, probability: 1 };
  const { warnings, column } = compared(2, [
    { agent: 'random', change },
    { agent: 'random-search', change },
  ]);
  const [, moved, , drawn] = column('law_changed_at_experiment');
  expect(moved).toBeLessThan(drawn);
  expect(column('remark')[1]).toMatch(new RegExp(`at experiment ${moved}, .* experiment ${drawn}\\.$`));
  expect(column('remark').slice(2)).toEqual([null, null]);
  expect(warnings).toEqual([expect.stringMatching(/^The conditions differ.*\(random on \d of 2 seeds\)/)]);
});

test('a child’s rows carry the child’s identity', () => {
  const parent = compiled(document);
  const ids = [parent, unwrapped(forkWorld(parent, law))].map(({ worldId }) => worldId.slice(0, 12));
  const { conditions, column } = compared(1, [
    { agent: 'random', world: 'parent' },
    { agent: 'random', world: 'child', variant: law },
  ]);
  expect(column('world_id')).toEqual(ids);
  expect([conditions['World id'], conditions['Child world id']]).toEqual(ids);
  expect(column('law_old_value')[1]).not.toEqual(column('law_new_value')[1]);
});
