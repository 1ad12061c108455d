import type { Context } from '../../model/context.ts';
import type { Display, Plot } from '../../model/display.ts';
import { LAYERS, type Layer, type Layering } from '../../model/layers/layer.ts';
import { volumeIn } from '../../model/vessel.ts';

const LABELS = { aqueous: 'Aqueous layer', organic: 'Organic layer' };

/** `isSolute` picks the species that are plotted, by their index. */
export function displayPhases(layering: Layering, context: Context, isSolute = (_index: number) => true): Display {
  const { vessel, world } = context;
  const layers = layering.layersOf(context);
  if (!layers.split)
    return {
      readouts: [{ id: 'liquid_phases', label: 'Liquid phases', unit: '', value: volumeIn(vessel) > 0 ? 1 : 0 }],
    };
  const volume_L = (layer: Layer): number => volumeIn(vessel, layers[layer]);
  const density = (layer: Layer): number => layering.density_kg_m3(context, layers[layer]);
  const bottomFirst = [...LAYERS].sort((a, b) => density(b) - density(a));
  const solutes = world.species.map((_, i) => i).filter(isSolute);
  const bars: Plot = {
    id: 'solutes',
    title: 'Solutes by layer',
    style: 'bar',
    x: {
      label: 'Species',
      unit: '',
      values: solutes.map((_, k) => k + 1),
      labels: solutes.map((i) => world.species[i].id),
    },
    y: { label: 'Amount', unit: 'mmol' },
    series: LAYERS.map((layer) => ({
      id: layer,
      label: LABELS[layer],
      values: solutes.map((i) => 1000 * layers[layer].mol[i]),
    })),
  };
  return {
    readouts: [
      { id: 'liquid_phases', label: 'Liquid phases', unit: '', value: 2 },
      ...LAYERS.map((layer) => ({ id: layer, label: LABELS[layer], unit: 'mL', value: 1000 * volume_L(layer) })),
    ],
    layers: bottomFirst.map((layer) => ({
      label: LABELS[layer],
      volume_L: volume_L(layer),
      organic: layer === 'organic',
    })),
    plots: solutes.length > 0 ? [bars] : [],
  };
}
