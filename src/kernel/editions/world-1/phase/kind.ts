import { ok } from '../../../../contract/result.ts';
import { ADD_PHASE, layered, type PhaseParameters, phaseCost } from '../../../components/phase/declared.ts';
import { displayPhases } from '../../../components/phase/display.ts';
import { PAIR_NAMES } from '../../../components/phase/laws.ts';
import { LAYER_SCORES } from '../../../components/phase/scores.ts';
import { type Context, isWired } from '../../../model/context.ts';
import type { ComponentKind } from '../../../model/kind.ts';
import { layerChannels, wholeLayers } from '../../../model/layers/channels.ts';
import { layerAt } from '../../../model/layers/layer.ts';
import { operationsOf } from '../../../model/operation.ts';
import { liquidStream, type Stream } from '../../../model/stream.ts';
import { LIQUIDS } from '../../../model/substances.ts';
import { onBench } from '../../../model/vessel.ts';
import { ratio, sum } from '../../../numerics/math.ts';
import { overfills } from '../vessel.ts';
import { type PhaseLaws, phaseLaws } from './laws.ts';
import { BRINE, LAYERING, type PhaseContext, type PhaseState, pour } from './layers.ts';

const addPhase = operationsOf<PhaseContext>()({
  ...ADD_PHASE,
  refuses: ({ vessel }, { volume_L }) => overfills(vessel, volume_L),
  apply(context, { phase, volume_L }) {
    const liquid = layerAt(phase) === 'aqueous' ? BRINE : LIQUIDS.indexOf('toluene');
    const { vessel } = pour(context, liquidStream(context.world.species.length, liquid, volume_L));
    return ok({ vessel, cost: phaseCost(volume_L) });
  },
});

/** Reactions conserve mass, so the solutes of all streams must weigh what was charged. */
function massBalanceError({ world, vessel }: Context): number {
  const mass_kg = ({ mol }: Stream): number => sum(mol.map((n, i) => n * world.species[i].molarMass_kg_mol));
  return ratio(Math.abs(mass_kg(onBench(vessel)) - mass_kg(vessel.basis)), mass_kg(vessel.basis));
}

export const LAYER_CHANNELS = layerChannels(LAYERING, massBalanceError);

export const phase: ComponentKind<PhaseParameters, PhaseLaws, PhaseState> = {
  ...layered,
  laws: phaseLaws,
  initialState: { split: null, solutes: null, kept: null, drawn: false, settled: false },
  operations: [addPhase],
  channels: LAYER_CHANNELS,
  scores: LAYER_SCORES,
  display: (context) => displayPhases(LAYERING, context),
  layers: (context) => wholeLayers(LAYERING, context),

  idleLaws(stage, { card, species }) {
    const exposes = (name: string): boolean => card.operations.some((operation) => operation.name === name);
    if (!exposes('add_phase')) return ['partition_exponent', 'solutes', 'nrtl'];
    const unmade = isWired(stage, 'material') ? [] : species.filter((one) => one.feedRatio + one.initial_mol === 0);
    // The solvent is locked, so a second one comes only as extractant, or as add_phase's toluene.
    const strangers = exposes('add_extractant') ? [] : PAIR_NAMES.filter((pair) => !/brine|toluene/.test(pair));
    return [
      ...unmade.map(({ id }) => `solutes.${id}`),
      ...strangers.map((pair) => `nrtl.${pair}`),
      ...(isWired(stage, 'heat') ? [] : species.map(({ id }) => `solutes.${id}.dH_transfer_J_mol`)),
    ];
  },
};
