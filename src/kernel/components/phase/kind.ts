import type { ChoiceField } from '../../../contract/action.ts';
import { ok } from '../../../contract/result.ts';
import { isWired } from '../../model/context.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { amountField, operationsOf } from '../../model/operation.ts';
import { notTerminated, overfills } from '../../model/preconditions.ts';
import { choiceList, group } from '../../model/schema.ts';
import { liquidStream } from '../../model/stream.ts';
import { LIQUIDS } from '../../model/substances.ts';
import { LAYER_CHANNELS, LAYER_SCORES } from './channels.ts';
import { displayPhases } from './display.ts';
import { PAIR_NAMES, type PhaseLaws, phaseLaws } from './laws.ts';
import {
  BRINE,
  feedsSeparation,
  LAYERS,
  type Layer,
  type PhaseContext,
  type PhaseParameters,
  type PhaseState,
  pour,
} from './layers.ts';

/** Index 0 names the unsplit reactor liquid, which can be neither added nor drawn. */
export const LAYER_FIELD: ChoiceField = {
  type: 'choice',
  choices: LAYERS.map((label, i) => ({ index: i + 1, label })),
};

export function layerAt(index: number): Layer {
  return LAYERS[index - 1];
}

const addPhase = operationsOf<PhaseContext>()({
  name: 'add_phase',
  index: 7,
  summary: 'Pour in a second liquid: brine for the aqueous phase, toluene for the organic one.',
  fields: { phase: LAYER_FIELD, volume_L: amountField('L', 0.06, 0.015) },
  preconditions: [notTerminated],
  provides: ['liquid'],
  refuses: ({ vessel }, { volume_L }) => overfills(vessel, volume_L),
  stock: { name: 'phase_liquid_L', field: 'volume_L' },
  apply(context, { phase, volume_L }) {
    const liquid = layerAt(phase) === 'aqueous' ? BRINE : LIQUIDS.indexOf('toluene');
    const { vessel } = pour(context, liquidStream(context.world.species.length, liquid, volume_L));
    return ok({ vessel, cost: 0.015 + 0.35 * volume_L });
  },
});

function allowedLayers({ phases }: PhaseParameters): Layer[] {
  return LAYERS.filter((layer) => phases?.includes(layer) ?? true);
}

export const phase: ComponentKind<PhaseParameters, PhaseLaws, PhaseState> = {
  name: 'phase',
  label: 'Phase',
  summary: 'Splits the liquids into layers by NRTL equilibrium, and divides each solute between them.',
  inputs: [
    { name: 'material', accepts: ['material'], required: false },
    { name: 'heat', accepts: ['heat'], required: false },
  ],
  output: 'phases',
  parameters: group({
    phases: choiceList(
      ['reactor_liquid', 'aqueous', 'organic', 'solid'],
      'The phases that the world offers. add_phase can add only the liquid layers listed here.',
    ).optional(),
  }),
  laws: phaseLaws,
  initialState: { split: null, solutes: null, kept: null, drawn: false, settled: false },
  operations: [addPhase],
  outline: [{ operation: 'add_phase' }],
  ownsPhases: true,
  channels: LAYER_CHANNELS,
  scores: LAYER_SCORES,
  display: displayPhases,

  narrows: (parameters) =>
    allowedLayers(parameters).length === 1 ? { 'add_phase.phase': allowedLayers(parameters) } : {},
  withholds: (parameters) => (allowedLayers(parameters).length === 0 ? ['add_phase'] : []),

  checkPlacement(placement) {
    if (!feedsSeparation(placement) || allowedLayers(placement.parameters).length === LAYERS.length) return [];
    const message = 'Separation needs two liquid phases. List both "aqueous" and "organic", or leave the list out.';
    return [{ code: 'interface_mismatch', parameter: ['phases'], message }];
  },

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
