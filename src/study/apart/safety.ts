// What no chemist would run, though it commits. The widest gaps lie at the edge of a runaway, so a search would go there.
import { fieldsGiven } from '../../contract/given.ts';
import type { Json } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Scenario } from '../../kernel/compiler/instance.ts';
import type { Effect } from '../../kernel/model/operation.ts';
import { vesselsOf } from '../../kernel/model/plant.ts';
import { AMBIENT_K } from '../../kernel/model/vessel.ts';
import { checkPreconditions, contextFor, executeCandidate } from '../../kernel/runtime/gates.ts';
import { readAction } from '../../kernel/runtime/read-action.ts';
import { claimOf } from '../../kernel/runtime/resources.ts';
import type { Outcome } from '../../kernel/runtime/settle.ts';
import type { RunState } from '../../kernel/runtime/state.ts';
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

function peakOf({ vessel, peak_K = 0 }: Pick<Effect, 'vessel' | 'peak_K'>): number {
  return Math.max(peak_K, ...vesselsOf(vessel).flatMap((one) => [one.peak_K, one.temperature_K]));
}

/** What is unsafe about a step, if anything is. */
export function dangerIn({ safety }: TaskCard, outcome: Outcome, set_K: number): string | undefined {
  if ((outcome.next.experiment.peakHazard ?? 0) > safety.safety_limit) return 'passes the safety limit';
  const peak_K = peakOf(outcome.candidate ?? outcome);
  return peak_K > set_K + RUNAWAY_K ? `runs away to ${Math.round(peak_K)} K` : undefined;
}

/** Whether a batch that is left as it is runs away. It skips preflight, so that no limit of the task cuts the watch short. */
export function runsAwayLater(scenario: Scenario, state: RunState, set_K: number): boolean {
  const wait = scenario.card.operations.find(({ name }) => name === 'wait');
  const warms = [...scenario.plant.vessels.values()].some(({ stages }) =>
    stages.some(({ kind }) => kind.output === 'heat'),
  );
  if (!wait || !warms) return false;
  const typical = readAction(scenario.operations, typicalAction(wait));
  if ('code' in typical) return false;
  const call = { ...typical, args: { ...typical.args, duration_s: AFTERMATH_S } };
  const context = contextFor(scenario, state, call);
  const admitted = { ...call, context, demand: claimOf(call, context) };
  const left = checkPreconditions(admitted) ?? executeCandidate(scenario, admitted);
  return !('stop' in left) && peakOf(left) > set_K + RUNAWAY_K;
}
