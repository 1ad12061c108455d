import type { Result } from './result.ts';
import type { AttemptCharge, TaskCard } from './task.ts';

export type TransactionStatus = 'committed' | 'validation_failed' | 'campaign_resource_rejected' | 'rolled_back';
export type RollbackReason =
  'validation_failed' | 'campaign_resource_rejected' | 'precondition_failed' | 'constitution_failed';

export const GATES = ['preflight', 'preconditions', 'candidate', 'validation', 'commit'] as const;
export type Gate = (typeof GATES)[number];

export interface Stop {
  readonly gate: Gate;
  readonly check: string;
  readonly reason: string;
  /** The vessel that stopped it, in a plant of several. */
  readonly vessel?: string;
}

export interface Receipt {
  /** The gates that the action passed, in order. */
  readonly passed: readonly Gate[];
  readonly stopped_by: Stop | null;
  readonly failed_preconditions: readonly string[];
  /** What this attempt added to the ledger. */
  readonly charged: AttemptCharge & { readonly time_s: number; readonly sample_L: number };
}

/** Channel to reading. A channel that has not been read is null. */
export type Observation = Readonly<Record<string, number | null>>;

/** A Gaussian band. Peaks are numbered by position and carry no species' name. */
export interface Peak {
  readonly centre: number;
  readonly sigma: number;
  readonly area: number;
}

/** Each name has its unit last. A kind whose instrument has another axis adds it by declaration merging. */
export interface SignalAxes {
  readonly retention_s: true;
  readonly wavelength_nm: true;
}

export interface Signal {
  readonly instrument: string;
  /** What `centre` and `sigma` measure. */
  readonly axis: keyof SignalAxes;
  readonly peaks: readonly Peak[];
}

/** What a run has spent so far. */
export interface Ledger {
  readonly attempts: number;
  readonly vessel_starts: number;
  readonly final_assays: number;
  readonly time_s: number;
  readonly sample_L: number;
  readonly cost: number;
  /** Risk charged for failed attempts, plus each committed rise of the hazard index. */
  readonly risk: number;
  /** Measurements other than the final assay, by instrument. */
  readonly instrument_uses: Readonly<Record<string, number>>;
  readonly stocks: Readonly<Record<string, number>>;
}

export interface ResetReply {
  readonly observation: Observation;
  readonly available_actions: readonly string[];
  readonly remaining_budget: number;
}

export interface StepReply extends ResetReply {
  readonly step: number;
  readonly experiment_index: number;
  readonly transaction_status: TransactionStatus;
  readonly rollback_reason: RollbackReason | null;
  readonly receipt: Receipt;
  readonly signal: Signal | null;
  readonly reward: number;
  readonly ledger: Ledger;
  readonly experiment_ended: boolean;
  readonly terminated: boolean;
  readonly truncated: boolean;
}

/** The verdict of preflight and preconditions on an action that is not run. A valid one may still roll back. */
export interface Validation {
  readonly valid: boolean;
  readonly transaction_status: TransactionStatus;
  readonly stopped_by: Stop | null;
  readonly failed_preconditions: readonly string[];
}

/** The whole of an agent's access to a world. `validate` and `step` fail only when no episode is open. */
export interface Session {
  describe(): TaskCard;
  reset(seed?: number): ResetReply;
  validate(action: unknown): Result<Validation>;
  step(action: unknown): Result<StepReply>;
}
