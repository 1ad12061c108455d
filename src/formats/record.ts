// The lines of a trajectory: a header, one record for each submitted action, and a closing line.
// The world's edition decides which of these fields a file keeps, and hashes them.

import * as z from 'zod';
import type { Action } from '../contract/action.ts';
import type { Json, JsonObject } from '../contract/json.ts';
import type { Ledger, Observation, Receipt, RollbackReason, StepReply, TransactionStatus } from '../contract/reply.ts';
import type { Seeds, Stamp } from '../kernel/editions/edition.ts';
import type { Reading } from '../kernel/model/operation.ts';
import type { Usage } from './usage.ts';

export const feedbackSchema = z.discriminatedUnion('mode', [
  // Each measurement shows the result of the one `by` measurements earlier.
  z.strictObject({ mode: z.literal('delayed'), by: z.number().int().min(0) }),
  // Each measurement's result is withheld with this probability.
  z.strictObject({ mode: z.literal('dropped'), probability: z.number() }),
  // Each measurement's readings are shuffled among those of its channels that have the same unit and range.
  z.strictObject({ mode: z.literal('permuted') }),
]);

export type Feedback = Readonly<z.output<typeof feedbackSchema>>;

/** A law that takes a new value from the start of an experiment on. The agent is not told. */
export interface Intervention {
  readonly experiment: number;
  readonly path: string;
  readonly value: Json;
}

export interface RunIds {
  readonly sealed: true;
  /** One agent, by its name, on one task, scenario and seed. */
  readonly campaign_id: string;
  readonly run_id: string;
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

/** The experiment that the agent left open, as the evaluator closed it. */
export interface Assisted {
  readonly experiment_index: number;
  readonly actions: readonly Action[];
  /** Null if no final assay could be made, or it did not follow the task's workflow. */
  readonly score: number | null;
}

export interface Epilogue {
  /** The episode was ended before its task ended it. */
  readonly finished?: true;
  readonly usage?: Usage;
  readonly submission?: JsonObject;
  /** Absent unless the evaluator assists, and null if no experiment was left open. */
  readonly assisted?: Assisted | null;
}

export interface Closing extends Epilogue {
  readonly steps: number;
  readonly chain: string;
  /** In a sealed run: the hash of the chain and the epilogue. */
  readonly hash?: string;
}

/** All the lines of a run. */
export interface RecordedRun {
  readonly header: Header;
  readonly records: readonly StepRecord[];
  readonly closing: Closing;
}
