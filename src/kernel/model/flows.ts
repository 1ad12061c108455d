// What goes through each line at one instant, as a stream table shows it.
import type { Surroundings } from './context.ts';
import { L_S_PER_ML_MIN, originOf } from './lines.ts';
import { pumpsInto } from './piping.ts';
import { focusOn } from './plant.ts';
import { AMBIENT_K } from './vessel.ts';

export interface Flow {
  /** Less than the pump's setting where its source has run dry. */
  readonly flow_mL_min: number;
  readonly temperature_K: number;
  /** By species. */
  readonly mol_s: readonly number[];
}

/** By the world's lines. */
export function flowsNow(around: Surroundings): Flow[] {
  const { world, vessel } = around;
  const pumps = pumpsInto(around, [...world.plant.vessels.keys()]);
  return world.plant.lines.map((line, i) => {
    const pump = pumps.find(({ index }) => index === i);
    if (!pump) return { flow_mL_min: 0, temperature_K: AMBIENT_K, mol_s: world.species.map(() => 0) };
    const source = focusOn(vessel, originOf(line) ?? line.to);
    pump.draw({ mol: source.batch.mol, temperature_K: source.temperature_K });
    const { flow_L_s, temperature_K, mol_s } = pump;
    return { flow_mL_min: flow_L_s / L_S_PER_ML_MIN, temperature_K, mol_s: Array.from(mol_s) };
  });
}
