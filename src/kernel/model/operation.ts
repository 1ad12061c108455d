import type { Action, Field, NumberField, TextField } from '../../contract/action.ts';
import type { Signal } from '../../contract/reply.ts';
import type { Result } from '../../contract/result.ts';
import type { Context } from './context.ts';
import type { Vessel } from './vessel.ts';
import type { Words } from './words.ts';

export interface Precondition {
  readonly name: string;
  /** What is missing and what would mend it. It is public, so it names no species and no law. */
  readonly reason: string;
  /** Facts of which some exposed operation must provide one, or this can never hold. */
  readonly needs?: readonly string[];
  /** It may look at what has been done, never at how well that went. */
  holds(context: Context, args: Args): boolean;
}

/** One channel of a measurement as the evaluator keeps it: reading = clip(true_value + sd · draw). */
export interface Reading {
  readonly reading: number;
  readonly true_value: number;
  readonly sd: number;
  readonly draw: number;
}

export interface Measurement {
  readonly instrument: string;
  readonly readings: Readonly<Record<string, Reading>>;
  readonly signal: Signal | null;
}

/** The candidate that an operation proposes. Nothing is installed until it has been validated. */
export interface Effect {
  readonly vessel: Vessel;
  readonly cost: number;
  /** The hottest moment inside the operation, if it lies above the end. */
  readonly peak_K?: number;
  /** Private notes for the evaluator's record, such as `one_liquid_phase`. */
  readonly events?: readonly string[];
  /** Facts that depend on the arguments, beside the operation's own `provides`. */
  readonly provides?: readonly string[];
  readonly measurement?: Measurement;
  readonly closes?: 'assay' | 'discard';
}

/** What an action would take from the run's resources. */
export interface Demand {
  readonly time_s?: number;
  readonly sample_L?: number;
  readonly instrument?: string;
}

export type Fields = Readonly<Record<string, Field>>;

/** Checked arguments. A choice arrives as its index. */
export type Args<F extends Fields = Fields> = {
  readonly [Name in keyof F]: F[Name] extends TextField
    ? string
    : F[Name] extends { readonly optional: true }
      ? number | undefined
      : Field extends F[Name]
        ? number | string
        : number;
};

export interface Operation<C extends Context = Context, F extends Fields = Fields> {
  readonly name: string;
  /** The peer's code for it, which an action may give in place of the name. */
  readonly index?: number;
  readonly summary: string;
  readonly fields: F;
  /**
   * Left out, it acts on the vessel that the action names. It may act on the whole `plant`, on a `line`, or on `any`
   * vessel: one that is named, which is then among its arguments as `vessel`, or else all.
   */
  readonly scope?: 'plant' | 'line' | 'any';
  /** Fields whose greatest and typical values grow with the vessel. They are declared for `CAPACITY_L`. */
  readonly sized?: readonly string[];
  readonly aliases?: Readonly<Record<string, string>>;
  /** Choice fields whose first value holds for the rest of the experiment. */
  readonly locks?: readonly string[];
  readonly preconditions: readonly Precondition[];
  /**
   * Facts that a commit establishes beside the operation's own name, such as `liquid` or `reacted`.
   * `evaporation` also vents the vessel.
   */
  readonly provides?: readonly string[];
  /** Facts that follow from it later, as a pump brings `liquid` once time passes. */
  readonly enables?: readonly string[];
  /** Preflight limits that depend on the state. Returns the public reason for refusing, if there is one. */
  refuses?(context: C, args: Args<F>): Words | undefined;
  /** The stock that it draws on, such as `solvent_L`, and the field that says how much. */
  readonly stock?: { readonly name: string; readonly field: string };
  /** Defaults to `duration_s` of process time, if there is such a field. */
  demand?(context: C, args: Args<F>): Demand;
  /** A failure, such as the solver's, rolls the action back. Its reason is public. */
  apply(context: C, args: Args<F>): Result<Effect>;
}

/** `const operation = operationsOf<MyContext>()` gives a definer that infers the arguments from the fields. */
export function operationsOf<C extends Context>(): <const F extends Fields>(spec: Operation<C, F>) => Operation<C> {
  return (spec) => spec as unknown as Operation<C>;
}

/** A step of a kind's outline: an operation, with the fields that should not take their typical values. */
export type OutlineStep = Action;

export function numberField(unit: string, min: number, max: number, typical: number): NumberField {
  return { type: 'number', unit, min, max, typical };
}

/** An amount above zero. */
export function amountField(unit: string, max: number, typical: number): NumberField {
  return { type: 'number', unit, min: 0, max, min_exclusive: true, typical };
}

export function durationField(typical: number): NumberField {
  return numberField('s', 1, 14_400, typical);
}

/** A week, for the slow chemistry that an author's own shelf may hold. */
export const LONGEST_STEP_S = 604_800;

export const STIRRING_FIELD = numberField('rpm', 100, 1200, 650);
export const STIRRING_ALIASES = { stirring_rpm: 'stirring_speed_rpm', stirring_speed: 'stirring_speed_rpm' };
export const TEMPERATURE_ALIASES = { temperature_K: 'target_temperature_K' };

export function hours(duration_s: number): number {
  return duration_s / 3600;
}

/** The price of heat or electrical work. */
export function energyCost(energy_J: number): number {
  return Math.abs(energy_J) / 250_000;
}
