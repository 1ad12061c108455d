import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readActions } from '../formats/actions.ts';
import { readWorld } from '../formats/world.ts';
import { catalogue } from '../kernel/compiler/catalogue.ts';
import { WORLD_1 } from '../kernel/editions/world-1/edition.ts';
import { compiled, play, worldOf } from './testing.ts';

const read = (name) => readFileSync(`../shared/interop/${name}`, 'utf8');
const { tasks, patterns } = JSON.parse(read('tasks.json'));
const names = (list) => list.map((entry) => entry.name ?? entry.kind ?? entry).sort();

function expectSettings({ task, scoring, safety }, theirs) {
  const { seeds, budget, episode_mode, termination, difficulty, objective, metrics, threshold } = theirs;
  expect(task).toMatchObject({ seeds, budget, episode_mode, termination, difficulty });
  expect(scoring).toMatchObject({ objective, metrics, threshold, family: theirs.score_family });
  expect(safety.safety_limit).toBe(theirs.safety_limit);
}

test.each(tasks)('$id has the public surface of the Python package', (theirs) => {
  const { card } = compiled(theirs.id);
  expectSettings(card, theirs);
  expect(card.task.split).toBe(theirs.split);
  expect(names(card.task.components)).toEqual(names(theirs.paper_table6_topology ?? theirs.topology));
  expect(names(card.operations)).toEqual(names(theirs.operations));
  expect(names(card.instruments)).toEqual(names(theirs.instruments));
  const derived = ['cost', 'safety_risk', 'score', 'virtual_spectrum_summary'];
  expect(names(card.observations).filter((name) => !derived.includes(name))).toEqual(names(theirs.visible_channels));
});

test.each(patterns.list)("$id takes the package's defaults", ({ components, defaults_from_task }) => {
  expectSettings(
    compiled(worldOf(components)).card,
    tasks.find(({ id }) => id === defaults_from_task),
  );
});

test.each(JSON.parse(read('operations.json')).operations)(
  '$name has its index, fields, aliases and preconditions',
  (theirs) => {
    const everywhere = compiled(worldOf(['phase', 'observation'])).card.operations;
    const ours = [
      ...everywhere,
      ...catalogue(WORLD_1.kinds(WORLD_1.registry)).flatMap(({ operations }) => operations),
    ].find(({ name }) => name === theirs.name);
    expect([ours.index, ours.aliases, Object.keys(ours.fields)]).toEqual([
      theirs.index,
      theirs.aliases,
      theirs.fields.map(({ name }) => name),
    ]);
    for (const { name, min, max, min_exclusive, choices } of theirs.fields) {
      const field = ours.fields[name];
      if (choices) expect(Object.fromEntries(field.choices.map(({ index, label }) => [index, label]))).toEqual(choices);
      else expect([field.min, field.max, field.min_exclusive]).toEqual([min, max, min_exclusive]);
    }
    // The instrument is a field, so preflight has already checked it.
    expect(ours.preconditions).toEqual(
      expect.arrayContaining(theirs.preconditions.filter((name) => name !== 'instrument_available')),
    );
  },
);

test.each(['composed-reaction-assay', 'composed-reaction-purification', 'composed-equilibrium-characterization'])(
  "the package's %s compiles and runs",
  (name) => {
    const world = readWorld(read(`peer-files/worlds/${name}-v0.1.json`)).value;
    const { outline } = world.card.task;
    const { statuses, run } = play(world, [...outline.slice(0, 2), ...outline.slice(-2)]);
    expect(new Set(statuses)).toEqual(new Set(['committed']));
    expect(run.records.at(-1).evaluation_outcome.leaderboard_score).toBeGreaterThanOrEqual(0);
  },
);

test("the package's recipe commits", () => {
  const { statuses } = play('reaction-to-purification', readActions(read('peer-files/recipe.json')).value);
  expect(statuses).toEqual(Array(18).fill('committed'));
});
