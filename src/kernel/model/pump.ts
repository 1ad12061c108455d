// One running pump. It moves ṅ = q·n/V of its source's liquid, and the enthalpy Σ ṅ·cp·(T − 298.15 K) with it.
import { dot } from '../numerics/math.ts';
import type { Line, Surroundings } from './context.ts';
import { behindOutlet, L_S_PER_ML_MIN } from './lines.ts';
import { seenFrom } from './plant.ts';
import type { Moment } from './process.ts';
import { soluteStream } from './stream.ts';
import { AMBIENT_K, vesselWith, volumeIn } from './vessel.ts';

/** About this much liquid, a pump draws ever less: an empty tank then passes on what it gets, with no switching. */
export const FILM_L = 1e-9;
/** A source with less than this is empty. */
export const EMPTY_L = 4 * FILM_L;
/** The film of a layer, as a share of its vessel. It is thicker because a layer is the result of a search. */
const LAYER_FILM = 1e-3;

type Drawn = Pick<Moment, 'temperature_K'> & { readonly mol: ArrayLike<number> };

/** A bottle and a side stream give the same at every moment, at room temperature. */
export type Supply =
  | { readonly type: 'bottle'; readonly mol_L: readonly number[] }
  | { readonly type: 'side'; readonly mol_L: readonly number[]; readonly name: string; readonly volume_L: number }
  | { readonly type: 'batch'; readonly film_L: number; drawnAt(now: Drawn): ArrayLike<number> };

function sideSupply({ vessel }: Surroundings, name: string): Supply | undefined {
  const volume_L = Object.hasOwn(vessel.bench, name) ? volumeIn(vessel, vessel.bench[name]) : 0;
  if (volume_L <= EMPTY_L) return undefined;
  return { type: 'side', name, volume_L, mol_L: vessel.bench[name].mol.map((n) => n / volume_L) };
}

/** The solver often moves only another vessel's states, so the last layer is kept. */
function layerSupply(source: Surroundings, outlet: string): Supply {
  let seen = source.vessel;
  let layer = behindOutlet(source, outlet);
  const nothing = seen.batch.mol.map(() => 0);
  return {
    type: 'batch',
    film_L: LAYER_FILM * seen.capacity_L,
    drawnAt({ mol, temperature_K }) {
      if (temperature_K !== seen.temperature_K || seen.batch.mol.some((n, i) => n !== Math.max(0, mol[i]))) {
        seen = vesselWith(seen, { temperature_K, batch: soluteStream(Array.from(mol, (n) => Math.max(0, n))) });
        layer = behindOutlet({ ...source, vessel: seen }, outlet);
      }
      return 'mol' in layer ? layer.mol : nothing;
    },
  };
}

/** `undefined` for a side stream that holds nothing. */
export function supplyOf(around: Surroundings, { from }: Line): Supply | undefined {
  if ('bottle' in from) {
    const { mol_g = [], g_L } = around.world.bottles.get(from.bottle) ?? {};
    return { type: 'bottle', mol_L: mol_g.map((n) => n * (g_L ?? 0)) };
  }
  if (from.outlet === undefined) return { type: 'batch', film_L: FILM_L, drawnAt: ({ mol }) => mol };
  const source = seenFrom(around, from.vessel);
  const behind = behindOutlet(source, from.outlet);
  if ('mol' in behind) return layerSupply(source, from.outlet);
  return behind.map((name) => sideSupply(source, name)).find(Boolean);
}

export class Pump {
  readonly line: Line;
  readonly set_L_s: number;
  /** What it moves at the moment that `draw` last saw. */
  readonly mol_s: Float64Array;
  flow_L_s: number;
  heat_W = 0;
  temperature_K = AMBIENT_K;

  constructor(
    private readonly around: Surroundings,
    readonly index: number,
    readonly supply: Supply,
  ) {
    this.line = around.world.plant.lines[index];
    this.set_L_s = around.vessel.rest.lines[index].flow_mL_min * L_S_PER_ML_MIN;
    this.flow_L_s = this.set_L_s;
    this.mol_s = new Float64Array(around.world.species.length);
    if (supply.type !== 'batch') this.mol_s.set(supply.mol_L.map((c) => c * this.set_L_s));
  }

  /** `now` is its source's moment. */
  draw(now: Drawn): void {
    const { supply, mol_s } = this;
    if (supply.type !== 'batch') return;
    const { molar } = this.around.vessel;
    const mol = supply.drawnAt(now);
    const volume_L = dot(molar.volume_L, mol);
    const [volume2, film2] = [volume_L * volume_L, supply.film_L * supply.film_L];
    // q/(V⁴ + film⁴)^¼ is q/V for all but the last drop.
    const share_s = this.set_L_s / Math.sqrt(Math.sqrt(volume2 * volume2 + film2 * film2));
    for (let i = 0; i < mol_s.length; i++) mol_s[i] = share_s * mol[i];
    this.flow_L_s = share_s * volume_L;
    this.temperature_K = now.temperature_K;
    this.heat_W = dot(molar.cp_J_K, mol_s) * (now.temperature_K - AMBIENT_K);
  }
}
