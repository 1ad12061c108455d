// The readings that have units.

import type { Channel } from '../../model/channel.ts';
import { contextOf } from '../../model/context.ts';
import { netHeat } from '../../model/process.ts';
import { molOfRoles } from '../../model/substances.ts';
import { fluxNow } from '../../model/time.ts';
import { clamp, sum } from '../../numerics/math.ts';
import { pHOf } from './acidity.ts';
import { PH_RANGE } from './equilibria.ts';
import type { ObservationContext } from './laws.ts';
import { concentrationsIn } from './sample.ts';

const MOST_W = 1e6;
const MOST_MOL_L = 1000;
const MOST_MOL = 1000;

/** A bath holds the temperature, and so takes all the heat that the rest brings. */
function heatFlow(context: ObservationContext): number {
  const flux = fluxNow(context);
  return context.world.stages.some(({ kind }) => kind.jackets) ? flux.jacket_W : 0 - netHeat(flux);
}

function productKept(context: ObservationContext): number {
  const { world, vessel } = context;
  const kept_mol = sum([vessel.batch, vessel.solid].map(({ mol }) => molOfRoles(world.species, mol, 'product')));
  const seed_mol = sum(world.stages.map((stage) => stage.kind.seeded?.(contextOf(stage, context).state) ?? 0));
  return clamp(kept_mol - seed_mol, 0, MOST_MOL);
}

export const PH: Channel<ObservationContext> = {
  name: 'pH',
  meaning: 'The pH of the liquid.',
  unit: '',
  range: PH_RANGE,
  noise: { ph_meter: 0.02, final_assay: 0.01 },
  read: pHOf,
};

export const QUANTITIES: readonly Channel<ObservationContext>[] = [
  PH,
  {
    name: 'temperature_K',
    meaning: 'The temperature of the batch.',
    unit: 'K',
    range: [0, 2000],
    noise: { thermometer: 0.05 },
    read: ({ vessel }) => vessel.temperature_K,
  },
  {
    name: 'heat_flow_W',
    meaning: 'The heat that flows into the batch from its jacket, or from its bath. It is negative while they cool.',
    unit: 'W',
    range: [-MOST_W, MOST_W],
    noise: { thermometer: 0.002 },
    relativeNoise: 0.01,
    read: (context) => clamp(heatFlow(context), -MOST_W, MOST_W),
  },
  {
    name: 'product_mol',
    meaning: 'The product in the batch and its solids, less any seed. Side streams do not count.',
    unit: 'mol',
    range: [0, MOST_MOL],
    noise: { final_assay: 1e-8 },
    relativeNoise: 0.005,
    read: productKept,
  },
];

export function concentrationChannel(id: string): Channel<ObservationContext> {
  return {
    name: `${id}_mol_L`,
    meaning: `The concentration of ${id} in the liquid.`,
    unit: 'mol/L',
    range: [0, MOST_MOL_L],
    noise: { hplc: 2e-6, gc: 5e-6, final_assay: 1e-6 },
    relativeNoise: 0.01,
    read: ({ world, vessel }) =>
      Math.min(MOST_MOL_L, concentrationsIn(vessel)[world.species.findIndex((entry) => entry.id === id)]),
  };
}
