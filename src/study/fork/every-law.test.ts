import { describe, expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { parseSource } from '../../formats/source.ts';
import { upgradeWorld } from '../../formats/upgrade.ts';
import { instantiate } from '../../kernel/compiler/instance.ts';
import { listLaws } from '../../kernel/compiler/laws.ts';
import { contextOf } from '../../kernel/model/context.ts';
import { outcomesOf } from '../lean.ts';
import { compiled, documentOf } from '../testing.ts';
import { changedLaws, forkWorld } from './change.ts';
import { valuesToTry } from './values-to-try.ts';

const INDICES = [0, 1, 2, 3];

/** One experiment's actions up to its end. */
function opening(actions) {
  const end = actions.findIndex(({ operation }) => operation === 'terminate');
  return actions.slice(0, end < 0 ? undefined : end).filter(({ operation }) => operation !== 'measure');
}

/** The action with each field of its card set by `valueFor`, where that gives a value. */
function withFields(card, action, valueFor) {
  const fields = Object.entries(card.operations.find(({ name }) => name === action.operation)?.fields ?? {});
  const values = fields.map(([name, field]) => [name, valueFor(field, name) ?? action[name]]);
  return { ...action, ...Object.fromEntries(values) };
}

/** The world's routes on every choice of materials and at harsher settings, and each operation after the outline. */
function routesOf({ card, protocols }) {
  const routes = [...Object.values(protocols), card.task.outline].map(opening);
  const [first, outline] = [routes[0], routes.at(-1)];
  const choosing = (route, solvent, others) =>
    route.map((action) =>
      withFields(
        card,
        action,
        ({ choices }, name) => choices?.[(name === 'solvent' ? solvent : others) % choices.length].label,
      ),
    );
  const pushed = (route, share) =>
    route.map((action) =>
      withFields(card, action, ({ type, min, max }, name) =>
        type === 'number' && !name.endsWith('volume_L') ? min + share * (max - min) : undefined,
      ),
    );
  const typical = ({ name }) =>
    withFields(card, { operation: name }, (field) => field.typical ?? field.choices?.[0].label);
  return [
    ...routes,
    ...[first, outline].flatMap((route) => INDICES.flatMap((i) => INDICES.map((j) => choosing(route, i, j)))),
    ...[0.4, 0.7, 0.95].flatMap((share) => INDICES.map((i) => choosing(pushed(outline, share), i, i))),
    ...card.operations.map((operation) => [...outline, typical(operation)]),
  ];
}

/** Each instrument after the route's last action, and before each one that takes time. */
function readingsOf(card, route) {
  const stops = [route.length, ...route.flatMap((action, i) => (action.duration_s ? [i] : [])).reverse()];
  const reading = ({ name, final }) => [
    ...(final ? [{ operation: 'terminate' }] : []),
    { operation: 'measure', instrument: name },
  ];
  const instruments = card.instruments.toSorted((a, b) => Number(b.final) - Number(a.final));
  return stops.flatMap((stop) => instruments.map((instrument) => [...route.slice(0, stop), ...reading(instrument)]));
}

/** What an agent is told of an action. */
function toAgent({ status, receipt, observation, candidate }) {
  return [status, receipt.stopped_by?.check, observation, status === 'committed' && candidate.measurement?.signal];
}

/** The readouts of the studio's panels, which an agent does not get. */
function onPanels({ vessel }, world) {
  const around = { world, vessel, experiment: 0 };
  return world.stages.map((stage) => stage.kind.display?.(contextOf(stage, around)).readouts);
}

/** Less than this may be the solver taking other steps. */
const LEAST_SEEN = 1e-6;

function looksAlike(a, b) {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= LEAST_SEEN * Math.max(1, Math.abs(a));
  if (!a || !b || typeof a !== 'object') return a === b;
  return a.length === b.length && Object.keys(a).every((key) => looksAlike(a[key], b[key]));
}

/** Runs protocols in a world. A step that two of them share is taken once. */
function benchOf(world) {
  const [scenario, known] = [instantiate(world, 0), new Map()];
  return { scenario, run: (actions) => [...outcomesOf(scenario, actions, known)] };
}

/** Whether a protocol shows a difference between the two. Steps that were found alike are not compared again. */
function comparing(parent, child, view) {
  const alike = new Set();
  return (probe) => {
    probe.outcomes ??= parent.run(probe.actions);
    return child.run(probe.actions).some((outcome, i) => {
      if (alike.has(outcome)) return false;
      alike.add(outcome);
      return !looksAlike(view(probe.outcomes[i], parent.scenario), view(outcome, child.scenario));
    });
  };
}

/** A limit or a threshold shows only if it is moved far, so the ends of a range come before the small changes. */
function valuesOf(world, law) {
  const [first, ...others] = valuesToTry(world, law);
  return law.type === 'number' ? [first, law.max, law.min, ...others] : [first, ...others];
}

/** Every value is tried on so many protocols, then all on more. */
const ROUNDS = [16, 150, Number.POSITIVE_INFINITY];

/** Tells whether some fork of a law of this world shows in a view. */
function judgeOf(world) {
  const { card } = world;
  const parent = benchOf(world);
  const labels = [
    ...Object.values(card.materials)
      .flat()
      .map(({ label }) => label),
    ...card.instruments.map(({ name }) => name),
  ];
  const byRoute = routesOf(world).map((route) => readingsOf(card, route));
  // The first reading of every route, then the second of each, and so on.
  let probes = byRoute
    .flatMap((protocols, route) =>
      protocols.map((actions, rank) => ({ actions, route, rank, text: JSON.stringify(actions) })),
    )
    .sort((a, b) => a.rank - b.rank);
  // A probe that told goes first, and the other readings at the end of its route follow.
  const promote = (told) => {
    const place = (probe) =>
      probe === told ? 0 : probe.route === told.route && probe.rank < card.instruments.length ? 1 : 2;
    probes = probes.toSorted((a, b) => place(a) - place(b));
  };
  return (law, view = toAgent) => {
    // Probes that use what the path names are likeliest to tell, and then those that told last.
    const named = labels.filter((label) => law.path.includes(label));
    const misfit = new Map(probes.map((probe) => [probe, named.filter((label) => !probe.text.includes(label)).length]));
    const likeliest = probes.toSorted((a, b) => misfit.get(a) - misfit.get(b));
    const forks = new Map();
    const forked = (value) => {
      const child = forkWorld(world, { path: law.path, value });
      return (
        child.ok && changedLaws(world, child.value).join() === law.path && comparing(parent, benchOf(child.value), view)
      );
    };
    const values = valuesOf(world, law);
    return ROUNDS.some((end, round) =>
      values.some((value) => {
        if (!forks.has(value)) forks.set(value, forked(value));
        const telling = forks.get(value) && likeliest.slice(ROUNDS[round - 1], end).find(forks.get(value));
        if (telling) promote(telling);
        return telling;
      }),
    );
  };
}

const pathsOf = (laws) => laws.map(({ path }) => path);
const matching = (world, pattern) => listLaws(world).filter(({ path }) => pattern.test(path));

function unseen(world, laws, view) {
  const shows = judgeOf(world);
  return pathsOf(laws.filter((law) => !shows(law, view)));
}

function upgraded(id) {
  return compiled(parseSource(upgradeWorld(JSON.stringify(documentOf(id))).value.text).value);
}

/** The double layer holds millicoulombs, which no instrument reads. */
const ON_PANEL = { 'electrochemical-conversion': /Cdl_F$/ };

/** These wait for another law: an acid that is strong enough to precipitate, or a catalyst that nobody can add. */
const AFTER_ANOTHER = {
  'electrochemical-conversion': [/medium\.cation_mol_L$/, { path: 'observation.acidity.Ox.pKa', value: 4 }],
  'partition-discovery': [/solutes\.catalyst\./, { path: 'vessel.initial_charge.catalyst.mol', value: 0.05 }],
};

/** In world 1 these only move heat from one account to another. They stay listed, since a stored fork may name one. */
const ONLY_BOOKED = {
  'flow-reaction-optimization': /wall_heat_capacity_J_K$/,
  'purity-yield-tradeoff': /dHvap_J_mol$/,
  'react-extract-crystallize': /dHvap_J_mol$/,
  'reaction-to-purification': /dHvap_J_mol$/,
  'tool-agent-planning': /dHvap_J_mol$/,
};

describe('every law that is listed can be forked, and changes what some run shows', { timeout: 180_000 }, () => {
  // The probes vary the paper's materials, and would take minutes over steps that may last a week.
  const onPapersShelf = BUNDLED_WORLDS.map(({ id }) => id).filter((id) => !documentOf(id).shelf);

  it.each([...onPapersShelf, 'vinegar-titration'])('to an agent in %s', (id) => {
    const world = compiled(id);
    const apart = [ON_PANEL[id], AFTER_ANOTHER[id]?.[0], ONLY_BOOKED[id]];
    const laws = listLaws(world).filter(({ path }) => !apart.some((pattern) => pattern?.test(path)));
    expect(laws).not.toEqual([]);
    expect(unseen(world, laws)).toEqual([]);
  });

  it.each(Object.entries(ON_PANEL))('on a panel in %s', (id, pattern) => {
    const world = compiled(id);
    expect(matching(world, pattern)).not.toEqual([]);
    expect(unseen(world, matching(world, pattern), onPanels)).toEqual([]);
  });

  it.each(Object.entries(AFTER_ANOTHER))('after another fork in %s', (id, [pattern, change]) => {
    const world = forkWorld(compiled(id), change).value;
    expect(matching(world, pattern)).not.toEqual([]);
    expect(unseen(world, matching(world, pattern))).toEqual([]);
  });

  it.each(Object.entries(ONLY_BOOKED))('once %s is upgraded, if it is still listed', (id, pattern) => {
    expect(matching(compiled(id), pattern)).not.toEqual([]);
    const world = upgraded(id);
    expect(unseen(world, matching(world, pattern))).toEqual([]);
  });
});

it('a law that changes only what nobody is shown is found', () => {
  const world = compiled('flow-reaction-optimization');
  const laws = matching(world, ONLY_BOOKED['flow-reaction-optimization']);
  expect(unseen(world, laws)).toEqual(['vessel.wall_heat_capacity_J_K']);
});

it('world 2 lists no law of heat in a bath, and none of a stirrer that no step runs', () => {
  const idle = /cp_J_molK$|water\.dHvap_J_mol$|undispersed_share$/;
  expect(pathsOf(matching(upgraded('partition-discovery'), idle))).toEqual([]);
  expect(pathsOf(matching(upgraded('reaction-to-purification'), idle))).toEqual(
    expect.arrayContaining([
      'substances.water.cp_J_molK',
      'substances.water.dHvap_J_mol',
      'separation.undispersed_share',
    ]),
  );
  expect(pathsOf(matching(upgraded('flow-reaction-optimization'), idle))).toContain('substances.water.cp_J_molK');
});
