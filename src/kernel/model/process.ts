// What acts on a vessel while time passes. Each process gives its terms, and one integrator advances them all.
import type { CurveValue } from './display.ts';
import { AMBIENT_K, type Molar, type Vessel } from './vessel.ts';

/** A vessel at one moment. The integrator reuses it, so a process must not keep it. */
export interface Moment {
  /** Since the processes were built. */
  time_s: number;
  /** By species: liquid or dissolved, and solid. */
  readonly mol: Float64Array;
  readonly solid: Float64Array;
  volume_L: number;
  temperature_K: number;
  capacity_J_K: number;
}

/** Rates into the vessel, to which each process adds its own. The heats are those of `HeatLedger`. */
export interface Flux {
  readonly mol: Float64Array;
  readonly solid: Float64Array;
  jacket_W: number;
  reaction_W: number;
  ambient_W: number;
  latent_W: number;
  electrical_W: number;
  carried_W: number;
}

export interface Process {
  /** States of its own, such as the moles taken overhead, with their absolute tolerances. */
  readonly states?: {
    readonly start: readonly number[];
    readonly atol: readonly number[];
    /** They only count: `add` does not read them. */
    readonly areTallies?: boolean;
  };
  /** It adds to `flux.solid`. */
  readonly movesSolids?: boolean;
  /** It is the vessel's jacket, and so rests while an operation brings its own heat. */
  readonly isJacket?: boolean;
  /** `flux` holds the terms of the processes before it. `rates` are those of its own states, and start at zero. */
  add(now: Moment, flux: Flux, own: Float64Array, rates: Float64Array): void;
  /** Its equations hold while this is positive. Then the vessel is brought up to date, and the process built again. */
  until?(now: Moment, own: Float64Array): number;
  /** Sees the start, each accepted step and some points between them, traced or not. */
  watch?(now: Moment, own: Float64Array): void;
  /** Further curves for a trace. It must change no result. */
  curves?(now: Moment, own: Float64Array): readonly CurveValue[];
  /** Books its own states. The vessel already has the amounts, temperature, heats and time of the end. */
  finish?(vessel: Vessel, own: readonly number[], elapsed_s: number): Vessel;
}

export function netHeat(flux: Flux): number {
  return flux.jacket_W + flux.reaction_W + flux.ambient_W + flux.latent_W + flux.electrical_W + flux.carried_W;
}

/** A species leaves the batch at its temperature, and takes its sensible heat along. */
export function drawOff({ cp_J_K }: Molar, now: Moment, flux: Flux, species: number, mol_s: number): void {
  flux.mol[species] -= mol_s;
  flux.carried_W -= cp_J_K[species] * mol_s * (now.temperature_K - AMBIENT_K);
}
