import type { Display } from '../../model/display.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { choiceList, group } from '../../model/schema.ts';
import { purityOf } from '../../model/stream.ts';
import { solventLoss } from '../../model/vapour.ts';
import { keptStream, LAYER_CHANNELS, recoveryOf } from '../phase/channels.ts';
import { phaseOf } from '../phase/layers.ts';
import { addExtractant, mix, separatePhase, settle } from './extraction.ts';
import { CLEAR, type Dispersion, type SeparationContext, type SeparationParameters } from './funnel.ts';
import { type SeparationLaws, separationLaws } from './laws.ts';
import { concentrate, dry, transfer, wash } from './workup.ts';

const OPERATIONS = [addExtractant, mix, settle, separatePhase, wash, dry, concentrate, transfer];
const OFFERED = ['add_phase', ...OPERATIONS.map(({ name }) => name)];

/** The laws that act only through each operation. */
const LAWS_OF: Readonly<Record<string, readonly string[]>> = {
  mix: ['mix_rate_per_s', 'droplet_m', 'entrained_fraction', 'viscosity_Pa_s', 'cross_section_m2'],
  settle: ['viscosity_Pa_s', 'cross_section_m2'],
  dry: ['drying'],
  concentrate: ['sweep_L_s'],
};

function display(context: SeparationContext): Display {
  const { entrained, droplet_m } = context.state;
  const droplets = [
    { label: 'Aqueous phase entrained', unit: '%', value: 100 * entrained },
    { label: 'Droplet size', unit: 'µm', value: 1e6 * droplet_m },
  ];
  return {
    readouts: [
      { label: 'Layer kept', unit: '', value: phaseOf(context).state.kept ?? 'none yet' },
      { label: 'Purity', unit: '%', value: 100 * purityOf(context.world.species, keptStream(context)) },
      { label: 'Recovery', unit: '%', value: 100 * recoveryOf(context) },
      ...(entrained > 0 ? droplets : []),
    ],
  };
}

export const separation: ComponentKind<SeparationParameters, SeparationLaws, Dispersion> = {
  name: 'separation',
  label: 'Separation',
  summary: 'Mixes, settles and parts two layers, then washes, dries and concentrates the one that is kept.',
  inputs: [{ name: 'phases', accepts: ['phases'], required: true }],
  output: 'material',
  parameters: group({ operations: choiceList(OFFERED, 'The work-up steps that the world offers.').optional() }),
  laws: separationLaws,
  initialState: CLEAR,
  operations: OPERATIONS,
  outline: [
    { operation: 'add_extractant', extractant: 'toluene' },
    { operation: 'mix' },
    { operation: 'settle' },
    { operation: 'separate_phase', target_phase: 'organic' },
    { operation: 'wash' },
    { operation: 'dry' },
    { operation: 'concentrate' },
    { operation: 'transfer' },
  ],
  requires: ['add_phase'],
  delivers: 'separate_phase',
  channels: [
    ...LAYER_CHANNELS,
    {
      name: 'solvent_loss',
      meaning: 'The share of the charged liquid that has been evaporated.',
      noise: { final_assay: 0.012 },
      read: ({ vessel }) => solventLoss(vessel),
    },
  ],
  display,

  withholds: ({ operations }) => OFFERED.filter((name) => operations && !operations.includes(name)),
  minimum: ({ links }) => ({ actions: links.upstream.includes('reaction') ? 1 : 0 }),
  idleLaws: (_stage, { card }) =>
    Object.entries(LAWS_OF).flatMap(([name, laws]) => (card.operations.some((one) => one.name === name) ? [] : laws)),
};
