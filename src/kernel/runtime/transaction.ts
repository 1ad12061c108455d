import type { Json } from '../../contract/json.ts';
import type { Validation } from '../../contract/reply.ts';
import type { Scenario } from '../compiler/instance.ts';
import type { Context } from '../model/context.ts';
import { checkPreconditions, executeCandidate, preflight, validateCandidate } from './gates.ts';
import { commit, type Outcome, rollBack } from './settle.ts';
import type { RunState } from './state.ts';

/**
 * One action as a transaction over the whole plant, after the paper's §3.3. It is pure: `state` is never changed.
 * `trace` sees the points of every vessel.
 */
export function transactPlant(scenario: Scenario, state: RunState, action: Json, trace?: Context['trace']): Outcome {
  const admitted = preflight(scenario, state, action, trace);
  if ('stop' in admitted) return rollBack(scenario, state, admitted);

  const unmet = checkPreconditions(admitted);
  if (unmet) return rollBack(scenario, state, unmet);

  const candidate = executeCandidate(scenario, admitted);
  if ('stop' in candidate) return rollBack(scenario, state, candidate);

  const violation = validateCandidate(scenario, admitted, candidate);
  if (violation) return rollBack(scenario, state, violation);

  return commit(scenario, state, admitted, candidate);
}

/** The same, with a trace of only the vessel that the state is seen from. */
export function transact(scenario: Scenario, state: RunState, action: Json, trace?: Context['trace']): Outcome {
  const { name } = state.vessel;
  return transactPlant(scenario, state, action, trace && ((point) => (point.vessel ?? name) === name && trace(point)));
}

/** The first two gates alone. They cost nothing, and run no model that could tell on a hidden law. */
export function dryRun(scenario: Scenario, state: RunState, action: Json): Validation {
  const admitted = preflight(scenario, state, action);
  const stopped = 'stop' in admitted ? admitted : checkPreconditions(admitted);
  return {
    valid: !stopped,
    transaction_status: stopped?.status ?? 'committed',
    stopped_by: stopped?.stop ?? null,
    failed_preconditions: stopped?.failedPreconditions ?? [],
  };
}
