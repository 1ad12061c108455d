// The orders of operations that a search starts from. A route has no readings: where to read is the search's to find.
import type { Action, OperationCard } from '../../contract/action.ts';
import type { Json } from '../../contract/json.ts';
import type { Scenario } from '../../kernel/compiler/instance.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { canonicalJson } from '../../kernel/numerics/hash.ts';
import { callOf } from '../call.ts';

export type Route = readonly Action[];

/** A longer protocol is searched in its first steps. */
const MOST_STEPS = 40;

const READING_OR_CLOSING = ['measure', 'terminate', 'discard_batch'];

/** With no alias, index or payload, so that its fields can be searched. */
function spelledOut(scenario: Scenario, action: Json): Action[] {
  const call = callOf(scenario, action);
  if (!call) return [];
  const { operation, fields, vessel } = call;
  const place = scenario.plant.vessels.size > 1 && vessel !== null && { vessel };
  return [{ operation, ...place, ...Object.fromEntries(fields) }];
}

export function withoutReadings(actions: readonly Action[]): Route {
  return actions.filter(({ operation }) => !READING_OR_CLOSING.includes(operation));
}

/** That of the experiment which holds this step, counted from 1. */
export function routeOf(scenario: Scenario, actions: readonly Json[], step = 1): Route {
  const finals = scenario.card.instruments.filter(({ final }) => final).map(({ name }) => name);
  let route: Action[] = [];
  for (const [i, given] of actions.entries()) {
    for (const action of spelledOut(scenario, given)) {
      if (!READING_OR_CLOSING.includes(action.operation)) route.push(action);
      if (action.operation !== 'discard_batch' && !finals.includes(String(action.instrument))) continue;
      if (i + 1 >= step) return route.slice(0, MOST_STEPS);
      route = [];
    }
  }
  return route.slice(0, MOST_STEPS);
}

export function typicalAction({ name, fields }: OperationCard): Action {
  const values = Object.entries(fields).flatMap(([key, field]) =>
    field.type === 'text' ? [] : [[key, field.type === 'number' ? field.typical : field.choices[0].label]],
  );
  return { operation: name, ...Object.fromEntries(values) };
}

/** The world's own protocols, and the outline followed by each operation that it leaves out and then by a wait. */
export function furtherRoutes({ card, protocols }: CompiledWorld, scenario: Scenario): Route[] {
  const outline = routeOf(scenario, card.task.outline);
  const used = [...READING_OR_CLOSING, 'wait', ...outline.map(({ operation }) => operation)];
  const unused = card.operations.filter(({ name }) => !used.includes(name));
  const waits = card.operations.filter(({ name }) => name === 'wait');
  return [
    [...outline, ...[...unused, ...waits].map(typicalAction)],
    ...Object.values(protocols)
      .slice(0, 3)
      .map((actions) => routeOf(scenario, actions)),
  ];
}

export function distinct(routes: readonly Route[], known: readonly Route[] = []): Route[] {
  const seen = new Set(known.map(canonicalJson));
  return routes.filter((route) => seen.size < seen.add(canonicalJson(route)).size);
}
