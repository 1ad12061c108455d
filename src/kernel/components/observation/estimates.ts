// Peaks and bands that are plausible for a formula. They are rules of thumb, not measurements.
import type { Role, Species } from '../../model/substances.ts';
import { clamp, exp10, log10, pow } from '../../numerics/math.ts';
import { GC_REFERENCE_K } from './spectra.ts';

interface Skeleton {
  readonly carbons: number;
  readonly halogens: number;
  /** Oxygen and nitrogen. */
  readonly polar: number;
  /** Rings and double bonds. */
  readonly unsaturation: number;
}

const AROMATIC = 4;
const OFFSETS: Readonly<Record<Role, number>> = {
  reactant: 0,
  co_reactant: 0.125,
  intermediate: 0.25,
  spectator: 0.375,
  product: 0.5,
  catalyst: 0.625,
  byproduct: 0.75,
  degradation: 0.875,
};
/** Its multiples stay apart, however many there are. */
const GOLDEN_STEP = 0.382;

/** The bundled substances, roughly from the most polar to the least. */
const ELUTION_ORDER = `water dmso dmf methanol acetic_acid acetonitrile ethanol acetone acetic_anhydride isopropanol
  methyl_acetate n_propanol butanone paracetamol thf ethyl_acetate n_butanol diethyl_ether mtbe aspirin dichloromethane
  butyl_acetate benzoic_acid chloroform benzene salicylic_acid toluene cyclohexane hexane heptane`.split(/\s+/);

/** On the default column each elutes 8% after the one before it, which resolves them all. */
function listedRetention(position: number): number {
  return 1.5 + log10(1.2 * pow(1.08, position) - 1);
}

function skeletonOf({ elements }: Species): Skeleton {
  const { C = 0, H = 0, N = 0, O = 0, F = 0, Cl = 0, Br = 0, I = 0 } = elements;
  const halogens = F + Cl + Br + I;
  return { carbons: C, halogens, polar: O + N, unsaturation: Math.max(0, Math.floor(C + 1 + (N - H - halogens) / 2)) };
}

/** From 0 to 1. It parts isomers, whose formulas cannot. */
function offsetOf({ role, row }: Species, place: number): number {
  return row ? 0 : (OFFSETS[role] + GOLDEN_STEP * place) % 1;
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** Reversed phase: carbon and halogen retain, and oxygen, nitrogen and charge do not. Only carbon is detected. */
export function hplcPeakOf(species: Species, place: number): Record<string, number> {
  const { carbons, halogens, polar } = skeletonOf(species);
  const greasiness = 0.2 * carbons + 0.17 * halogens - 0.11 * polar - (species.charge === 0 ? 0 : 0.5);
  const position = ELUTION_ORDER.indexOf(species.row ?? '');
  const log_kw =
    position >= 0
      ? listedRetention(position)
      : 1.4 + (1.6 * greasiness) / (1.6 + Math.abs(greasiness)) + 0.3 * offsetOf(species, place);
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
    195 + 12 * Math.min(unsaturation, 20) + 4 * Math.min(polar, 10) + 100 * offsetOf(species, place),
  );
  const epsilon = unsaturation >= AROMATIC ? 6000 : 300 * unsaturation;
  return { centre_nm, sigma_nm: 9, epsilon: carbons > 0 ? epsilon : 0 };
}
