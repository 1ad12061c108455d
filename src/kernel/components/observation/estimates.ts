// Peaks and bands that are plausible for a formula. They are rules of thumb, not measurements.
import { ROLES, type Species } from '../../model/substances.ts';
import { clamp, exp10 } from '../../numerics/math.ts';

interface Skeleton {
  readonly carbons: number;
  readonly halogens: number;
  /** Oxygen and nitrogen. */
  readonly polar: number;
  /** Rings and double bonds. */
  readonly unsaturation: number;
}

const AROMATIC = 4;
const GC_REFERENCE_K = 373.15;

function skeletonOf({ elements }: Species): Skeleton {
  const { C = 0, H = 0, N = 0, O = 0, F = 0, Cl = 0, Br = 0, I = 0 } = elements;
  const halogens = F + Cl + Br + I;
  return { carbons: C, halogens, polar: O + N, unsaturation: Math.max(0, Math.floor(C + 1 + (N - H - halogens) / 2)) };
}

/** From 0 to 1. It parts isomers, whose formulas cannot. */
function offsetOf({ role }: Species, place: number): number {
  return ((ROLES.indexOf(role) * 3 + place * 5) % 8) / 8;
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** Reversed phase: carbon and halogen retain, and oxygen, nitrogen and charge do not. Only carbon is detected. */
export function hplcPeakOf(species: Species, place: number): Record<string, number> {
  const { carbons, halogens, polar } = skeletonOf(species);
  const greasiness = 0.2 * carbons + 0.17 * halogens - 0.11 * polar - (species.charge === 0 ? 0 : 0.5);
  const log_kw = 1.4 + (1.6 * greasiness) / (1.6 + Math.abs(greasiness)) + 0.3 * offsetOf(species, place);
  return { log_kw: rounded(log_kw), response: carbons > 0 ? 1000 : 0 };
}

/** Retention falls with the vapour pressure, and a flame detector counts carbon. An ion does not elute. */
export function gcPeakOf(species: Species, place: number): Record<string, number> {
  const { carbons, polar } = skeletonOf(species);
  const [A, B, C] = species.volatility?.antoine ?? [];
  const log_Pa =
    A === undefined || B === undefined || C === undefined
      ? 6 - 0.2 * carbons - 0.25 * polar - 0.5 * offsetOf(species, place)
      : A - B / (GC_REFERENCE_K + C);
  const k_ref = clamp(exp10(5.7 - log_Pa), 0.05, 100);
  return { k_ref: rounded(k_ref), response: species.charge === 0 ? 150 * Math.min(carbons, 20) : 0 };
}

/** An aromatic ring absorbs strongly, a lone double bond weakly and far down, and a saturated molecule not at all. */
export function bandOf(species: Species, place: number): Record<string, number> {
  const { carbons, polar, unsaturation } = skeletonOf(species);
  const centre_nm = Math.round(
    195 + 12 * Math.min(unsaturation, 20) + 4 * Math.min(polar, 10) + 60 * offsetOf(species, place),
  );
  if (carbons === 0 || unsaturation === 0) return { centre_nm, epsilon: 0 };
  return { centre_nm, epsilon: unsaturation >= AROMATIC ? 6000 : 300 * unsaturation };
}
