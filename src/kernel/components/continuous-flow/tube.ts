import { ok, type Result } from '../../../contract/result.ts';
import type { Rates } from '../../model/kind.ts';
import { exp } from '../../numerics/math.ts';
import { integrate } from '../../numerics/ode.ts';

/** Fully developed laminar flow at a constant wall temperature. */
const NUSSELT = 3.66;
const L_PER_M3 = 1000;
const ML_MIN_PER_M3_S = 6e7;

export interface Fluid {
  readonly conductivity_W_mK: number;
  readonly density_kg_m3: number;
  readonly cp_J_kgK: number;
  readonly viscosity_ref_Pa_s: number;
  readonly viscosity_T_ref_K: number;
  readonly viscosity_B_K: number;
}

export interface Bore {
  readonly flow_mL_min: number;
  readonly diameter_m: number;
}

export interface Tube extends Fluid, Bore {
  readonly length_m: number;
  readonly wall_resistance_m2K_W: number;
  readonly c0_mol_L: readonly number[];
  readonly inlet_K: number;
  readonly wall_K: number;
}

/** A cross-section, with the heats and the pressure drop up to it. */
export interface Section {
  readonly z_m: number;
  readonly c_mol_L: readonly number[];
  readonly T_K: number;
  readonly dP_Pa: number;
  readonly Q_wall_W: number;
  readonly Q_reaction_W: number;
}

export function velocity_m_s({ flow_mL_min, diameter_m }: Bore): number {
  return flow_mL_min / ML_MIN_PER_M3_S / ((Math.PI * diameter_m * diameter_m) / 4);
}

function viscosity(fluid: Fluid, T_K: number): number {
  return fluid.viscosity_ref_Pa_s * exp(fluid.viscosity_B_K * (1 / T_K - 1 / fluid.viscosity_T_ref_K));
}

export function reynolds(tube: Tube, T_K: number): number {
  return (tube.density_kg_m3 * velocity_m_s(tube) * tube.diameter_m) / viscosity(tube, T_K);
}

/** Follows a slice of fluid from inlet to outlet. With no `rates` the tube is a heat exchanger. */
export function plugFlow(
  tube: Tube,
  rates: Rates | undefined,
  watch?: (section: Section) => void,
): Result<Section & { readonly T_max_K: number }> {
  const { diameter_m: D, c0_mol_L } = tube;
  const count = c0_mol_L.length;
  const [TEMPERATURE, DROP, WALL, REACTION] = [count, count + 1, count + 2, count + 3];
  const u = velocity_m_s(tube);
  const flow_m3_s = tube.flow_mL_min / ML_MIN_PER_M3_S;
  const U_W_m2K = 1 / (D / (NUSSELT * tube.conductivity_W_mK) + tube.wall_resistance_m2K_W);
  const sectionAt = (t: number, y: ArrayLike<number>): Section => ({
    z_m: u * t,
    c_mol_L: c0_mol_L.map((_, i) => y[i]),
    T_K: y[TEMPERATURE],
    dP_Pa: y[DROP],
    Q_wall_W: y[WALL] * flow_m3_s,
    Q_reaction_W: y[REACTION] * flow_m3_s,
  });
  const solved = integrate({
    // The heats are integrated in J/m³ of fluid.
    derivative(_t, y, dydt) {
      const T_K = y[TEMPERATURE];
      if (!rates) dydt.fill(0);
      dydt[REACTION] = rates ? L_PER_M3 * rates(y, T_K, dydt) : 0;
      dydt[WALL] = (4 * U_W_m2K * (tube.wall_K - T_K)) / D;
      dydt[TEMPERATURE] = (dydt[REACTION] + dydt[WALL]) / (tube.density_kg_m3 * tube.cp_J_kgK);
      dydt[DROP] = (32 * viscosity(tube, T_K) * u * u) / (D * D);
    },
    y0: [...c0_mol_L, tube.inlet_K, 0, 0, 0],
    end: tube.length_m / u,
    rtol: 1e-6,
    atol: [...c0_mol_L.map(() => 1e-10), 1e-6, 1e-6, 100, 100],
    peakOf: TEMPERATURE,
    observe: watch && ((t, y) => watch(sectionAt(t, y))),
  });
  return solved.ok ? ok({ T_max_K: solved.value.peak, ...sectionAt(solved.value.t, solved.value.y) }) : solved;
}
