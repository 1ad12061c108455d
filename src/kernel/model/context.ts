import type { TaskCard } from '../../contract/task.ts';
import type { NoiseKey } from '../numerics/noise.ts';
import type { Channel, Instrument } from './channel.ts';
import type { CurveValue } from './display.ts';
import type { ComponentKind } from './kind.ts';
import type { Nrtl } from './nrtl.ts';
import type { Species } from './substances.ts';
import type { Volatility } from './vapour.ts';
import { type Vessel, vesselWith } from './vessel.ts';

/** How one component is wired. */
export interface Links {
  /** The kinds wired to each input port. Every declared port has an entry. */
  readonly inputs: Readonly<Record<string, readonly string[]>>;
  /** The kinds that its output feeds. */
  readonly feeds: readonly string[];
  /** Every kind from which a path of wires leads here. */
  readonly upstream: readonly string[];
  /** The declarations behind these names. A kind asks them what they can do, and never which they are. */
  readonly kinds: readonly ComponentKind[];
}

/** A component of a compiled world. */
export interface Stage<P = unknown, L = unknown, S = unknown> {
  readonly kind: ComponentKind<P, L, S>;
  readonly parameters: P;
  readonly laws: L;
  readonly links: Links;
}

/** A channel, with the stage that computes it and the instruments that show it in this world. */
export interface BoundChannel {
  readonly channel: Channel;
  readonly stage: Stage;
  readonly instruments: readonly string[];
}

/** What a bottle really holds. */
export interface Bottle {
  /** By species, in one gram of it. */
  readonly mol_g: readonly number[];
  /** `null` if it is a pure substance whose density is not known. */
  readonly g_L: number | null;
}

/** What the stages say of the world's substances together. */
export interface Matter {
  readonly species: readonly Species[];
  /** By species. */
  readonly nrtl: Nrtl;
  readonly bottles: ReadonlyMap<string, Bottle>;
}

/** The physics that an edition supplies. */
export interface Physics {
  pressure(world: Instance, vessel: Vessel, temperature_K: number): number;
  /** The hazard index of the vessel as an action left it. */
  hazard(world: Instance, vessel: Vessel): number;
}

/** A line starts at a bottle, at a vessel's batch, or at one of a vessel's outlets. */
export type Source = { readonly bottle: string } | { readonly vessel: string; readonly outlet?: string };

export interface Line {
  readonly name: string;
  readonly from: Source;
  readonly to: string;
}

export interface Plant {
  /** The world as each vessel has it, upstream first. */
  readonly vessels: ReadonlyMap<string, Instance>;
  readonly lines: readonly Line[];
}

/** A compiled world with the laws of one seed, and with the stages, channels and noise of one of its vessels. */
export interface Instance extends Physics, Matter {
  readonly vesselName: string;
  readonly plant: Plant;
  readonly card: TaskCard;
  /** By `LIQUIDS`. */
  readonly liquids: readonly Volatility[];
  /** Upstream first. */
  readonly stages: readonly Stage[];
  readonly channels: readonly BoundChannel[];
  /** Those that the task offers, in any vessel. */
  readonly instruments: readonly Instrument[];
  /** A standard normal draw that depends on the seed, the world's private noise key and `key` alone. */
  noise(key: NoiseKey): number;
}

/** A moment inside an operation. */
export interface TracePoint {
  /** Its vessel, in a plant of several. */
  readonly vessel?: string;
  /** Since the operation began. */
  readonly time_s: number;
  readonly temperature_K: number;
  /** Each species in the vessel, solids included. */
  readonly mol: readonly number[];
  /** The solid part of it, where that changes inside the step. */
  readonly solid_mol?: readonly number[];
  /** World 1's solvents, where they may differ from those before the step. */
  readonly liquid_mol?: readonly number[];
  readonly curves?: readonly CurveValue[];
}

/** What a kind's code sees: its own stage and state, and the world around it. */
export interface Context<P = unknown, L = unknown, S = unknown> extends Stage<P, L, S> {
  readonly world: Instance;
  readonly vessel: Vessel;
  readonly state: S;
  readonly experiment: number;
  /** Present only when someone asks for the curves inside a step. Tracing must not change a result. */
  readonly trace: ((point: TracePoint) => void) | undefined;
}

export type Surroundings = Pick<Context, 'world' | 'vessel' | 'experiment' | 'trace'>;

export function contextOf<P, L, S>(
  stage: Stage<P, L, S>,
  around: Surroundings,
  vessel = around.vessel,
): Context<P, L, S> {
  const { kind, parameters, laws, links } = stage;
  const { world, experiment, trace } = around;
  return { kind, parameters, laws, links, world, vessel, experiment, trace, state: vessel.stages[kind.name] as S };
}

/** The context of another kind, which the compiler has made sure is there. The caller states its types. */
export function neighbour<P, L, S>(around: Surroundings, kind: string): Context<P, L, S> {
  const stage = around.world.stages.find((entry) => entry.kind.name === kind);
  if (!stage) throw new Error(`This world has no ${kind} component.`);
  return contextOf(stage as Stage<P, L, S>, around);
}

/** The same context, looking at a later vessel. */
export function lookingAt<P, L, S>(context: Context<P, L, S>, vessel: Vessel): Context<P, L, S> {
  return contextOf(context, context, vessel);
}

export function withState<P, L, S>(stage: Stage<P, L, S>, vessel: Vessel, state: S): Vessel {
  return vesselWith(vessel, { stages: { ...vessel.stages, [stage.kind.name]: state } });
}

export function isWired({ links }: { readonly links: Links }, port: string): boolean {
  return links.inputs[port].length > 0;
}

export function kindsFed({ links }: { readonly links: Links }): ComponentKind[] {
  return links.kinds.filter(({ name }) => links.feeds.includes(name));
}

export function kindsUpstream({ links }: { readonly links: Links }): ComponentKind[] {
  return links.kinds.filter(({ name }) => links.upstream.includes(name));
}
