// What the kind is in every edition.

import type { Channel } from '../../model/channel.ts';
import type { Context } from '../../model/context.ts';
import { kindsUpstream } from '../../model/context.ts';
import type { Display } from '../../model/display.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { keptStream, recoveryOf } from '../../model/layers/channels.ts';
import type { Dispersion, Layering } from '../../model/layers/layer.ts';
import type { OutlineStep } from '../../model/operation.ts';
import { choiceList, group } from '../../model/schema.ts';
import { purityOf } from '../../model/stream.ts';
import { solventLoss } from '../../model/vapour.ts';
import { COSTS } from './steps.ts';

export interface SeparationParameters {
  readonly operations?: readonly string[] | undefined;
}

const OFFERED = ['add_phase', ...Object.keys(COSTS)];

const OUTLINE: readonly OutlineStep[] = [
  { operation: 'add_extractant', extractant: 'toluene' },
  { operation: 'mix' },
  { operation: 'settle' },
  { operation: 'separate_phase', target_phase: 'organic' },
  { operation: 'wash' },
  { operation: 'dry' },
  { operation: 'concentrate' },
  { operation: 'transfer' },
];

export const SOLVENT_LOSS: Channel = {
  name: 'solvent_loss',
  meaning: 'The share of the charged liquid that has been evaporated.',
  noise: { final_assay: 0.012 },
  read: ({ vessel }) => solventLoss(vessel),
};

export function displayWorkup(layering: Layering, context: Context, { entrained, droplet_m }: Dispersion): Display {
  const droplets = [
    { id: 'aqueous_phase_entrained', label: 'Aqueous phase entrained', unit: '%', value: 100 * entrained },
    { id: 'droplet_size', label: 'Droplet size', unit: 'µm', value: 1e6 * droplet_m },
  ];
  return {
    readouts: [
      { id: 'layer_kept', label: 'Layer kept', unit: '', value: layering.keptLayer(context) ?? 'none yet' },
      {
        id: 'purity',
        label: 'Purity',
        unit: '%',
        value: 100 * purityOf(context.world.species, keptStream(layering, context)),
      },
      { id: 'recovery', label: 'Recovery', unit: '%', value: 100 * recoveryOf(layering, context) },
      ...(entrained > 0 ? droplets : []),
    ],
  };
}

/** The laws that act only through operations which the card lacks. */
export function lawsWithout(
  card: Context['world']['card'],
  lawsOf: Readonly<Record<string, readonly string[]>>,
): string[] {
  return Object.entries(lawsOf).flatMap(([name, laws]) =>
    card.operations.some((one) => one.name === name) ? [] : laws,
  );
}

export const funnel = {
  name: 'separation',
  label: 'Separation',
  lawFamilies: { '*': 'equipment', viscosity_Pa_s: 'constitutive_law' },
  summary: 'Mixes, settles and parts two layers, then washes, dries and concentrates the one that is kept.',
  inputs: [{ name: 'phases', accepts: ['phases'], required: true }],
  output: 'material',
  parameters: group({ operations: choiceList(OFFERED, 'The work-up steps that the world offers.').optional() }),
  outline: OUTLINE,
  requires: ['add_phase'],
  partsLayers: true,
  delivers: 'separate_phase',
  withholds: ({ operations }) => OFFERED.filter((name) => operations && !operations.includes(name)),
  minimum: (placement) => ({ actions: kindsUpstream(placement).some(({ rates }) => rates) ? 1 : 0 }),
} satisfies Partial<ComponentKind<SeparationParameters>>;
