// One vessel's part of the state vector: dn/dt = Σ terms, and dH/dt = Σ heats with H = C·(T − 298.15 K).
// Enthalpy and each heat are states, so the energy balance closes at any step size.

import { clamp, dot } from '../numerics/math.ts';
import type { CurveValue } from './display.ts';
import { bringTo, withHeat } from './handling.ts';
import { type Flux, type Moment, netHeat, type Process } from './process.ts';
import { soluteStream } from './stream.ts';
import { AMBIENT_K, type HeatLedger, heatCapacity, type Vessel, vesselWith, volumeIn } from './vessel.ts';

/** A temperature that is imposed, and the source that pays for it. */
export interface Imposed {
  readonly source: keyof HeatLedger;
  temperatureAt(time_s: number): number;
}

const HEATS = ['jacket_J', 'reaction_J', 'ambient_J', 'latent_J', 'electrical_J', 'carried_J'] as const;
/** After the heats. The temperature follows from H; as a state it lets the solver find its peak between steps. */
const TEMPERATURE = HEATS.length;
const FIRST_AMOUNT = TEMPERATURE + 1;
const HEAT_ATOL_J = 1e-3;
const ATOL_MOL_L = 1e-10;
const LEAST_VOLUME_L = 1e-3;

/** Absolute in concentration, and finer where less than a millimole a litre of something was charged. */
function amountTolerance(vessel: Vessel): number {
  const least_mol = Math.min(...vessel.basis.mol.filter((n) => n > 0));
  return Math.max(1e-18, Math.min(ATOL_MOL_L * clamp(volumeIn(vessel), LEAST_VOLUME_L, 1), 1e-7 * least_mol));
}

interface Part {
  readonly process: Process;
  readonly at: number;
  readonly own: Float64Array;
  readonly rates: Float64Array;
}

export class Balance {
  readonly start: number[];
  readonly atol: number[];
  /** As in `OdeProblem`. The rates read the heats only through their sum. */
  readonly readAs: (number | null)[];
  readonly now: Moment;
  readonly flux: Flux;
  private readonly parts: Part[];
  private readonly count: number;
  private readonly movesSolids: boolean;
  private readonly enthalpy_J: number;

  /** Its states begin at `offset` in the vector. */
  constructor(
    readonly vessel: Vessel,
    processes: readonly Process[],
    private readonly imposed: Imposed | undefined,
    private readonly offset = 0,
  ) {
    const { batch, solid, temperature_K } = vessel;
    this.count = batch.mol.length;
    this.movesSolids = processes.some((process) => process.movesSolids);
    this.enthalpy_J = heatCapacity(vessel) * (temperature_K - AMBIENT_K);
    const amounts = this.movesSolids ? [...batch.mol, ...solid.mol] : batch.mol;
    const tolerance_mol = amountTolerance(vessel);
    this.start = [...HEATS.map(() => 0), temperature_K, ...amounts];
    this.atol = [...HEATS.map(() => HEAT_ATOL_J), 1e-6, ...amounts.map(() => tolerance_mol)];
    this.readAs = [...HEATS.map(() => offset), null, ...amounts.map((_, i) => offset + FIRST_AMOUNT + i)];
    this.parts = processes.map((process) => {
      const { start = [], atol = [], areTallies = false } = process.states ?? {};
      const at = offset + this.start.length;
      this.start.push(...start);
      this.atol.push(...atol);
      this.readAs.push(...start.map((_, i) => (areTallies ? null : at + i)));
      return { process, at, own: new Float64Array(start.length), rates: new Float64Array(start.length) };
    });
    const [mol, held] = [Float64Array.from(batch.mol), Float64Array.from(solid.mol)];
    this.now = { time_s: 0, mol, solid: held, volume_L: 0, temperature_K, capacity_J_K: 0 };
    const heats = { jacket_W: 0, reaction_W: 0, ambient_W: 0, latent_W: 0, electrical_W: 0, carried_W: 0 };
    this.flux = { mol: new Float64Array(this.count), solid: new Float64Array(this.count), ...heats };
  }

  get temperatureIndex(): number {
    return this.offset + TEMPERATURE;
  }

  /** Makes `now` the moment that the vector describes. */
  look(time_s: number, y: ArrayLike<number>): Moment {
    const { now, count, offset, vessel } = this;
    const first = offset + FIRST_AMOUNT;
    for (let i = 0; i < count; i++) now.mol[i] = y[first + i];
    if (this.movesSolids) for (let i = 0; i < count; i++) now.solid[i] = y[first + count + i];
    for (const { at, own } of this.parts) for (let i = 0; i < own.length; i++) own[i] = y[at + i];
    let enthalpy_J = this.enthalpy_J;
    for (let i = 0; i < HEATS.length; i++) enthalpy_J += y[offset + i];
    now.time_s = time_s;
    now.volume_L = dot(vessel.molar.volume_L, now.mol);
    now.capacity_J_K = vessel.wall_J_K + dot(vessel.molar.cp_J_K, now.mol) + dot(vessel.molar.cp_J_K, now.solid);
    now.temperature_K = this.imposed?.temperatureAt(time_s) ?? AMBIENT_K + enthalpy_J / now.capacity_J_K;
    return now;
  }

  /** Sums the processes' terms at `now` into `flux`. */
  gather(): Flux {
    const { now, flux } = this;
    flux.mol.fill(0);
    if (this.movesSolids) flux.solid.fill(0);
    flux.jacket_W = flux.reaction_W = flux.ambient_W = flux.latent_W = flux.electrical_W = flux.carried_W = 0;
    for (const { process, own, rates } of this.parts) {
      for (let i = 0; i < rates.length; i++) rates[i] = 0;
      process.add(now, flux, own, rates);
    }
    return flux;
  }

  /** Writes `flux` into the vector of rates. */
  write(dydt: Float64Array): void {
    const { now, flux, count, offset } = this;
    const { cp_J_K } = this.vessel.molar;
    dydt[offset] = flux.jacket_W;
    dydt[offset + 1] = flux.reaction_W;
    dydt[offset + 2] = flux.ambient_W;
    dydt[offset + 3] = flux.latent_W;
    dydt[offset + 4] = flux.electrical_W;
    dydt[offset + 5] = flux.carried_W;
    const gained_W_K = dot(cp_J_K, flux.mol) + dot(cp_J_K, flux.solid);
    const warming_W = netHeat(flux) - gained_W_K * (now.temperature_K - AMBIENT_K);
    dydt[offset + TEMPERATURE] = this.imposed ? 0 : warming_W / now.capacity_J_K;
    const first = offset + FIRST_AMOUNT;
    for (let i = 0; i < count; i++) dydt[first + i] = flux.mol[i];
    if (this.movesSolids) for (let i = 0; i < count; i++) dydt[first + count + i] = flux.solid[i];
    for (const { at, rates } of this.parts) for (let i = 0; i < rates.length; i++) dydt[at + i] = rates[i];
  }

  /** How far one of its processes is from its end at `now`. */
  marginOf(process: Process): number {
    const part = this.parts.find((entry) => entry.process === process);
    return (part && process.until?.(this.now, part.own)) ?? Number.POSITIVE_INFINITY;
  }

  /** How far the first of them is from its end. */
  margin(): number {
    let least = Number.POSITIVE_INFINITY;
    for (const { process, own } of this.parts) if (process.until) least = Math.min(least, process.until(this.now, own));
    return least;
  }

  get isWatched(): boolean {
    return this.parts.some(({ process }) => process.watch);
  }

  watch(): void {
    for (const { process, own } of this.parts) process.watch?.(this.now, own);
  }

  curves(): CurveValue[] {
    return this.parts.flatMap(({ process, own }) => process.curves?.(this.now, own) ?? []);
  }

  /** The vessel at the end of an integration. */
  finish(elapsed_s: number, y: readonly number[], peak_K: number): Vessel {
    const { vessel, imposed, offset } = this;
    const now = this.look(elapsed_s, y);
    const heats = Object.fromEntries(HEATS.map((source, i) => [source, y[offset + i]]));
    const enthalpy_J = HEATS.reduce((total, source) => total + heats[source], this.enthalpy_J);
    const free = withHeat(
      vesselWith(vessel, {
        batch: soluteStream(Array.from(now.mol)),
        solid: this.movesSolids ? soluteStream(Array.from(now.solid)) : vessel.solid,
        temperature_K: AMBIENT_K + enthalpy_J / now.capacity_J_K,
        time_s: vessel.time_s + elapsed_s,
        bench_K: {},
        peak_K: Math.max(vessel.peak_K, peak_K, now.temperature_K),
        peak_L: Math.max(vessel.peak_L, now.volume_L),
      }),
      heats,
    );
    return this.parts.reduce(
      (end, { process, own }) => process.finish?.(end, Array.from(own), elapsed_s) ?? end,
      imposed ? bringTo(free, now.temperature_K, imposed.source) : free,
    );
  }
}
