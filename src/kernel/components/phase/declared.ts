// What the kind is in every edition.

import type { Context } from '../../model/context.ts';
import { kindsFed } from '../../model/context.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { LAYER_FIELD, LAYERS, type Layer } from '../../model/layers/layer.ts';
import { amountField } from '../../model/operation.ts';
import { notTerminated } from '../../model/preconditions.ts';
import { choiceList, group } from '../../model/schema.ts';

export interface PhaseParameters {
  readonly phases?: readonly string[] | undefined;
}

/** The kind that it feeds which parts its layers, if there is one. */
export function parterOf(placement: Pick<Context, 'links'>): ComponentKind | undefined {
  return kindsFed(placement).find(({ partsLayers }) => partsLayers);
}

function allowedLayers({ phases }: PhaseParameters): Layer[] {
  return LAYERS.filter((layer) => phases?.includes(layer) ?? true);
}

export const ADD_PHASE = {
  name: 'add_phase',
  index: 7,
  summary: 'Pour in a second liquid: brine for the aqueous phase, toluene for the organic one.',
  fields: { phase: LAYER_FIELD, volume_L: amountField('L', 0.06, 0.015) },
  preconditions: [notTerminated],
  provides: ['liquid', 'material'],
  sized: ['volume_L'],
  stock: { name: 'phase_liquid_L', field: 'volume_L' },
};

export function phaseCost(volume_L: number): number {
  return 0.015 + 0.35 * volume_L;
}

export const layered = {
  name: 'phase',
  label: 'Phase',
  lawFamilies: { '*': 'constitutive_law' },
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
  outline: [{ operation: 'add_phase' }],
  ownsPhases: true,

  narrows: (parameters) =>
    allowedLayers(parameters).length === 1 ? { 'add_phase.phase': allowedLayers(parameters) } : {},
  withholds: (parameters) => (allowedLayers(parameters).length === 0 ? ['add_phase'] : []),

  checkPlacement(placement) {
    const parter = parterOf(placement);
    if (!parter || allowedLayers(placement.parameters).length === LAYERS.length) return [];
    const message = `${parter.label} needs two liquid phases. List both "aqueous" and "organic", or leave the list out.`;
    return [{ code: 'interface_mismatch', parameter: ['phases'], message }];
  },
} satisfies Partial<ComponentKind<PhaseParameters>>;
