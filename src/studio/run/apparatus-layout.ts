// Where things lie in the drawing of the vessel, in the units of its view box.
import { clip01 } from '../../contract/clip.ts';
import type { Snapshot } from '../../worker/bench.ts';

export const GLASS = { left: 72, right: 160, top: 44, full: 56, bottom: 184 } as const;

const MOST_DOTS = 44;
const MOST_CRYSTALS = 27;
/** Less than this is not drawn, in litres or moles. */
const VISIBLE = 5e-7;
const GAUGE_PA = [5e4, 3e6] as const;
const THERMOMETER_K = [250, 475] as const;

/** What fits between the vessel and the edge, in a wide typeface. */
const LABEL_CHARACTERS = 16;

export interface Band {
  readonly label: string;
  readonly volume_L: number;
  readonly organic: boolean;
  readonly top: number;
  readonly height: number;
}

export interface Speck {
  readonly key: number;
  readonly x: number;
  readonly y: number;
}

/** A label too long for one line has its amount on the next. */
export function linesOf(label: string): string[] {
  return label.length > LABEL_CHARACTERS ? label.split(/ (?=\d)/) : [label];
}

export function levelOf({ capacity_L }: Snapshot, volume_L: number): number {
  return GLASS.bottom - (GLASS.bottom - GLASS.full) * clip01(volume_L / capacity_L);
}

/** The liquid's layers, bottom first. An empty vessel has none. */
export function bandsOf(state: Snapshot): Band[] {
  let below_L = 0;
  return state.layers
    .filter(({ volume_L }) => volume_L > VISIBLE)
    .map(({ label, volume_L, organic }) => {
      const floor = levelOf(state, below_L);
      below_L += volume_L;
      const top = levelOf(state, below_L);
      return { label, volume_L, organic, top, height: floor - top };
    });
}

/** Spreads indices evenly between 0 and 1, with no pattern to the eye. */
function halton(index: number, base: number): number {
  return index === 0 ? 0 : ((index % base) + halton(Math.floor(index / base), base)) / base;
}

/** Dots in the liquid, shared among the species by amount. They keep their places from step to step. */
export function dotsOf(state: Snapshot): (Speck & { readonly species: number })[] {
  const total = state.solute_mol.reduce((all, mol) => all + mol, 0);
  const depth = GLASS.bottom - levelOf(state, state.volume_L) - 10;
  if (total <= VISIBLE || depth <= 0) return [];
  const count = Math.min(MOST_DOTS, Math.ceil(depth), Math.ceil(12 * Math.sqrt(1000 * total)));
  let sum = 0;
  const cumulative = state.solute_mol.map((mol) => {
    sum += mol;
    return sum / total;
  });
  return Array.from({ length: count }, (_, key) => ({
    key,
    species: cumulative.findIndex((share) => share >= (key + 0.5) / count),
    x: GLASS.left + 8 + halton(key + 1, 2) * (GLASS.right - GLASS.left - 16),
    y: GLASS.bottom - 5 - halton(key + 1, 3) * depth,
  }));
}

/** A bed of crystals that fills from the middle, with more of them for more solid. */
export function crystalsOf({ solid_mol }: Snapshot): Speck[] {
  const count = solid_mol > VISIBLE ? Math.min(MOST_CRYSTALS, Math.ceil(9 * Math.sqrt(1000 * solid_mol))) : 0;
  return Array.from({ length: count }, (_, key) => {
    const [row, place] = [Math.floor(key / 9), key % 9];
    const offset = (place % 2 === 0 ? place : -place - 1) / 2;
    return { key, x: (GLASS.left + GLASS.right) / 2 + 8 * offset + 4 * (row % 2), y: GLASS.bottom - 6 - 7 * row };
  });
}

/** The needle's turn from upright, in degrees, on a logarithmic dial. */
export function needleOf({ pressure_Pa }: Snapshot): number {
  return 270 * clip01(Math.log(pressure_Pa / GAUGE_PA[0]) / Math.log(GAUGE_PA[1] / GAUGE_PA[0])) - 135;
}

export function warmthOf({ temperature_K }: Snapshot): number {
  return clip01((temperature_K - THERMOMETER_K[0]) / (THERMOMETER_K[1] - THERMOMETER_K[0]));
}
