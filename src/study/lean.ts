import type { Json } from '../contract/json.ts';
import type { Scenario } from '../kernel/compiler/instance.ts';
import type { Outcome } from '../kernel/runtime/settle.ts';
import { initialState } from '../kernel/runtime/state.ts';
import { transact } from '../kernel/runtime/transaction.ts';

/** Takes actions through all five gates, and builds no record or hash. Those after the episode's end are left out. */
export function* outcomesOf(scenario: Scenario, actions: readonly Json[]): Generator<Outcome> {
  let state = initialState(scenario);
  for (const action of actions) {
    if (state.ended) return;
    const outcome = transact(scenario, state, action);
    yield outcome;
    state = outcome.next;
  }
}
