// What the kind is in every edition.
import type { ChoiceField } from '../../../contract/action.ts';
import type { Context, Surroundings } from '../../model/context.ts';
import type { ComponentKind } from '../../model/kind.ts';
import { amountField } from '../../model/operation.ts';
import { notTerminated } from '../../model/preconditions.ts';
import { choiceList, group } from '../../model/schema.ts';
import type { Stream } from '../../model/stream.ts';

export const LAYERS = ['aqueous', 'organic'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Layers extends Readonly<Record<Layer, Stream>> {
  readonly split: boolean;
}

/** How an edition divides a vessel. Each function finds the phase stage itself, so any stage may call it. */
export interface Layering {
  layersOf(around: Surroundings): Layers;
  /** The layer that was last drawn off and kept. */
  keptLayer(around: Surroundings): Layer | null;
  /** The side stream that holds what was drawn off of a layer and not kept. */
  sideStream(layer: Layer): string;
  density_kg_m3(around: Surroundings, layer: Stream): number;
}

export interface PhaseParameters {
  readonly phases?: readonly string[] | undefined;
}

/** Index 0 names the unsplit reactor liquid, which can be neither added nor drawn. */
export const LAYER_FIELD: ChoiceField = {
  type: 'choice',
  choices: LAYERS.map((label, i) => ({ index: i + 1, label })),
};

export function layerAt(index: number): Layer {
  return LAYERS[index - 1];
}

export function otherLayer(layer: Layer): Layer {
  return layer === 'organic' ? 'aqueous' : 'organic';
}

export function feedsSeparation({ links }: Pick<Context, 'links'>): boolean {
  return links.feeds.includes('separation');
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
    if (!feedsSeparation(placement) || allowedLayers(placement.parameters).length === LAYERS.length) return [];
    const message = 'Separation needs two liquid phases. List both "aqueous" and "organic", or leave the list out.';
    return [{ code: 'interface_mismatch', parameter: ['phases'], message }];
  },
} satisfies Partial<ComponentKind<PhaseParameters>>;
