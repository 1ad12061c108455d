// How an episode goes from one action to the next. It builds no record or hash.
import type { Json } from '../contract/json.ts';
import { instantiate, type Scenario } from '../kernel/compiler/instance.ts';
import type { Seeds } from '../kernel/editions/edition.ts';
import type { Context, TracePoint } from '../kernel/model/context.ts';
import type { Vessel } from '../kernel/model/vessel.ts';
import type { Outcome } from '../kernel/runtime/settle.ts';
import { initialState, openExperiment, type RunState } from '../kernel/runtime/state.ts';
import { transactPlant } from '../kernel/runtime/transaction.ts';
import type { ChangingWorld } from './interventions.ts';

/** Where an episode stands between two actions. It is immutable, so any number of runs can go on from it. */
export interface Position {
  readonly scenario: Scenario;
  readonly state: RunState;
  /** The scenario of an experiment at whose start a law changes. */
  readonly changedAt?: (experiment: number) => Scenario | undefined;
}

export interface Transition {
  readonly outcome: Outcome;
  readonly next: Position;
}

/** A transition with all that the evaluator may look at. */
export interface Inspection extends Transition {
  readonly scenario: Scenario;
  readonly state: RunState;
  readonly before: Vessel;
  readonly candidate: Vessel | null;
  readonly after: Vessel;
  /** The curves of that vessel inside the step, also those of a candidate that was discarded. */
  readonly trace: readonly TracePoint[];
  /** Those of every vessel of its plant. */
  readonly plantTrace: readonly TracePoint[];
}

/** Check the world's interventions first, with `intervened`. */
export function startOf(changing: ChangingWorld, seed: number, seeds?: Partial<Seeds>): Position {
  const scenarioFor = (experiment: number): Scenario => {
    const world = changing.at(experiment);
    if (!world.ok) throw new Error(`An intervention was not checked. ${world.reason}`);
    return instantiate(world.value, seed, seeds);
  };
  const scenario = scenarioFor(0);
  return {
    scenario,
    state: initialState(scenario),
    changedAt: (experiment) => (changing.changesAt(experiment) ? scenarioFor(experiment) : undefined),
  };
}

/** Takes an action through all five gates. An experiment that it opens is under the laws that are then due. */
export function advance({ scenario, state, changedAt }: Position, action: Json, trace?: Context['trace']): Transition {
  const outcome = transactPlant(scenario, state, action, trace);
  const { next, closed } = outcome;
  const changed = closed && !next.ended ? changedAt?.(next.experiment.index) : undefined;
  const opened = changed ? { ...next, ...openExperiment(changed, next.experiment.index) } : next;
  return { outcome, next: { scenario: changed ?? scenario, state: opened, changedAt } };
}

/** `advance`, traced. */
export function inspected(position: Position, action: Json): Inspection {
  const { scenario, state } = position;
  const plantTrace: TracePoint[] = [];
  const { outcome, next } = advance(position, action, (point) => plantTrace.push(point));
  const trace = plantTrace.filter(({ vessel = state.vessel.name }) => vessel === state.vessel.name);
  const candidate = outcome.candidate?.vessel ?? null;
  return { scenario, state, before: state.vessel, candidate, after: outcome.vessel, outcome, next, trace, plantTrace };
}

/** Takes each action in turn, by `advance` or `inspected`. Those after the episode's end are left out. */
export function* walk<T extends Transition>(
  from: Position,
  actions: Iterable<Json>,
  take: (position: Position, action: Json) => T,
): Generator<T> {
  let position = from;
  for (const action of actions) {
    if (position.state.ended) return;
    const transition = take(position, action);
    yield transition;
    position = transition.next;
  }
}
