// Ox + ne ⇌ Red at a cathode, against Ox + ne → Side and the solvent. Reduction is positive.
import { exp, GAS_CONSTANT_J_MOL_K, ln, pow } from '../../numerics/math.ts';

export const FARADAY_C_MOL = 96_485.332_123_31;
const L_PER_M3 = 1000;
/** Far beyond any current that a supply can drive, yet safe to multiply. */
const LARGEST_EXPONENT = 200;

export interface Couple {
  readonly E0_V: number;
  readonly n: number;
  readonly T_K: number;
}

export interface Electrode extends Couple {
  readonly alpha: number;
  readonly k0_m_s: number;
  readonly km_m_s: number;
  readonly area_m2: number;
  readonly side_E0_V: number;
  readonly side_k0_m_s: number;
  readonly side_alpha: number;
  readonly background_A: number;
  readonly background_E_V: number;
  readonly background_alpha: number;
}

export interface Currents {
  target_A: number;
  side_A: number;
  background_A: number;
}

function perVolt(T_K: number): number {
  return FARADAY_C_MOL / (GAS_CONSTANT_J_MOL_K * T_K);
}

function tafel(exponent: number): number {
  return exp(Math.min(LARGEST_EXPONENT, exponent));
}

/** nFA, for concentrations in mol/L and rate constants in m/s. */
function currentScale({ n, area_m2 }: Electrode): number {
  return n * FARADAY_C_MOL * area_m2 * L_PER_M3;
}

export function nernst({ E0_V, n, T_K }: Couple, ox_mol_L: number, red_mol_L: number): number {
  return E0_V + ln(ox_mol_L / red_mol_L) / (n * perVolt(T_K));
}

export function limitingCurrent(electrode: Electrode, ox_mol_L: number): number {
  return currentScale(electrode) * electrode.km_m_s * ox_mol_L;
}

export function exchangeCurrent(electrode: Electrode, ox_mol_L: number, red_mol_L: number): number {
  const { alpha, k0_m_s } = electrode;
  return currentScale(electrode) * k0_m_s * pow(Math.max(0, ox_mol_L), 1 - alpha) * pow(Math.max(0, red_mol_L), alpha);
}

/** Butler–Volmer behind a diffusion film. Writes the partial currents into `parts` and returns their sum. */
export function currentAt(
  electrode: Electrode,
  ox_mol_L: number,
  red_mol_L: number,
  E_V: number,
  parts: Currents,
): number {
  const { n, alpha, k0_m_s, km_m_s } = electrode;
  const f = perVolt(electrode.T_K);
  const drive = n * f * (E_V - electrode.E0_V);
  const cathodic = k0_m_s * tafel(-alpha * drive);
  const anodic = k0_m_s * tafel((1 - alpha) * drive);
  const side = electrode.side_k0_m_s * tafel(-electrode.side_alpha * n * f * (E_V - electrode.side_E0_V));
  const film = 1 + anodic / km_m_s;
  const surfaceOx = (km_m_s * ox_mol_L + (anodic * red_mol_L) / film) / (km_m_s + side + cathodic / film);
  parts.target_A = (currentScale(electrode) * (cathodic * surfaceOx - anodic * red_mol_L)) / film;
  parts.side_A = currentScale(electrode) * side * surfaceOx;
  parts.background_A =
    electrode.background_A * tafel(-electrode.background_alpha * f * (E_V - electrode.background_E_V));
  return parts.target_A + parts.side_A + parts.background_A;
}

export function noCurrents(): Currents {
  return { target_A: 0, side_A: 0, background_A: 0 };
}

export interface RandlesCircuit extends Pick<Couple, 'n' | 'T_K'> {
  readonly Rs_ohm: number;
  readonly Cdl_F: number;
  readonly exchange_A: number;
}

export interface StepResponse {
  readonly tau_s: number;
  readonly current_A: number;
}

/** R_s in series with R_ct ∥ C_dl after a small step. It works with 1/R_ct, which is finite with no exchange current. */
export function randlesStep(circuit: RandlesCircuit, step_V: number, time_s: number): StepResponse {
  const { Rs_ohm, Cdl_F } = circuit;
  const transfer_S = circuit.n * perVolt(circuit.T_K) * circuit.exchange_A;
  const tau_s = (Cdl_F * Rs_ohm) / (1 + Rs_ohm * transfer_S);
  const steady_A = (step_V * transfer_S) / (1 + Rs_ohm * transfer_S);
  const surge_A = step_V / Rs_ohm - steady_A;
  return { tau_s, current_A: steady_A + surge_A * exp(-time_s / tau_s) };
}
