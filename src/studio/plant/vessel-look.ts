// All that is drawn of one vessel, as plain values, so that one which looks the same is not drawn again.
import type { PlantView } from '../../worker/plant.ts';
import { formatNumber } from '../ui/format.ts';
import { type Caption, discardedInWords, kelvin, vesselCaptions, volumeInWords } from './captions.ts';
import { crystalBed, levelOf, surfacesOf } from './drawing.ts';

export interface VesselLook {
  readonly name: string;
  readonly jacket: 'cools' | 'heats' | null;
  readonly surfaces: ReturnType<typeof surfacesOf>;
  /** An SVG path. */
  readonly crystals: string;
  /** The rows on the tank. */
  readonly figures: readonly string[];
  readonly discarded: { readonly rows: readonly string[]; readonly level: number } | null;
  readonly captions: readonly Caption[];
  /** All that the figure shows, and what it has no room for. */
  readonly words: string;
}

const ROOM_K = 298.15;

export function lookOf(view: PlantView, index: number): VesselLook {
  const { name, capacity_L } = view.plant.vessels[index];
  const [jacket_K, read] = [view.jackets_K.get(name), view.reads.get(name)];
  const setting = jacket_K === undefined ? [] : [{ name: 'jacket', value: `${formatNumber(jacket_K)} K` }];
  const captions = [...setting, ...vesselCaptions(view, index)];
  const captioned = captions.map((caption) => `${caption.name} ${caption.value}`);
  const known = {
    name,
    captions,
    jacket: jacket_K === undefined ? null : jacket_K < ROOM_K ? 'cools' : 'heats',
  } as const;
  const truth = view.truth?.vessels[index];
  if (!truth) {
    const figures = read ? ['?', 'read at', `step ${read.step}`] : ['?', 'up to', volumeInWords(capacity_L)];
    return { ...known, surfaces: [], crystals: '', figures, discarded: null, words: captioned.join(', ') };
  }
  const rows = discardedInWords(truth);
  return {
    ...known,
    surfaces: surfacesOf(truth, capacity_L),
    crystals: crystalBed(truth.solid_mol, capacity_L),
    figures: [kelvin(truth.temperature_K), volumeInWords(truth.volume_L)],
    discarded:
      truth.discarded && rows.length > 0 ? { rows, level: levelOf(truth.discarded.volume_L, capacity_L) } : null,
    words: [
      ...truth.layers.map(({ label, volume_L }) => `${label} ${volumeInWords(volume_L)}`),
      kelvin(truth.temperature_K),
      ...captioned,
      ...(rows.length > 0 ? [`discarded at ${rows.join(', ')}`] : []),
    ].join(', '),
  };
}
