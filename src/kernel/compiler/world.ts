import type { Choice } from '../../contract/action.ts';
import type { Json, JsonObject, JsonPath } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { Edition, WorldIds } from '../editions/edition.ts';
import type { Instrument } from '../model/channel.ts';
import type { BoundChannel, Line, Stage } from '../model/context.ts';
import type { ComponentKind } from '../model/kind.ts';
import type { Fields, Operation, Precondition } from '../model/operation.ts';
import type { Species } from '../model/substances.ts';
import type { Fit } from '../numerics/units.ts';
import type { Diagnostic } from './diagnostics.ts';

export interface Wire {
  /** As `reaction.material`. */
  readonly from: string;
  readonly to: string;
}

/** The components of one vessel, and their wires. */
export interface WiredNodes {
  /** `index` is the component's place in `components`. A second of one kind, or an unknown kind, is here too. */
  readonly nodes: readonly { readonly kind: string; readonly index: number }[];
  /** In the order of `connections`. */
  readonly wires: readonly Wire[];
  /** The document has no `connections`, so these wires are the default. */
  readonly defaultWiring: boolean;
}

export interface VesselGraph extends WiredNodes {
  readonly name: string;
  /** Where its `components`, `connections` and `capacity_L` stand: under `vessels`, or with no steps at the top. */
  readonly at: JsonPath;
  readonly capacity_L: number;
  /** A line may start at `NAME.OUTLET`. */
  readonly outlets: readonly string[];
}

/** All in the document's order. In `layout` they are `vessels.NAME`, `vessels.NAME.KIND` and `shelf.BOTTLE`. */
export interface PlantGraph {
  readonly vessels: readonly VesselGraph[];
  readonly bottles: readonly string[];
  /** As they are written, so an end may not exist. */
  readonly lines: readonly (Wire & { readonly name: string })[];
  readonly assayVessel: string;
}

/** What the canvas draws, whether or not the world compiles. Its own nodes are the `components` at the top. */
export interface Graph extends WiredNodes {
  /** In an edition that has plants, where even a world without `vessels` has one. */
  readonly plant?: PlantGraph;
}

/** An exposed operation, with its owner and the fields and preconditions that it has in this world. */
export interface BoundOperation {
  readonly operation: Operation;
  readonly owner: string;
  readonly fields: Fields;
  readonly preconditions: readonly Precondition[];
  /** In an edition with plants: the vessels that have it, each with the fields and preconditions that hold there. */
  readonly sites?: readonly (Choice & { readonly bound: BoundOperation })[];
}

/** One forkable law. `path` is dotted, and starts with the section of `laws` that holds it. */
export type Law = { readonly path: string; readonly about: string } & (
  | {
      readonly type: 'number';
      readonly value: number;
      readonly unit: string;
      /** In place of `unit`, where that follows from other laws. */
      readonly fit?: Fit;
      readonly min: number;
      readonly max: number;
      readonly integer: boolean;
    }
  | { readonly type: 'permutation'; readonly value: readonly number[]; readonly labels: readonly string[] }
  /** Replaced whole by another form. */
  | { readonly type: 'form'; readonly value: JsonObject }
  /** An entry of a collection, such as a reaction. `null` removes it, and a new name beside it adds one. */
  | { readonly type: 'entry'; readonly value: JsonObject }
);

/** One fork on the way from an authored world to this one. */
export interface Ancestor {
  /** The parent's world identity. */
  readonly parent: string;
  readonly path: string;
  readonly from: Json;
  readonly to: Json;
}

export interface CompiledVessel {
  readonly name: string;
  readonly capacity_L: number;
  /** Upstream first, after those that every vessel has. */
  readonly stages: readonly Stage[];
  /** The sections of θ that may differ from vessel to vessel, as this one has them. */
  readonly laws: JsonObject;
  readonly channels: readonly BoundChannel[];
}

export interface CompiledWorld extends WorldIds {
  readonly edition: Edition;
  /** The document as it was given. */
  readonly document: JsonObject;
  /** The registry that it was compiled against, which its forks need too. */
  readonly kinds: readonly ComponentKind[];
  readonly card: TaskCard;
  /** θ: the edition's laws with every default filled in, before any seed varies them. It is valid as `laws`. */
  readonly laws: JsonObject;
  readonly species: readonly Species[];
  /** Upstream first. `stages`, `operations` and `channels` are theirs together, with each name once. */
  readonly vessels: readonly CompiledVessel[];
  readonly lines: readonly Line[];
  /** The vessel that the final assay takes. */
  readonly assayVessel: string;
  /** Upstream first, after the vessel that every world has, and with the laws that the vessels share. */
  readonly stages: readonly Stage[];
  readonly operations: readonly BoundOperation[];
  readonly channels: readonly BoundChannel[];
  readonly instruments: readonly Instrument[];
  readonly protocols: Readonly<Record<string, readonly Json[]>>;
  readonly lineage: readonly Ancestor[];
}

export type Compilation = {
  readonly graph: Graph;
  readonly warnings: readonly Diagnostic[];
} & (
  | { readonly accepted: true; readonly world: CompiledWorld; readonly diagnostics: readonly [] }
  | { readonly accepted: false; readonly diagnostics: readonly Diagnostic[] }
);
