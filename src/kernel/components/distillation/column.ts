// The column above the pot: equilibrium stages one by one, each at its own bubble point, so none passes an azeotrope.
import type { Column } from '../../model/evaporation.ts';
import type { Headspace } from '../../model/headspace.ts';

export interface Reflux {
  readonly column_stages: number;
  readonly reflux_ratio: number;
}

/** The pot is one stage, and reflux puts the column to work: N = 1 + N_column·r/(r + 1) */
export function effectiveStages({ column_stages, reflux_ratio }: Reflux): number {
  return 1 + (column_stages * reflux_ratio) / (reflux_ratio + 1);
}

/** Scales `shares` to a sum of 1, with none above its `most`. */
function fillUnder(shares: Float64Array, most: Float64Array, places: readonly number[]): void {
  let scale = 0;
  for (let before = -1; scale > before; ) {
    let [free, room] = [0, 1];
    for (const i of places) {
      if (scale * shares[i] > most[i]) room -= most[i];
      else free += shares[i];
    }
    before = scale;
    if (free > 0) scale = Math.max(scale, room / free);
  }
  for (const i of places) shares[i] = Math.min(most[i], scale * shares[i]);
}

/**
 * Each stage condenses the vapour from below and boils it again. The distillate can carry no more of a species than
 * the pot sends up, D·x_D ≤ (r + 1)·D·y, which is what limits a dilute feed at a low reflux.
 */
export function columnOf(headspace: Headspace, reflux: Reflux): Column {
  const { volatile, partial } = headspace;
  const boilUp = reflux.reflux_ratio + 1;
  const stages = effectiveStages(reflux) - 1;
  const [most, vapour] = [new Float64Array(partial.length), new Float64Array(partial.length)];
  return {
    boilUp,
    enrich(fractions, pot_K) {
      for (const i of volatile) {
        fractions[i] = Math.max(0, fractions[i]);
        most[i] = boilUp * fractions[i];
      }
      let stage_K = pot_K;
      for (let left = stages; left > 0; left--) {
        // One Newton step from the stage below is enough, and keeps the derivative smooth. At a pinch it is exact.
        headspace.look(fractions, stage_K);
        headspace.look(fractions, headspace.towardBubblePoint());
        stage_K = headspace.towardBubblePoint();
        vapour.set(partial);
        fillUnder(vapour, most, volatile);
        const efficiency = Math.min(1, left);
        for (const i of volatile) fractions[i] += efficiency * (vapour[i] - fractions[i]);
      }
    },
  };
}
