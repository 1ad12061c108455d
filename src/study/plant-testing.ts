// Shorthand for tests of plants.
import type { Action } from '../contract/action.ts';
import type { JsonObject } from '../contract/json.ts';
import { realWorldOf } from './testing.ts';

export const RATE_CONSTANT_S = 0.004;
export const FEED_MOL_L = 0.1;

const LAWS = {
  substances: { A: { formula: 'C2H4', role: 'reactant' }, P: { formula: 'C2H4', role: 'product' } },
  reaction: { reactions: { main: { equation: 'A => P', A: RATE_CONSTANT_S, Ea_J_mol: 0, dH_J_mol: -4e4 } } },
};

/**
 * A plant in which A, which takes no volume, turns into P at first order. A vessel is a list of kinds or a whole entry,
 * and a line is written as `reactor > product`.
 */
export function plantWith(
  vessels: Readonly<Record<string, readonly string[] | object>>,
  lines: Readonly<Record<string, string>>,
  sections: { readonly laws?: object; readonly [section: string]: unknown } = {},
): JsonObject {
  const { components: _, ...world } = realWorldOf([], {
    shelf: { water: {}, feed: { solvent: 'water', solutes: { A: FEED_MOL_L } } },
    task: { budget: 200 },
    vessels: Object.fromEntries(
      Object.entries(vessels).map(([name, entry]) => [
        name,
        Array.isArray(entry) ? { components: entry.map((kind) => ({ kind })) } : entry,
      ]),
    ),
    lines: Object.fromEntries(
      Object.entries(lines).map(([name, ends]) => [name, { from: ends.split(' > ')[0], to: ends.split(' > ')[1] }]),
    ),
    ...sections,
    laws: { ...LAWS, ...sections.laws },
  });
  return world;
}

export function pour(vessel: string, bottle: string, volume_L: number): Action {
  return { operation: 'pour', vessel, bottle, volume_L };
}

export function pump(line: string, flow_rate_mL_min: number): Action {
  return { operation: 'set_pump', line, flow_rate_mL_min };
}

export function move(line: string, fraction = 1): Action {
  return { operation: 'move', line, fraction };
}

export function wait(duration_s: number): Action {
  return { operation: 'wait', duration_s };
}

/** Tanks of 20 mL in series, from `tank0` into `product`, and the actions that fill them and start every pump. */
export function cascade(tanks: number, flow_mL_min: number): { world: JsonObject; start: Action[] } {
  const names = Array.from({ length: tanks }, (_, i) => `tank${i}`);
  const route = ['shelf.feed', ...names, 'product'];
  const lines = Object.fromEntries(route.slice(1).map((to, i) => [`to_${to}`, `${route[i]} > ${to}`]));
  const product = { capacity_L: 10, components: [{ kind: 'reaction' }, { kind: 'observation' }] };
  return {
    world: plantWith({ ...Object.fromEntries(names.map((name) => [name, {}])), product }, lines),
    start: [
      ...names.map((name) => pour(name, 'water', 0.02)),
      ...Object.keys(lines).map((line) => pump(line, flow_mL_min)),
    ],
  };
}
