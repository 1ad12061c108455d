// Two solvents part into the same two liquids whatever their ratio, so one costly split serves every feed between them.
import type { Nrtl } from '../../model/nrtl.ts';
import { clamp } from '../../numerics/math.ts';
import { type LiquidPhase, liquidSplit } from './split.ts';

/** The tie line is that of the nearest feed on a grid, and not of an earlier feed, so no bit depends on what came before. */
const GRID = 16;

export class TieLine {
  private last: { feed: readonly number[]; temperature_K: number; ends: readonly LiquidPhase[] } | undefined;

  constructor(private readonly nrtl: Nrtl) {}

  /** By the lever rule. `undefined` unless `z` has two components and lies on the tie line. */
  phasesOf(z: readonly number[], temperature_K: number): LiquidPhase[] | undefined {
    const present = z.flatMap((share, i) => (share > 0 ? [i] : []));
    if (present.length !== 2) return undefined;
    const [i, j] = present;
    const near = clamp(Math.round(GRID * z[i]), 1, GRID - 1) / GRID;
    const feed = z.map((_, k) => (k === i ? near : k === j ? 1 - near : 0));
    if (this.last?.temperature_K !== temperature_K || this.last.feed.some((share, k) => share !== feed[k])) {
      this.last = { feed, temperature_K, ends: liquidSplit(this.nrtl, temperature_K, feed).phases };
    }
    if (this.last.ends.length < 2) return undefined;
    const [{ x }, { x: y }] = this.last.ends;
    const fraction = (z[i] - x[i]) / (y[i] - x[i]);
    if (!(fraction > 0 && fraction < 1)) return undefined;
    return [
      { x, fraction: 1 - fraction },
      { x: y, fraction },
    ];
  }
}
