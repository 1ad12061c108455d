import { ratio } from '../../numerics/math.ts';
import type { Channel } from '../channel.ts';
import type { Context, Surroundings } from '../context.ts';
import { plus, purityOf, type Stream } from '../stream.ts';
import { CONTAMINANTS, molOfRoles, type Role } from '../substances.ts';
import { productBasis, volumeIn } from '../vessel.ts';
import type { Layer, Layering } from './layer.ts';

/** What is in the vessel of a layer, with what was drawn off of it. */
function withDrawnOff(layering: Layering, around: Surroundings, layer: Layer, held: Stream): Stream {
  const spent: Stream | undefined = around.vessel.bench[layering.sideStream(layer)];
  return spent ? plus(held, spent) : held;
}

export function wholeLayers(layering: Layering, around: Surroundings): Record<Layer, Stream> {
  const { aqueous, organic } = layering.layersOf(around);
  return {
    aqueous: withDrawnOff(layering, around, 'aqueous', aqueous),
    organic: withDrawnOff(layering, around, 'organic', organic),
  };
}

/** Crystals that grew from the kept layer still belong to it. */
function wholeLayer(layering: Layering, context: Context, layer: Layer): Stream {
  const held =
    layer === layering.keptLayer(context) ? keptStream(layering, context) : layering.layersOf(context)[layer];
  return withDrawnOff(layering, context, layer, held);
}

/** Until a layer has been chosen, the organic one counts as the product. */
export function keptStream(layering: Layering, context: Context): Stream {
  return plus(layering.layersOf(context)[layering.keptLayer(context) ?? 'organic'], context.vessel.solid);
}

function shareOfBasis({ world, vessel }: Context, stream: Stream, ...roles: Role[]): number {
  return ratio(molOfRoles(world.species, stream.mol, ...roles), productBasis(world.species, vessel));
}

export function recoveryOf(layering: Layering, context: Context): number {
  return shareOfBasis(context, keptStream(layering, context), 'product');
}

/** The kind that splits and the kind that parts the layers both declare them. */
export function layerChannels(layering: Layering, unaccounted: (context: Context) => number): Channel[] {
  return [
    {
      name: 'purity',
      meaning: 'The product’s share of the product, reagent and impurities in the kept layer.',
      noise: { hplc: 0.015, final_assay: 0.008 },
      describes: ['recovery', 'impurity_signal'],
      read: (context) => purityOf(context.world.species, keptStream(layering, context)),
    },
    {
      name: 'recovery',
      meaning: 'Product in the kept layer, over the larger of what the reagent could give and all product.',
      noise: { hplc: 0.015, final_assay: 0.01 },
      read: (context) => recoveryOf(layering, context),
    },
    {
      name: 'phase_ratio',
      meaning: 'The organic share of the volume of both layers, drawn off or not.',
      noise: { hplc: 0.018, uvvis: 0.04, final_assay: 0.012 },
      read: (context) => {
        const organic_L = volumeIn(context.vessel, wholeLayer(layering, context, 'organic'));
        return ratio(organic_L, organic_L + volumeIn(context.vessel, wholeLayer(layering, context, 'aqueous')));
      },
    },
    ...(['organic', 'aqueous'] as const).map(
      (layer): Channel => ({
        name: `product_in_${layer}`,
        meaning: `Product in the ${layer} layer, drawn off or not, on the same basis as recovery.`,
        noise: { hplc: 0.015, final_assay: 0.01 },
        read: (context) => shareOfBasis(context, wholeLayer(layering, context, layer), 'product'),
      }),
    ),
    {
      name: 'impurity_signal',
      meaning: 'Reagent and impurities in the kept layer, on the same basis as recovery.',
      noise: { hplc: 0.015, final_assay: 0.008 },
      read: (context) => shareOfBasis(context, keptStream(layering, context), ...CONTAMINANTS),
    },
    {
      name: 'process_mass_balance_error',
      meaning:
        'The share of the solutes’ mass that was lost in handling: on a drying agent, left behind or evaporated.',
      noise: { final_assay: 0.004 },
      read: unaccounted,
    },
  ];
}
