// The lines of a trajectory: a header, one record for each submitted action, and a closing line.
// The world's edition decides which of these fields a file keeps, and hashes them.

import type { Json } from '../contract/json.ts';
import type { Ledger, Observation, Receipt, RollbackReason, StepReply, TransactionStatus } from '../contract/reply.ts';
import type { Scenario } from '../kernel/compiler/instance.ts';
import type { Seeds, Stamp } from '../kernel/editions/edition.ts';
import type { Instance } from '../kernel/model/context.ts';
import type { Reading } from '../kernel/model/operation.ts';
import { instanceFor } from '../kernel/model/plant.ts';
import { onBench, type Vessel, volumeIn } from '../kernel/model/vessel.ts';
import { availableActions } from '../kernel/runtime/available.ts';
import type { Outcome } from '../kernel/runtime/settle.ts';
import type { RunState } from '../kernel/runtime/state.ts';
import type { Feedback } from './feedback.ts';
import type { Epilogue, RunIds } from './sealed/seal.ts';

/** A law that takes a new value from the start of an experiment on. The agent is not told. */
export interface Intervention {
  readonly experiment: number;
  readonly path: string;
  readonly value: Json;
}

export interface Header extends Stamp, Partial<RunIds> {
  readonly seed: number;
  /** Absent where all three are `seed`. */
  readonly seeds?: Seeds;
  readonly interventions: readonly Intervention[];
  readonly feedback: Feedback | null;
  /** Who chose the actions, in free text. */
  readonly agent: string | null;
}

export interface VesselSummary {
  readonly time_s: number;
  readonly temperature_K: number;
  readonly pressure_Pa: number;
  readonly volume_L: number;
  /** In the vessel, solids included. */
  readonly batch_mol: Readonly<Record<string, number>>;
  /** In the vessel and all side streams. */
  readonly total_mol: Readonly<Record<string, number>>;
}

/** That of the assayed vessel. */
export interface StateSummary extends VesselSummary {
  /** The others, in a plant of several. */
  readonly vessels?: Readonly<Record<string, VesselSummary>>;
}

export interface EnvironmentOutcome {
  readonly experiment_index: number;
  /** The canonical name, if the action named an operation of the task. */
  readonly operation: string | null;
  readonly transaction_status: TransactionStatus;
  readonly rollback_reason: RollbackReason | null;
  readonly receipt: Receipt;
  readonly detail: string | null;
  readonly events: readonly string[];
  readonly observation: Observation;
  /** The instrument of a committed measurement, and its readings with their true values and draws. */
  readonly instrument: string | null;
  readonly readings: Readonly<Record<string, Reading>> | null;
  readonly state: StateSummary;
  /** The hash of the whole physical state, with the counters that key the noise. */
  readonly state_hash: string;
  readonly ledger: Ledger;
  readonly closed: 'assay' | 'discard' | null;
  readonly terminated: boolean;
  readonly truncated: boolean;
}

export interface EvaluationOutcome {
  readonly reward: number;
  /** The score of a committed final assay. */
  readonly leaderboard_score: number | null;
  /** Whether that assay followed the task's workflow. */
  readonly eligible: boolean | null;
  readonly flags: readonly ('unsafe' | 'high_cost' | 'low_selectivity')[];
}

export interface StepRecord {
  readonly step: number;
  readonly action: Json;
  /** How many dry runs the agent asked for since its last action. */
  readonly validations: number;
  /** Why the agent chose the action, in its own words. */
  readonly rationale?: string;
  readonly environment_outcome: EnvironmentOutcome;
  readonly agent_visible_observation: StepReply;
  readonly evaluation_outcome: EvaluationOutcome;
  /** The chain so far: the hash of the previous hash and this record. */
  readonly hash: string;
}

export interface Closing extends Epilogue {
  readonly steps: number;
  readonly chain: string;
  /** In a sealed run: the hash of the chain and the epilogue. */
  readonly hash?: string;
}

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
    state_hash: scenario.edition.hashState(outcome.vessel),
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
