import type { Display } from '../../model/display.ts';
import { solventVolume } from '../../model/stream.ts';
import { densityOf, LAYERS, layersOf, type PhaseContext } from './layers.ts';

const LABELS = { aqueous: 'Aqueous layer', organic: 'Organic layer' };

export function displayPhases(phase: PhaseContext): Display {
  const layers = layersOf(phase);
  if (!layers.split) {
    return { readouts: [{ label: 'Liquid phases', unit: '', value: solventVolume(phase.vessel.batch) > 0 ? 1 : 0 }] };
  }
  const bottomFirst = [...LAYERS].sort((a, b) => densityOf(layers[b]) - densityOf(layers[a]));
  const { species } = phase.world;
  return {
    readouts: [
      { label: 'Liquid phases', unit: '', value: 2 },
      ...LAYERS.map((layer) => ({ label: LABELS[layer], unit: 'mL', value: 1000 * solventVolume(layers[layer]) })),
    ],
    layers: bottomFirst.map((layer) => ({ label: LABELS[layer], volume_L: solventVolume(layers[layer]) })),
    plots: [
      {
        title: 'Solutes by layer',
        style: 'bar',
        x: { label: 'Species', unit: '', values: species.map((_, i) => i + 1), labels: species.map(({ id }) => id) },
        y: { label: 'Amount', unit: 'mmol' },
        series: LAYERS.map((layer) => ({ label: LABELS[layer], values: layers[layer].mol.map((n) => 1000 * n) })),
      },
    ],
  };
}
