import type * as z from 'zod';
import type { Json } from '../../contract/json.ts';
import type { Signal } from '../../contract/reply.ts';
import type { EpisodeMode } from '../../contract/task.ts';
import type { Channel, Instrument, ScoreFamily } from './channel.ts';
import type { Context, Matter, Stage } from './context.ts';
import type { Display } from './display.ts';
import type { Brought, Draft, Fault, Placement } from './draft.ts';
import type { Splitting } from './layers/layer.ts';
import type { Operation, OutlineStep } from './operation.ts';
import type { Process } from './process.ts';
import type { LawFamily, Range } from './schema.ts';
import type { Stream } from './stream.ts';
import type { Species } from './substances.ts';
import type { Vessel } from './vessel.ts';
import type { Words } from './words.ts';

export type PortType = 'heat' | 'material' | 'phases';

export interface InputPort {
  readonly name: string;
  readonly accepts: readonly PortType[];
  readonly required: boolean;
  /** It takes any number of wires. */
  readonly many?: boolean;
  /** What would surprise an author who leaves it free in a world that could feed it. */
  readonly ifFree?: { readonly surprise: string; readonly unlessFeeding?: readonly string[] };
}

export interface TaskDefaults {
  readonly budget: number;
  readonly episode_mode: EpisodeMode;
  readonly metrics: readonly string[];
  readonly threshold: number;
  readonly seeds: readonly number[];
  readonly difficulty?: string;
  /** By default an assay is eligible only after the kind's `workflow`. */
  readonly gated?: boolean;
  /** These metrics, and the weights of the score, keep to the channels that the world has. */
  readonly fitted?: boolean;
}

/** A kind's share of the least that a task must allow. */
export interface Minimum {
  readonly actions?: number;
  readonly time_s?: number;
  /** Measurements before the final assay. */
  readonly measurements?: number;
}

/** Writes dc/dt in mol/(L·s) for each species into `dcdt`, and returns the heat released in W/L. */
export type Rates = (c_mol_L: ArrayLike<number>, temperature_K: number, dcdt: Float64Array) => number;

export interface Conditions {
  /** Omitted: mixing does not limit the rates. */
  readonly stirring_rpm?: number;
  /** The caller brings its own heat, as a flow tube does, so the batch's `heat` wire does not matter. */
  readonly ownHeat?: boolean;
}

/** What a stage dissolves in the batch that takes part in its acid–base and solubility equilibria. */
export interface Electrolyte {
  readonly acids: readonly { readonly total_mol_L: number; readonly charge: number; readonly pKa: readonly number[] }[];
  readonly strongIon_mol_L: number;
  /** A 1:1 salt that may precipitate. */
  readonly salt?: { readonly total_mol_L: number; readonly Ksp: number };
}

/** A check of every candidate state. Its name and reason are public; the detail is the evaluator's. */
export interface Invariant<C extends Context = Context> {
  readonly name: string;
  readonly reason: string;
  /** The kind's parameter that sets its limit, if an author may choose that. */
  readonly rating?: string;
  /** It holds of the plant as a whole, so it is checked once and blames no vessel. */
  readonly ofPlant?: boolean;
  /** `context` looks at the candidate. Returns the private detail of a violation. */
  violation(context: C, peak_K: number): Words | undefined;
}

/** A place in a vessel at which a line may start, as `crystallizer.filtrate`. */
export interface Outlet<C extends Context = Context> {
  readonly name: string;
  readonly summary: string;
  /**
   * The side streams that it drains, which a pump takes in order, or else the part of the batch that it draws now.
   * Left out, it drains the side stream of its own name. A running pump asks for a layer at every moment.
   */
  source?(context: C): string | readonly string[] | Stream;
}

/**
 * All that the compiler, the runtime and the studio know of a kind of component.
 * P are its public parameters, L its private laws and S the state that it owns, all plain JSON.
 */
export interface ComponentKind<P = unknown, L = unknown, S = unknown> {
  readonly name: string;
  readonly label: string;
  readonly summary: string;
  readonly inputs: readonly InputPort[];
  /** The output port is named after its type. */
  readonly output: PortType | null;
  readonly parameters: z.ZodType<P>;
  /** It is no entry of `components`: its parameters stand under its name at the top of the document and of the card. */
  readonly topLevel?: boolean;
  readonly laws: z.ZodType<L>;
  /** The family of a change to a law, by the innermost name in its path that is here, or else `*`. Left out: `parameter`. */
  readonly lawFamilies?: Readonly<Record<string, LawFamily>>;
  readonly initialState: S;
  readonly operations: readonly Operation<Context<P, L, S>>[];
  /** Its steps in an order that commits. Steps that a task does not expose are dropped. */
  readonly outline: readonly OutlineStep[];
  /** What it adds to the outline of a vessel in which no other step takes time. */
  readonly untimedOutline?: readonly OutlineStep[];
  /** The task must expose an operation that provides each of these facts. An operation provides its own name. */
  readonly requires?: readonly string[];
  /** The operation that hands its product on. Stages that it feeds wait for that. */
  readonly delivers?: string;
  /** It owns the phase transitions of its feed, which no other stage on that feed may then own. */
  readonly ownsPhases?: boolean;
  /** It has the operation that reads instruments, and so closes an experiment. Other stages are sampled by wires to it. */
  readonly observes?: boolean;
  /** It parts the layers that it is fed, so their source must offer both. */
  readonly partsLayers?: boolean;
  /** Its model asks how the liquids mix, so the compiler says which pairs it takes as ideal. */
  readonly usesActivity?: boolean;
  /** Its model warms or cools the liquid, whether or not the vessel has a heat balance. */
  readonly usesHeatCapacity?: boolean;
  /** Groups of facts, in order, that make an assay eligible in a workflow-gated task. */
  readonly workflow?: readonly (readonly string[])[];
  readonly channels?: readonly Channel<Context<P, L, S>>[];
  readonly scores?: readonly ScoreFamily[];
  readonly invariants?: readonly Invariant<Context<P, L, S>>[];
  readonly outlets?: readonly Outlet<Context<P, L, S>>[];
  /** Facts about the material itself, which go with it along a line. */
  readonly travels?: readonly string[];

  /** What differs in a world that has a `shelf` of these bottles in place of the paper's. */
  onShelf?(bottles: readonly string[]): Partial<ComponentKind<P, L, S>>;
  brings?(placement: Placement<P>, draft: Draft): Brought;
  /** Its section of `laws` as written, with what the rest of the world implies. */
  complete?(placement: Placement<P>, draft: Draft): Json;
  /** What its laws say of the substances, given what the stages before it have said. */
  matter?(stage: Stage<P, L>, species: readonly Species[], earlier: Matter): Partial<Matter>;

  /** Narrower ranges, or fewer choices by label, keyed as `heat.duration_s`. */
  narrows?(parameters: P): Readonly<Record<string, Range | readonly string[] | undefined>>;
  /** Operations, of any kind, that its parameters or its wires rule out. */
  withholds?(parameters: P, links: Stage['links']): readonly string[];
  /** Its instruments, which the vessel's observer offers with its own. */
  instruments?(parameters: P): readonly Instrument[];
  /** Channels that its parameters add to `channels`. */
  addedChannels?(parameters: P): readonly Channel<Context<P, L, S>>[];
  /** The only channels that the world shows, if its parameters name them. */
  shows?(parameters: P): readonly string[] | undefined;
  minimum?(placement: Placement<P>): Minimum;
  /** The most downstream stage that has an answer gives the task's defaults. An edition has those of its own kinds. */
  taskDefaults?(placement: Placement<P>): TaskDefaults | undefined;
  /** Public text that selects another draw of its laws for the same seed. */
  variant?(parameters: P): string | undefined;
  /** Faults of its parameters and wiring. */
  checkPlacement?(placement: Placement<P>): readonly Fault[];
  checkLaws?(stage: Stage<P, L>, species: readonly Species[], draft: Draft, stages: readonly Stage[]): readonly Fault[];
  /** The world's species, from the most upstream stage that has any. Such a kind's `perSpecies` rows come later. */
  species?(stage: Stage<P, L>): readonly Species[] | undefined;
  /** Dotted prefixes of its laws that cannot act in this world, and so are not offered for forking. */
  idleLaws?(stage: Stage<P, L>, world: Pick<Context['world'], 'card' | 'species' | 'stages'>): readonly string[];

  /** The reaction network as it acts now. `undefined` when nothing reacts. */
  rates?(context: Context<P, L, S>, conditions: Conditions): Rates | undefined;
  /** What it does to its vessel whenever time passes, under any verb. */
  process?(context: Context<P, L, S>): Process | undefined;
  /** It gives the vessel a heat balance. A vessel with no such stage stands in a bath at room temperature. */
  readonly jackets?: boolean;
  /** Takes a portion from a bottle into the vessel, if some of it may stay solid. Otherwise it all dissolves. */
  weighIn?(context: Context<P, L, S>, portion: Stream): Vessel | undefined;
  /** How the batch divides into two liquids. A kind whose output is `phases` has this, and a `PhaseState` as its state. */
  splits?(context: Context<P, L, S>): Splitting;
  /** What each liquid layer holds, in the vessel or drawn off. */
  layers?(context: Context<P, L, S>): Readonly<Record<string, Stream>>;
  /** The moles of each element that its equipment has passed into the batch, less what it took out. */
  exchanged?(context: Context<P, L, S>): Readonly<Record<string, number>>;
  electrolyte?(context: Context<P, L, S>): Electrolyte | undefined;
  /** The peaks that one of its own instruments gives, if any. `draw` is this measurement's keyed noise. */
  signal?(
    context: Context<P, L, S>,
    instrument: string,
    draw: (name: string) => number,
  ): Omit<Signal, 'instrument'> | undefined;
  /** The temperature of its equipment, where that is hotter than the batch and so sets the hazard. */
  hottest?(state: S): number | undefined;
  /** The moles of product on the bench that it added as seed, and that no assay credits. */
  seeded?(state: S): number;
  /** Its state once a sample has left only `kept` of every stream. Needed if the state holds amounts. */
  afterSample?(state: S, kept: number): S;
  /** The state of a share of the batch and its solids, when `move` parts them. Without this its state stays behind. */
  portion?(state: S, share: number): S;
  /** Its state once such a portion has arrived. */
  merged?(state: S, arriving: S): S;
  /** Restores its equilibria after any stage's step, as crystals dissolve when the batch is warmed or diluted. */
  equilibrate?(context: Context<P, L, S>, peak_K: number): Vessel;
  display?(context: Context<P, L, S>): Display;
}
