import { describe, expect, it } from 'vitest';
import { BUNDLED_WORLDS } from '../../formats/bundled.ts';
import { instantiate } from '../../kernel/compiler/instance.ts';
import { listLaws } from '../../kernel/compiler/laws.ts';
import { initialState } from '../../kernel/runtime/state.ts';
import { transact } from '../../kernel/runtime/transaction.ts';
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
function probesOf({ card, protocols }) {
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

/** The outcome of each action, and of each instrument after the last one and before each step that takes time. */
function* outcomesOf(scenario, actions) {
  let state = initialState(scenario);
  const states = [];
  const told = ({ status, vessel, observation, candidate }) =>
    JSON.stringify([status, vessel, observation, candidate?.measurement?.signal]);
  for (const action of actions) {
    if (action.duration_s) states.unshift(state);
    const outcome = transact(scenario, state, action);
    yield told(outcome);
    state = outcome.next;
  }
  for (const from of [state, ...states]) {
    for (const { name, final } of scenario.card.instruments) {
      const ready = final ? transact(scenario, from, { operation: 'terminate' }).next : from;
      yield told(transact(scenario, ready, { operation: 'measure', instrument: name }));
    }
  }
}

function inertLaws(world) {
  const parent = instantiate(world, 0);
  const probes = probesOf(world).map((actions) => ({ actions, text: JSON.stringify(actions) }));
  const tells = (probe, child) => {
    probe.outcomes ??= [...outcomesOf(parent, probe.actions)];
    let index = 0;
    for (const outcome of outcomesOf(child, probe.actions)) if (outcome !== probe.outcomes[index++]) return true;
    return false;
  };
  const acts = (path, value) => {
    const child = forkWorld(world, { path, value });
    if (!child.ok || changedLaws(world, child.value).join() !== path) return false;
    const scenario = instantiate(child.value, 0);
    // Probes that use the materials which the path names are likeliest to tell, and then those that told last.
    const fit = ({ text }) => materials.filter((label) => path.includes(label) && text.includes(label)).length;
    const telling = probes.toSorted((a, b) => fit(b) - fit(a)).find((probe) => tells(probe, scenario));
    if (telling) probes.unshift(...probes.splice(probes.indexOf(telling), 1));
    return telling !== undefined;
  };
  const materials = Object.values(world.card.materials).flatMap((list) => list.map(({ label }) => label));
  const valuesOf = (law) => [...valuesToTry(world, law), ...(law.type === 'number' ? [law.min, law.max] : [])];
  return listLaws(world).filter((law) => !valuesOf(law).some((value) => acts(law.path, value)));
}

describe('every law that is listed can be forked and changes some run', () => {
  // The probes vary the paper's materials, and would take minutes over steps that may last a week.
  const onPapersShelf = BUNDLED_WORLDS.map(({ id }) => id).filter((id) => !documentOf(id).shelf);
  it.each([...onPapersShelf, 'vinegar-titration'])('in %s', { timeout: 180_000 }, (id) => {
    expect(inertLaws(compiled(id)).map(({ path }) => path)).toEqual([]);
  });
});
