import { ratio, sum } from '../../numerics/math.ts';
import type { Channel } from '../channel.ts';
import { asShare } from '../channel.ts';
import type { Context } from '../context.ts';
import type { Stream } from '../stream.ts';
import { onBench } from '../vessel.ts';
import { layerChannels } from './channels.ts';
import { LAYERING, modelOf, phaseOf } from './state.ts';

/** The side streams that a chemist who weighs the layers and the cuts does not find. */
const LOSSES = ['drying_agent', 'left_behind', 'vapour'];

/** The share of the mass of the solutes and the product that was lost in handling. */
function lostInHandling(context: Context): number {
  const { world, vessel } = context;
  const { isSolvent } = modelOf(phaseOf(context)).solvents;
  const kg_mol = world.species.map(({ role, molarMass_kg_mol }, i) =>
    isSolvent[i] && role !== 'product' ? 0 : molarMass_kg_mol,
  );
  const mass_kg = (stream: Stream | undefined): number => sum(stream?.mol.map((n, i) => n * kg_mol[i]) ?? []);
  return ratio(sum(LOSSES.map((name) => mass_kg(vessel.bench[name]))), mass_kg(onBench(vessel)));
}

/** All are shares, which rounding may not take outside 0 to 1. */
export const LAYER_CHANNELS: readonly Channel[] = layerChannels(LAYERING, lostInHandling).map(asShare);
