import type { Action, OperationCard } from './action.ts';
import type { JsonObject } from './json.ts';

export interface InstrumentCard {
  readonly name: string;
  readonly label: string;
  readonly cost: number;
  readonly sample_volume_L: number;
  /** True for the assay that closes an experiment. */
  readonly final: boolean;
  readonly channels: readonly string[];
}

/** The range of a channel that states none. */
export const SHARE: readonly [min: number, max: number] = [0, 1];

export interface ChannelCard {
  readonly name: string;
  readonly meaning: string;
  /** A channel without these is a share, from 0 to 1. No reading lies outside its range. */
  readonly unit?: string;
  readonly range?: readonly [min: number, max: number];
}

export interface ProcessTimePolicy {
  readonly process_time_limit_s: number;
  readonly implicit_operation_allowance_s: Readonly<Record<string, number>>;
  readonly operation_repeat_limits: Readonly<Record<string, number>>;
}

/** Caps over a whole run. An absent cap is no cap. */
export interface Resources {
  readonly sample_volume_L?: number;
  readonly time_s?: number;
  /** Measurements other than the final assay. */
  readonly instrument_uses?: number;
  readonly final_assays?: number;
  readonly process_time_policy?: ProcessTimePolicy;
}

export interface ResourceCard {
  readonly card_id?: string;
  readonly operation_attempt_limit?: number;
  readonly vessel_start_limit?: number;
  readonly final_assay_limit?: number;
  readonly nonfinal_instrument_use_limit?: number;
  readonly stock_limits: Readonly<Record<string, number>>;
  readonly per_instrument_limits: Readonly<Record<string, number>>;
}

/** A score is the weighted sum of the latest readings, clipped to [0, 1]. Unread channels count as 0. */
export interface Scoring {
  readonly family: string;
  /** The author's own score, over readings, `cost` and `safety_risk`. It takes the place of the weights. */
  readonly formula?: string;
  readonly weights: Readonly<Record<string, number>>;
  /** The objective's weights, which make up the term `reaction_score`. */
  readonly reaction_weights: Readonly<Record<string, number>>;
  /** The sum is multiplied by min(1, channel / full_at). */
  readonly gate: { readonly channel: string; readonly full_at: number } | null;
}

/** The evidence rule of a campaign: assay a batch whose last reading of `channel` reaches `threshold`. */
export interface DiagnosticRule {
  readonly channel: string;
  readonly threshold: number;
}

export interface Material {
  readonly index: number;
  readonly label: string;
}

/** A label that names no solvent is that of a pure substance, or of an unknown. */
export interface BottleLabel {
  readonly solvent?: string;
  /** In mol/L. */
  readonly solutes?: Readonly<Record<string, number>>;
}

export interface AttemptCharge {
  readonly cost: number;
  readonly risk: number;
}

export interface PlantCard {
  /** Upstream first. A vessel's place is its index in actions, and so is a line's. */
  readonly vessels: readonly { readonly name: string; readonly capacity_L: number }[];
  /** `from` is a bottle, a vessel or an outlet: `shelf.water`, `reactor` or `crystallizer.filtrate`. */
  readonly lines: readonly { readonly name: string; readonly from: string; readonly to: string }[];
  /** The vessel that the final assay takes. */
  readonly assay_vessel: string;
}

/** In a plant of several vessels, a component or a wire names its own. */
interface InVessel {
  readonly vessel?: string;
}

export type EpisodeMode = 'single_experiment' | 'campaign';

/** A number that the agent is to find, and to submit under its name. */
export interface AskCard {
  readonly question: string;
  readonly unit: string;
}

/** All that an agent is told about a world. Nothing in it depends on a private law. */
export interface TaskCard {
  readonly task: {
    readonly id: string;
    readonly description: string;
    readonly split: string;
    readonly difficulty: string;
    readonly tags: readonly string[];
    readonly seeds: readonly number[];
    readonly budget: number;
    readonly episode_mode: EpisodeMode;
    readonly termination: string;
    readonly components: readonly (InVessel & {
      readonly kind: string;
      readonly role: string;
      readonly parameters: JsonObject;
    })[];
    readonly connections: readonly (InVessel & { readonly from: string; readonly to: string })[];
    /** One experiment's operations in order, at typical values, up to the final assay. A step may still roll back. */
    readonly outline: readonly Action[];
    /** For each stage, groups of steps that an assay must have followed, in order, to be eligible. */
    readonly workflows: Readonly<Record<string, readonly (readonly string[])[]>>;
  };
  readonly operations: readonly OperationCard[];
  readonly instruments: readonly InstrumentCard[];
  readonly observations: readonly ChannelCard[];
  readonly resources: Resources & { readonly card: ResourceCard | null };
  readonly failures: { readonly rejected: AttemptCharge; readonly rolled_back: AttemptCharge };
  readonly scoring: Scoring & {
    readonly objective: string;
    readonly metrics: readonly string[];
    readonly threshold: number;
    readonly diagnostic: DiagnosticRule | null;
  };
  readonly materials: Readonly<Record<string, readonly Material[]>>;
  /** The labels of the bottles, in a world that has a shelf of its own. */
  readonly shelf?: Readonly<Record<string, BottleLabel>>;
  /** Absent where there is just the vessel `main`, with no line. */
  readonly plant?: PlantCard;
  /** Absent where the task asks for no number. */
  readonly asks?: Readonly<Record<string, AskCard>>;
  readonly safety: {
    readonly safety_limit: number;
    /** Of the vessel that the final assay takes. */
    readonly capacity_L: number;
    /** The checks that every candidate state must pass. */
    readonly invariants: readonly string[];
  };
}
