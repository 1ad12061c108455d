// What no chemist would run, though it commits. The widest gaps lie at the edge of a runaway, so a search would go there.
import { fieldsGiven } from '../../contract/given.ts';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Scenario } from '../../kernel/compiler/instance.ts';
import { vesselsOf } from '../../kernel/model/plant.ts';
import { AMBIENT_K } from '../../kernel/model/vessel.ts';
import type { Outcome } from '../../kernel/runtime/settle.ts';
import { initialState, type RunState } from '../../kernel/runtime/state.ts';
import { transact } from '../../kernel/runtime/transaction.ts';
import { typicalAction } from './routes.ts';

/** A batch that gets this much hotter than anything that was asked for has run away. */
const RUNAWAY_K = 30;
/** How long a batch is watched after its last reading. */
const AFTERMATH_S = 1800;

/** The hottest of the room and of every set point, once this action has been given. */
export function hottestSet(action: Json, before_K = AMBIENT_K): number {
  const set_K = Object.entries(fieldsGiven(action)).flatMap(([name, value]) =>
    name.endsWith('temperature_K') && typeof value === 'number' ? value : [],
  );
  return Math.max(before_K, ...set_K);
}

/** Also of a candidate that was rolled back. */
function peakOf({ vessel, candidate }: Outcome): number {
  const peaks_K = vesselsOf(candidate?.vessel ?? vessel).flatMap(({ peak_K, temperature_K }) => [
    peak_K,
    temperature_K,
  ]);
  return Math.max(candidate?.peak_K ?? 0, ...peaks_K);
}

/** What is unsafe about a step, if anything is. */
export function dangerIn({ safety }: TaskCard, outcome: Outcome, set_K: number): string | undefined {
  if ((outcome.next.experiment.peakHazard ?? 0) > safety.safety_limit) return 'passes the safety limit';
  const peak_K = peakOf(outcome);
  return peak_K > set_K + RUNAWAY_K ? `runs away to ${Math.round(peak_K)} K` : undefined;
}

/** Whether a batch that is left as it is runs away. That takes nothing from the task's budget. */
export function runsAwayLater(scenario: Scenario, state: RunState, set_K: number): boolean {
  const wait = scenario.card.operations.find(({ name }) => name === 'wait');
  const warms = [...scenario.plant.vessels.values()].some(({ stages }) =>
    stages.some(({ kind }) => kind.output === 'heat'),
  );
  if (!wait || !warms) return false;
  const { vessel, experiment } = state;
  const left = { ...initialState(scenario), vessel, experiment };
  return peakOf(transact(scenario, left, { ...typicalAction(wait), duration_s: AFTERMATH_S })) > set_K + RUNAWAY_K;
}
