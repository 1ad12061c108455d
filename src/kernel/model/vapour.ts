import { exp10, GAS_CONSTANT_J_MOL_K, log10, ratio, sum } from '../numerics/math.ts';
import type { Instance } from './context.ts';
import { Headspace } from './headspace.ts';
import { AMBIENT_K, ATMOSPHERE_PA, accountOf, type Vessel, volumeIn } from './vessel.ts';

/** log10(P/Pa) = A − B/(T/K + C). `null` is a substance that does not evaporate. */
export type Antoine = readonly [A: number, B: number, C: number];

export interface Volatility {
  readonly antoine: Antoine;
  readonly dHvap_J_mol: number;
}

export function saturationPressure(antoine: Antoine | null, temperature_K: number): number {
  return antoine ? exp10(antoine[0] - antoine[1] / (temperature_K + antoine[2])) : 0;
}

/** Clausius–Clapeyron through a boiling point, in Antoine's form. */
export function antoineThrough(boiling_K: number, pressure_Pa: number, dHvap_J_mol: number): Antoine {
  const B = dHvap_J_mol / (GAS_CONSTANT_J_MOL_K * Math.LN10);
  return [log10(pressure_Pa) + B / boiling_K, B, 0];
}

/** Every action asks for the pressure several times, and a headspace costs more to build than to ask. */
const headspaces = new WeakMap<
  Instance['nrtl'],
  { readonly species: Instance['species']; readonly headspace: Headspace }
>();

function headspaceIn({ species, nrtl }: Pick<Instance, 'species' | 'nrtl'>): Headspace {
  const kept = headspaces.get(nrtl);
  if (kept?.species === species) return kept.headspace;
  const headspace = new Headspace(
    species.map(({ volatility }) => volatility),
    nrtl,
  );
  headspaces.set(nrtl, { species, headspace });
  return headspace;
}

/** The partial pressure of each species over a liquid of these moles, in Pa. */
export function vapourPressures(
  world: Pick<Instance, 'species' | 'nrtl'>,
  mol: ArrayLike<number>,
  temperature_K: number,
): number[] {
  const headspace = headspaceIn(world);
  headspace.look(mol, temperature_K);
  return Array.from(headspace.partial, (atmospheres) => Math.max(0, atmospheres) * ATMOSPHERE_PA);
}

/** Unless vented, the vessel is closed on room air after each addition: P = P0·T/T0 + Σ p. */
export function pressureOver(world: Instance, { batch, vented }: Vessel, temperature_K: number): number {
  if (vented) return ATMOSPHERE_PA;
  return (ATMOSPHERE_PA * temperature_K) / AMBIENT_K + sum(vapourPressures(world, batch.mol, temperature_K));
}

export interface SealedVessel {
  readonly x: readonly number[];
  readonly antoine: readonly (Antoine | null)[];
  readonly T_K: number;
  readonly vessel_V_L: number;
  readonly liquid_V_L: number;
  readonly gas_P0_Pa: number;
  readonly gas_T0_K: number;
  readonly gas_V0_L: number;
}

/** P = P0·(T/T0)·V0/(V_vessel − V_liquid) + Σ x·Psat */
export function sealedPressure(input: SealedVessel): { P_Pa: number; vapour_Pa: number } {
  const { x, antoine, T_K } = input;
  let vapour_Pa = 0;
  for (let i = 0; i < x.length; i++) if (x[i] > 0) vapour_Pa += x[i] * saturationPressure(antoine[i], T_K);
  const compression = input.gas_V0_L / (input.vessel_V_L - input.liquid_V_L);
  return { P_Pa: input.gas_P0_Pa * (T_K / input.gas_T0_K) * compression + vapour_Pa, vapour_Pa };
}

/** The share of the charged liquid that has been boiled or blown off into the cold trap. */
export function solventLoss(vessel: Vessel): number {
  if (!('vapour' in vessel.bench)) return 0;
  return ratio(volumeIn(vessel, vessel.bench.vapour), volumeIn(vessel, accountOf(vessel).fed));
}
