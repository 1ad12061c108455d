import type { Json } from '../contract/json.ts';
import type { Scenario } from '../kernel/compiler/instance.ts';
import type { Outcome } from '../kernel/runtime/settle.ts';
import { initialState } from '../kernel/runtime/state.ts';
import { advance, walk } from './episode.ts';

/** Takes actions through all five gates, and builds no record or hash. Those after the episode's end are left out. */
export function* outcomesOf(scenario: Scenario, actions: readonly Json[]): Generator<Outcome> {
  for (const { outcome } of walk({ scenario, state: initialState(scenario) }, actions, advance)) yield outcome;
}
