import type { Context } from '../../model/context.ts';
import type { Channel, ScoreFamily } from '../../model/kind.ts';
import { plus, purityOf, type Stream, solventVolume } from '../../model/stream.ts';
import { CONTAMINANTS, molOfRoles, type Role } from '../../model/substances.ts';
import { onBench, productBasis } from '../../model/vessel.ts';
import { ratio, sum } from '../../numerics/math.ts';
import { type Layer, layersOf, phaseOf } from './layers.ts';

/** The side stream that holds what was drawn off of a layer and not kept. */
export function spentLayer(layer: Layer): string {
  return `${layer}_layer`;
}

/** A layer, in the vessel and on the bench. Crystals that grew from the kept layer still belong to it. */
function wholeLayer(context: Context, layer: Layer): Stream {
  const phase = phaseOf(context);
  const spent: Stream | undefined = context.vessel.bench[spentLayer(layer)];
  const held = layer === phase.state.kept ? keptStream(context) : layersOf(phase)[layer];
  return spent ? plus(held, spent) : held;
}

/** Until a layer has been chosen, the organic one counts as the product. */
export function keptStream(context: Context): Stream {
  const phase = phaseOf(context);
  return plus(layersOf(phase)[phase.state.kept ?? 'organic'], context.vessel.solid);
}

function shareOfBasis({ world, vessel }: Context, stream: Stream, ...roles: Role[]): number {
  return ratio(molOfRoles(world.species, stream.mol, ...roles), productBasis(world.species, vessel));
}

export function recoveryOf(context: Context): number {
  return shareOfBasis(context, keptStream(context), 'product');
}

/** Reactions conserve mass, so the solutes of all streams must weigh what was charged. */
function massBalanceError({ world, vessel }: Context): number {
  const mass_kg = ({ mol }: Stream): number => sum(mol.map((n, i) => n * world.species[i].molarMass_kg_mol));
  return ratio(Math.abs(mass_kg(onBench(vessel)) - mass_kg(vessel.basis)), mass_kg(vessel.basis));
}

/** They find the phase stage themselves, so that a separation stage can declare them too. */
export const LAYER_CHANNELS: readonly Channel[] = [
  {
    name: 'purity',
    meaning: 'The product’s share of the product, reagent and impurities in the kept layer.',
    noise: { hplc: 0.015, final_assay: 0.008 },
    read: (context) => purityOf(context.world.species, keptStream(context)),
  },
  {
    name: 'recovery',
    meaning: 'Product in the kept layer, over the larger of the reagent charged and all product.',
    noise: { hplc: 0.015, final_assay: 0.01 },
    read: recoveryOf,
  },
  {
    name: 'phase_ratio',
    meaning: 'The organic share of the volume of both layers, drawn off or not.',
    noise: { hplc: 0.018, uvvis: 0.04, final_assay: 0.012 },
    read: (context) => {
      const organic_L = solventVolume(wholeLayer(context, 'organic'));
      return ratio(organic_L, organic_L + solventVolume(wholeLayer(context, 'aqueous')));
    },
  },
  ...(['organic', 'aqueous'] as const).map(
    (layer): Channel => ({
      name: `product_in_${layer}`,
      meaning: `Product in the ${layer} layer, drawn off or not, on the same basis as recovery.`,
      noise: { hplc: 0.015, final_assay: 0.01 },
      read: (context) => shareOfBasis(context, wholeLayer(context, layer), 'product'),
    }),
  ),
  {
    name: 'impurity_signal',
    meaning: 'Reagent and impurities in the kept layer, on the same basis as recovery.',
    noise: { hplc: 0.015, final_assay: 0.008 },
    read: (context) => shareOfBasis(context, keptStream(context), ...CONTAMINANTS),
  },
  {
    name: 'process_mass_balance_error',
    meaning: 'The share of the charged solute mass that the streams on the bench do not account for.',
    noise: { final_assay: 0.004 },
    read: massBalanceError,
  },
];

export const LAYER_SCORES: readonly ScoreFamily[] = [
  {
    family: 'purification',
    rank: 6,
    chosenBy: ['purity', 'recovery', 'process_mass_balance_error'],
    weights: { reaction_score: 0.35, purity: 0.35, recovery: 0.25, process_mass_balance_error: -0.1 },
  },
  {
    family: 'partition',
    rank: 7,
    chosenBy: ['phase_ratio', 'product_in_organic', 'product_in_aqueous'],
    weights: { product_in_organic: 0.85, product_in_aqueous: -0.1, phase_ratio: -0.1 },
  },
];
