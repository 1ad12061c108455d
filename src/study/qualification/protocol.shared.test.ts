// Holds our statement of the frozen protocols against what the Python package does.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compiled } from '../testing.ts';
import { axesOf, coverageOf, generateCases } from './coverage.ts';
import { PATTERNS } from './patterns.ts';
import { midpointRecipe, RECIPE_SPACES } from './recipes.ts';
import { boundaryPoints, coordinatesOf, isAxis, tidy } from './space.ts';
import { AGENT_LIFECYCLE, USE_CASES } from './use-cases.ts';

const read = (name) =>
  JSON.parse(readFileSync(`../shared/interop/${name}.json`, 'utf8'), (_, v) => (typeof v === 'number' ? tidy(v) : v));
const peer = read('coverage-design');
const { use_cases, agent_lifecycle } = read('use-cases');
const sorted = (list) => list.map((entry) => JSON.stringify(entry)).sort();

describe('the use cases', () => {
  it.each(use_cases)('$id has the same seed, actions, statuses and limits', (theirs) => {
    const ours = USE_CASES.find(({ paper }) => paper === theirs.id);
    expect(ours).toMatchObject({ seed: theirs.seed, statuses: theirs.transaction_status });
    expect(ours.actions).toEqual(theirs.actions);
    if (theirs.world.task) return expect(ours.world.composition_id).toBe(theirs.world.task);
    const [a, b] = [ours.world, theirs.world.request].map((world) => compiled(world).card);
    expect(a.resources).toEqual(b.resources);
    expect(sorted(a.operations)).toEqual(sorted(b.operations));
    expect([a.task.budget, a.task.episode_mode, a.scoring]).toEqual([b.task.budget, b.task.episode_mode, b.scoring]);
  });

  it("has the agent's world, card and actions", () => {
    const { request, resource_card_limits: limits, actions } = agent_lifecycle;
    const [ours, theirs] = [AGENT_LIFECYCLE.world, request].map((world) => compiled(world).card);
    expect(AGENT_LIFECYCLE.actions).toEqual(actions);
    expect(ours.task.components).toEqual(theirs.task.components);
    expect({ ...ours.resources, card: null }).toEqual(theirs.resources);
    expect(ours.resources.card).toEqual({
      operation_attempt_limit: limits.operation_attempts,
      vessel_start_limit: limits.vessel_starts,
      final_assay_limit: limits.final_assays,
      nonfinal_instrument_use_limit: limits.nonfinal_instrument_uses,
      per_instrument_limits: limits.per_instrument,
      stock_limits: limits.stocks,
    });
  });
});

describe.each(Object.entries(RECIPE_SPACES))('the %s recipes', (name, workflow) => {
  const theirs = peer.reference_recipe_spaces[name] ?? peer.reference_recipe_spaces[`reaction_${name}`];
  const coordinates = coordinatesOf([workflow]);

  it('have the same midpoint, ranges and count', () => {
    expect(midpointRecipe(workflow)).toEqual(theirs.midpoint_actions);
    expect(sorted(coordinates.map((one) => (isAxis(one) ? [one.min, one.max] : one.levels.length)))).toEqual(
      sorted(theirs.coordinates.map((one) => one.range ?? one.categories ?? [-1, 1])),
    );
    expect(boundaryPoints(coordinates, {})).toHaveLength(theirs.recipes);
  });
});

describe.each(Object.values(PATTERNS))('the $name pattern', (design) => {
  const theirs = peer.patterns.find(({ seed }) => seed === design.seed);
  const cases = generateCases(design);

  it('has the same components, levels, rows and axes', () => {
    expect(design.base.components.map(({ kind }) => kind)).toEqual(
      theirs.base_request.components.map(({ kind }) => kind),
    );
    expect(design.factors.map(({ levels }) => levels)).toEqual(theirs.discrete_axes.map(({ levels }) => levels));
    expect(design.factors.map(({ sets }) => sets.map((path) => path.at(-1)))).toEqual(
      theirs.discrete_axes.map(({ sets }) => sets.map((path) => path.split('.').at(-1))),
    );
    const rows = cases.map(({ point }) => design.factors.map(({ id, levels }) => levels.indexOf(point[id])).join(''));
    expect(rows).toEqual(theirs.peer_rows);
    expect(axesOf(design).map(({ min, max }) => [min, max])).toEqual(
      theirs.continuous_axes.map(({ min, max }) => [min, max]),
    );
  });

  it.each(['min', 'max'])('has the same workflows with each axis at its %s', (end) => {
    const filled = JSON.stringify(theirs.workflows, (_, value) =>
      value.coverage_axis ? theirs.continuous_axes.find(({ id }) => id === value.coverage_axis)[end] : value,
    );
    expect(design.workflows.map((one) => one((axis) => axis[end]))).toEqual(
      JSON.parse(filled).map(({ actions }) => actions),
    );
  });

  it('derives the same resources and policy', () => {
    const { resources } = theirs.base_request.task;
    const names = { policy_id: expect.any(String), pattern_id: expect.any(String) };
    expect(cases[0].document.task.resources).toEqual({
      ...resources,
      process_time_policy: { ...resources.process_time_policy, ...names },
    });
  });

  it('covers the same counts', () => {
    const covered = Object.entries(coverageOf(design, cases)).map(([target, { covered }]) => [target, covered]);
    expect({ cases: cases.length, ...Object.fromEntries(covered) }).toEqual(theirs.counts);
  });
});
