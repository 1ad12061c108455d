import type * as z from 'zod';
import type { Json, JsonObject, JsonPath } from '../../contract/json.ts';
import type { Receipt, StepReply, Stop } from '../../contract/reply.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Instance, Physics } from '../model/context.ts';
import type { ComponentKind, TaskDefaults } from '../model/kind.ts';
import type { SpeciesRow } from '../model/schema.ts';
import type { Species } from '../model/substances.ts';
import type { Vessel } from '../model/vessel.ts';
import type { Refusal, Words } from '../model/words.ts';

/** The three identities of the paper's §3.1, and the public contract's own. Only `contract` may reach an agent. */
export interface Identities {
  readonly contract: string;
  readonly world: string;
  readonly scenario: string;
  readonly unit: string;
}

export interface WorldIds {
  /** The hash of the task card. It is public. */
  readonly contractId: string;
  /** The hash of the public world and θ. It is private. */
  readonly worldId: string;
}

export type Part = 'parameters' | 'laws';

/** What an omitted field means, where no kind says. */
export interface Defaults extends TaskDefaults {
  readonly split: string;
  readonly difficulty: string;
  readonly objective: 'balanced' | 'yield' | 'safe';
  readonly safety_limit: number;
}

export interface Hazard {
  readonly now: number;
  /** The highest of this experiment. */
  readonly peak: number;
  readonly limit: number;
  /** The final assay is being read. */
  readonly assayed: boolean;
}

/** How a world would behave differently in the newest edition. */
export interface Difference {
  readonly at: JsonPath;
  readonly change: string;
  /** What is wrong as it stands, if that is worth a warning. */
  readonly fault?: string;
}

/** What a seed draws, in three parts that can be set apart. */
export interface Seeds {
  /** What the vessels and bottles hold at the start. */
  readonly initial_state: number;
  /** Every other law that a seed varies. */
  readonly dynamics: number;
  /** The noise of each measurement. */
  readonly observation: number;
}

export interface RunStart {
  readonly seed: number;
  /** Absent where all three are `seed`. */
  readonly seeds?: Seeds;
  readonly interventions: readonly object[];
  readonly feedback: object | null;
}

/** A step as the evaluator saw it. An edition's record keeps the part of it that the edition knows. */
export interface Entry {
  readonly action: unknown;
  readonly validations: number;
  readonly rationale?: string;
  readonly environment_outcome: {
    readonly observation: unknown;
    readonly receipt: Receipt;
    readonly detail: string | null;
    readonly state: object;
    readonly ledger: StepReply['ledger'];
  };
  readonly agent_visible_observation: StepReply;
  readonly evaluation_outcome: object;
}

/** What an edition adds to the start of a run, to make its header. */
export interface Stamp {
  readonly schema_version: string;
  readonly model_version: number;
  readonly world: JsonObject;
  readonly identities: Identities;
  /** The hash of the whole header, from which the chain starts. */
  readonly hash: string;
}

export interface RecordedWorld extends WorldIds {
  readonly document: JsonObject;
  readonly card: TaskCard;
}

/**
 * A world format: all that a release froze, so that its runs replay for ever. Each lowers to the same core, which never
 * asks which one a world came from.
 */
export interface Edition {
  /** The `schema_version` that it writes, and all that it reads. */
  readonly version: string;
  readonly reads: readonly string[];
  /** The `schema_version` of its runs' files. */
  readonly trajectoryVersion: string;
  readonly modelVersion: number;

  /** The kinds that it compiles against, unless others are given. */
  readonly registry: readonly ComponentKind[];
  /** A registry as this edition has it in a document. A kind that it does not know is left as it is. */
  kinds(registry: readonly ComponentKind[], document?: Json): readonly ComponentKind[];
  /** The stages that a document has without declaring them, the vessel first. */
  implied(document?: Json): readonly ComponentKind[];
  /** Every component must lead to the observer by wires. Otherwise one with no wires works on its vessel. */
  readonly needsWires: boolean;
  /** A task may write its score as a formula. */
  readonly scoreFormulas: boolean;
  /** A document may have `vessels`, `lines` and a `capacity_L`, and an action may name its vessel. */
  readonly hasPlants: boolean;
  /** The schema of a section of `laws` with this edition's defaults. */
  section<T>(name: string, schema: z.ZodType<T>): z.ZodType<T>;
  /** The species of a world, from those that its components give. */
  species(given: readonly Species[]): readonly Species[];
  /** The names of `Stream.liquid_mol`, in an edition whose solvents are no species. */
  readonly inertLiquids: readonly string[];
  /** The defaults of a per-species table, by the path of that law. */
  readonly speciesRows: Readonly<Record<string, SpeciesRow<object> | undefined>>;
  readonly defaults: Defaults;
  /** The exact channels that every observation carries, with their meanings. */
  readonly ledgerChannels: Readonly<Record<string, string>>;

  /** Those of a kind's parameters or laws that it has: which an identity covers, a seed varies and a fork may change. */
  covered(part: Part, name: string, read: Json): Json;
  /** `chosen` gives those of the laws that are not at their default. */
  identify(card: TaskCard, laws: JsonObject, chosen: () => JsonObject): WorldIds;
  identities(world: RecordedWorld, conditions: RunStart): Identities;

  readonly physics: Physics;
  differences(world: Pick<Instance, 'card' | 'species' | 'stages'>): readonly Difference[];
  /** The time after an action, from that which its claim gives and that which its model reached. */
  clock(claimed_s: number, reached_s: number): number;
  /** The `safety_risk` that a reply shows. */
  shownRisk(hazard: Hazard): number;
  say(words: Words): string;
  refuse(refusal: Refusal): Pick<Stop, 'check' | 'reason'>;

  hashState(vessel: Vessel): string;
  /** `asRead` gives the interventions with their values as the compiler reads them, in each law's own unit. */
  header<Start extends RunStart & { readonly agent: string | null }>(
    world: RecordedWorld,
    start: Start,
    asRead: () => RunStart['interventions'],
  ): Start & Stamp;
  /** The record of a step, linked to the hash before it. Fields that came after it are gone, so declare those optional. */
  record<Step extends Entry & { readonly step: number }>(
    previous: string,
    step: Step,
  ): Step & { readonly hash: string };
  /** The fields of a record, by dotted path, that a later release may word otherwise. No hash or replay looks at them. */
  readonly prose: readonly string[];
}
