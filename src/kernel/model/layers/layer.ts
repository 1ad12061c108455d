// Two liquid layers: the words that a kind which splits liquids shares with those that work on the layers.
import type { ChoiceField } from '../../../contract/action.ts';
import type { Surroundings } from '../context.ts';
import { plus, type Stream, scaled } from '../stream.ts';

export const LAYERS = ['aqueous', 'organic'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Layers extends Readonly<Record<Layer, Stream>> {
  readonly split: boolean;
}

/** How an edition divides a vessel. Each function finds the stage that splits it, so any stage may call it. */
export interface Layering {
  layersOf(around: Surroundings): Layers;
  /** The layer that was last drawn off and kept. */
  keptLayer(around: Surroundings): Layer | null;
  /** The side stream that holds what was drawn off of a layer and not kept. */
  sideStream(layer: Layer): string;
  density_kg_m3(around: Surroundings, layer: Stream): number;
}

/** What a kind that `splits` knows of how a liquid divides at equilibrium. All lists are by species. */
export interface Splitting {
  /** Each species' share in the organic layer. `null`: there is one liquid. */
  shares(mol: readonly number[], temperature_K: number): readonly number[] | null;
  readonly ions: {
    /** Shares that lag behind equilibrium, set so that neither layer has a charge. */
    neutral(mol: readonly number[], shares: readonly number[]): readonly number[];
  };
  readonly solvents: {
    readonly isSolvent: readonly boolean[];
    /** Zero for a solute. */
    readonly volume_L_mol: readonly number[];
    /** As `shares`, of the solvents alone. */
    split(mol: readonly number[], temperature_K: number): readonly number[] | null;
    organicVolumeShare(mol: readonly number[], shares: readonly number[]): number;
    areAqueous(mol: readonly number[]): boolean;
  };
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

/** All that lies above the interface: the organic layer and the aqueous droplets in it, with their solutes. */
export function organicCut(organic: Stream, aqueous: Stream, entrained: number): Stream {
  return plus(organic, scaled(aqueous, entrained));
}

export interface Dispersion {
  /** The share of the aqueous phase that is in the organic layer as droplets. */
  readonly entrained: number;
  readonly droplet_m: number;
}

export const CLEAR: Dispersion = { entrained: 0, droplet_m: 0 };
