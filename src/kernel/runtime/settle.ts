// The last gate: installs a candidate, or charges for the attempt and keeps the old state.

import {
  GATES,
  type Ledger,
  type Observation,
  type Receipt,
  type RollbackReason,
  type TransactionStatus,
} from '../../contract/reply.ts';
import type { Scenario } from '../compiler/instance.ts';
import type { Effect } from '../model/operation.ts';
import { withEach } from '../model/plant.ts';
import { asHalted } from '../model/time.ts';
import { type Vessel, vesselWith } from '../model/vessel.ts';
import type { Admitted, Stopped } from './gates.ts';
import { blankObservation, observe, valuesOf } from './observe.ts';
import { cardIsSpent, isFinal, withPumps } from './resources.ts';
import { openExperiment, type RunState, risks, type Workflows } from './state.ts';

export interface Outcome {
  readonly status: TransactionStatus;
  readonly rollbackReason: RollbackReason | null;
  readonly receipt: Receipt;
  /** The evaluator's account of a violation. */
  readonly detail: string | null;
  /** What the model proposed, if the action got that far. */
  readonly candidate: Effect | null;
  /** The vessel as this action left it, before a campaign exchanges it for a fresh one. */
  readonly vessel: Vessel;
  readonly observation: Observation;
  readonly reward: number;
  readonly closed: 'assay' | 'discard' | null;
  /** For a final assay: whether it followed the task's workflow. */
  readonly eligible: boolean | null;
  readonly terminated: boolean;
  readonly truncated: boolean;
  readonly next: RunState;
}

function rollbackReasonOf({ status, stop }: Stopped): RollbackReason {
  if (status !== 'rolled_back') return status;
  return stop.gate === 'preconditions' ? 'precondition_failed' : 'constitution_failed';
}

export function rollBack({ card }: Scenario, state: RunState, stopped: Stopped): Outcome {
  const { cost, risk } = card.failures[stopped.status === 'rolled_back' ? 'rolled_back' : 'rejected'];
  const { experiment, ledger, vessel } = state;
  const truncated = ledger.attempts + 1 >= card.task.budget;
  return {
    status: stopped.status,
    rollbackReason: rollbackReasonOf(stopped),
    receipt: {
      passed: GATES.slice(0, GATES.indexOf(stopped.stop.gate)),
      stopped_by: stopped.stop,
      failed_preconditions: stopped.failedPreconditions ?? [],
      charged: { cost, risk, time_s: 0, sample_L: 0 },
    },
    detail: stopped.detail ?? null,
    candidate: stopped.candidate ? { ...stopped.candidate, vessel: asHalted(stopped.candidate.vessel) } : null,
    vessel,
    observation: blankObservation(card),
    reward: 0,
    closed: null,
    eligible: null,
    terminated: false,
    truncated,
    next: {
      ...state,
      experiment: { ...experiment, cost: experiment.cost + cost, risk: Math.min(1, experiment.risk + risk) },
      ledger: { ...ledger, attempts: ledger.attempts + 1, cost: ledger.cost + cost, risk: ledger.risk + risk },
      ended: truncated,
    },
  };
}

type Tally = Readonly<Record<string, number>>;

function tallied(tally: Tally, additions: readonly (readonly [string, number])[]): Tally {
  if (additions.length === 0) return tally;
  const totals: Record<string, number> = {};
  for (const [name, amount] of additions) totals[name] = (totals[name] ?? tally[name] ?? 0) + amount;
  return Object.assign({}, tally, totals);
}

/** Strikes the new facts from the first open group of each workflow. */
function advanced(pending: Workflows, facts: readonly string[]): Workflows {
  if (!pending.some(([open]) => open.length === 0 || open.some((fact) => facts.includes(fact)))) return pending;
  return pending
    .map(([open, ...later]) => {
      const left = open.filter((fact) => !facts.includes(fact));
      return left.length > 0 ? [left, ...later] : later;
    })
    .filter((groups) => groups.length > 0);
}

function debited(
  { card }: Scenario,
  state: RunState,
  { demand, context }: Admitted,
  charged: Receipt['charged'],
): Ledger {
  const { ledger } = state;
  const final = isFinal(card, demand);
  return {
    attempts: ledger.attempts + 1,
    vessel_starts: ledger.vessel_starts + (state.experiment.started ? 0 : 1),
    final_assays: ledger.final_assays + (final ? 1 : 0),
    time_s: ledger.time_s + charged.time_s,
    sample_L: ledger.sample_L + charged.sample_L,
    cost: ledger.cost + charged.cost,
    risk: ledger.risk + charged.risk,
    instrument_uses: tallied(ledger.instrument_uses, demand.instrument && !final ? [[demand.instrument, 1]] : []),
    stocks: tallied(ledger.stocks, withPumps(demand, context, charged.time_s).stocks),
  };
}

/** An operation that has a scope beyond one vessel has been done in all of them. */
function installed(
  { bound: { operation }, args, context }: Admitted,
  effect: Effect,
  facts: readonly string[],
): Vessel {
  const chosen = operation.locks && Object.fromEntries(operation.locks.map((name) => [name, Number(args[name])]));
  const done = facts.map((fact) => [fact, 1] as const);
  return withEach(effect.vessel, (vessel) =>
    operation.scope || vessel.name === context.vessel.name
      ? vesselWith(vessel, {
          locks: chosen ? Object.assign({}, vessel.locks, chosen) : vessel.locks,
          counts: tallied(vessel.counts, done),
        })
      : vessel,
  );
}

export function commit(scenario: Scenario, state: RunState, admitted: Admitted, candidate: Effect): Outcome {
  const { card } = scenario;
  const { operation } = admitted.bound;
  const { measurement, closes = null } = candidate;
  const facts = [operation.name, ...(operation.provides ?? []), ...(candidate.provides ?? [])];
  const vessel = installed(admitted, candidate, facts);
  const before = state.experiment;
  const { risk, peakHazard } = risks(scenario, vessel, before.peakHazard, closes === 'assay');
  const charged = {
    cost: candidate.cost,
    risk: Math.max(0, risk - before.risk),
    time_s: vessel.time_s - state.vessel.time_s,
    sample_L: admitted.demand.sample_L ?? 0,
  };
  const readings = measurement ? valuesOf(measurement.readings) : before.readings;
  const cost = before.cost + charged.cost;
  const observation = observe(card, { readings, cost, risk });
  const score = measurement ? (observation.score ?? 0) : before.score;
  const pending = advanced(before.pending, facts);
  const experiment = { index: before.index, started: true, cost, risk, peakHazard, readings, score, pending };
  const ledger = debited(scenario, state, admitted, charged);

  const outOfBudget = ledger.attempts >= card.task.budget;
  const terminated =
    !!closes && (card.task.episode_mode === 'single_experiment' || outOfBudget || cardIsSpent(card, ledger));
  const ended = terminated || outOfBudget;
  const open = closes && !ended ? openExperiment(scenario, before.index + 1) : { vessel, experiment };
  const commits = tallied(state.commits, [[operation.name, 1]]);
  return {
    status: 'committed',
    rollbackReason: null,
    receipt: { passed: GATES, stopped_by: null, failed_preconditions: [], charged },
    detail: null,
    candidate,
    vessel,
    observation,
    reward: score - before.score,
    closed: closes,
    eligible: closes === 'assay' ? experiment.pending.length === 0 : null,
    terminated,
    truncated: outOfBudget && !terminated,
    next: { vessel: open.vessel, experiment: open.experiment, ledger, commits, ended },
  };
}
