// What a step's record holds of its outcome.

import type { StepReply } from '../contract/reply.ts';
import type { EnvironmentOutcome, EvaluationOutcome, StateSummary, VesselSummary } from '../formats/record.ts';
import type { Scenario } from '../kernel/compiler/instance.ts';
import type { Instance } from '../kernel/model/context.ts';
import { instanceFor } from '../kernel/model/plant.ts';
import { onBench, type Vessel, volumeIn } from '../kernel/model/vessel.ts';
import { availableActions } from '../kernel/runtime/available.ts';
import { valuesOf } from '../kernel/runtime/observe.ts';
import type { Outcome } from '../kernel/runtime/settle.ts';
import type { RunState } from '../kernel/runtime/state.ts';
import type { FeedbackFilter } from './feedback.ts';

function summaryOf(scenario: Instance, vessel: Vessel): VesselSummary {
  const { species } = scenario;
  const total = onBench(vessel).mol;
  const batch_mol: Record<string, number> = {};
  const total_mol: Record<string, number> = {};
  for (let i = 0; i < species.length; i++) {
    batch_mol[species[i].id] = vessel.batch.mol[i] + vessel.solid.mol[i];
    total_mol[species[i].id] = total[i];
  }
  return {
    time_s: vessel.time_s,
    temperature_K: vessel.temperature_K,
    pressure_Pa: scenario.pressure(scenario, vessel, vessel.temperature_K),
    volume_L: volumeIn(vessel),
    batch_mol,
    total_mol,
  };
}

export function summarize(scenario: Instance, vessel: Vessel): StateSummary {
  const summary = summaryOf(scenario, vessel);
  const others = [...vessel.rest.before, ...vessel.rest.after];
  if (others.length === 0) return summary;
  const vessels = others.map((other) => [other.name, summaryOf(instanceFor(scenario, other.name), other)]);
  return { ...summary, vessels: Object.fromEntries(vessels) };
}

export function environmentOutcome(
  scenario: Scenario,
  before: RunState,
  outcome: Outcome,
  operation: string | null,
  state_hash: string,
): EnvironmentOutcome {
  const effect = outcome.status === 'committed' ? outcome.candidate : null;
  return {
    experiment_index: before.experiment.index,
    operation,
    transaction_status: outcome.status,
    rollback_reason: outcome.rollbackReason,
    receipt: outcome.receipt,
    detail: outcome.detail,
    events: effect?.events ?? [],
    observation: outcome.observation,
    instrument: effect?.measurement?.instrument ?? null,
    readings: effect?.measurement?.readings ?? null,
    state: summarize(scenario, outcome.vessel),
    state_hash,
    ledger: outcome.next.ledger,
    closed: outcome.closed,
    terminated: outcome.terminated,
    truncated: outcome.truncated,
  };
}

/** The public projection, built field by field. */
export function publicReply(scenario: Scenario, before: RunState, outcome: Outcome): StepReply {
  const { ledger } = outcome.next;
  return {
    step: ledger.attempts,
    experiment_index: before.experiment.index,
    transaction_status: outcome.status,
    rollback_reason: outcome.rollbackReason,
    receipt: outcome.receipt,
    observation: outcome.observation,
    signal: (outcome.status === 'committed' && outcome.candidate?.measurement?.signal) || null,
    reward: outcome.reward,
    ledger,
    available_actions: availableActions(scenario, outcome.next),
    remaining_budget: scenario.card.task.budget - ledger.attempts,
    experiment_ended: outcome.closed !== null,
    terminated: outcome.terminated,
    truncated: outcome.truncated,
  };
}

/** The public reply under a run's feedback. A filter has a memory, so it must see each step once. */
export function shownReply(scenario: Scenario, before: RunState, outcome: Outcome, filter?: FeedbackFilter): StepReply {
  const reply = publicReply(scenario, before, outcome);
  const measurement = outcome.candidate?.measurement;
  return filter?.release(reply, measurement ? valuesOf(measurement.readings) : null) ?? reply;
}

export function evaluationOutcome(
  { card }: Scenario,
  { observation, reward, closed, eligible }: Outcome,
): EvaluationOutcome {
  const flags: EvaluationOutcome['flags'][number][] = [];
  if ((observation.safety_risk ?? 0) >= card.safety.safety_limit) flags.push('unsafe');
  if ((observation.cost ?? 0) >= 0.75) flags.push('high_cost');
  if ((observation.selectivity ?? 1) <= 0.35) flags.push('low_selectivity');
  return { reward, leaderboard_score: closed === 'assay' ? observation.score : null, eligible, flags };
}
