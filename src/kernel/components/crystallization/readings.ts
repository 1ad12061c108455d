import type { Channel } from '../../model/channel.ts';
import type { Context } from '../../model/context.ts';
import type { Display, Plot } from '../../model/display.ts';
import { ratio, sum } from '../../numerics/math.ts';
import { FINES_UM, finesFraction, type Population, quantile_um, sizeSummary, smoothed } from './population.ts';

const FULL_SIZE_UM = 250;

/** Crystals as an assay would find them. */
export interface Harvest {
  readonly yield: number;
  readonly purity: number;
  readonly population: Population;
}

function sizeQuality(population: Population): number {
  if (population.cohorts.length === 0) return 0;
  return 0.55 * (1 - Math.min(1, sizeSummary(population.moments).cv)) + 0.45 * (1 - finesFraction(population));
}

export function crystalChannels<C extends Context>(crystalsOf: (context: C) => Harvest): Channel<C>[] {
  return [
    {
      name: 'crystal_yield',
      meaning: 'The share of the dissolved product that has crystallized, seed excluded.',
      noise: { final_assay: 0.01 },
      read: (context) => crystalsOf(context).yield,
    },
    {
      name: 'crystal_purity',
      meaning: 'The product’s share of the crystals and, once filtered, of the liquor that wets them.',
      noise: { hplc: 0.018, final_assay: 0.01 },
      describes: ['crystal_yield'],
      read: (context) => crystalsOf(context).purity,
    },
    {
      name: 'crystal_size',
      meaning: `The median crystal size by number, over ${FULL_SIZE_UM} µm.`,
      noise: { final_assay: 0.025 },
      describes: ['crystal_yield'],
      read: (context) => Math.min(1, quantile_um(crystalsOf(context).population, 0.5) / FULL_SIZE_UM),
    },
    {
      name: 'crystal_csd_quality',
      meaning: 'How even the sizes are: 0.55·(1 − coefficient of variation) + 0.45·(1 − fines fraction).',
      noise: { final_assay: 0.018 },
      describes: ['crystal_yield'],
      read: (context) => sizeQuality(crystalsOf(context).population),
    },
    {
      name: 'crystal_fines_fraction',
      meaning: `The share of the crystals, by number, that are under ${FINES_UM} µm.`,
      noise: { final_assay: 0.018 },
      describes: ['crystal_yield'],
      read: (context) => finesFraction(crystalsOf(context).population),
    },
  ];
}

const BAR_WIDTHS_UM = [1, 2, 5, 10, 20, 40, 100, 200, 500];
const MOST_BARS = 16;

function sizePlot(population: Population): Plot {
  const cohorts = smoothed(population);
  const largest_um = cohorts[cohorts.length - 1][0];
  const width_um = BAR_WIDTHS_UM.find((width) => width * MOST_BARS > largest_um) ?? largest_um / MOST_BARS;
  const bars = Array.from({ length: Math.floor(largest_um / width_um) + 1 }, (_, bar) => bar);
  const percentages = (weightOf: (size_um: number) => number): number[] => {
    const weights = bars.map(() => 0);
    for (const [size_um, share] of cohorts) weights[Math.floor(size_um / width_um)] += share * weightOf(size_um);
    return weights.map((weight) => 100 * ratio(weight, sum(weights)));
  };
  return {
    id: 'sizes',
    title: 'Crystal size distribution',
    style: 'bar',
    x: { label: 'Size', unit: 'µm', values: bars.map((bar) => (bar + 0.5) * width_um) },
    y: { label: 'Share', unit: '%' },
    series: [
      { id: 'by_number', label: 'By number', values: percentages(() => 1) },
      { id: 'by_mass', label: 'By mass', values: percentages((size_um) => size_um * size_um * size_um) },
    ],
  };
}

export function displayCrystals({ population, ...crystals }: Harvest, supersaturation: number | undefined): Display {
  const liquor =
    supersaturation === undefined
      ? []
      : [{ id: 'supersaturation', label: 'Supersaturation', unit: 'c/c*', value: supersaturation }];
  if (population.cohorts.length === 0)
    return { readouts: [...liquor, { id: 'crystals', label: 'Crystals', unit: '', value: 'none' }] };
  return {
    readouts: [
      ...liquor,
      { id: 'crystal_yield', label: 'Crystal yield', unit: '%', value: 100 * crystals.yield },
      { id: 'crystal_purity', label: 'Crystal purity', unit: '%', value: 100 * crystals.purity },
      ...[10, 50, 90].map((at) => ({
        id: `d${at}`,
        label: `D${at}`,
        unit: 'µm',
        value: quantile_um(population, at / 100),
      })),
      {
        id: 'mean_size_by_mass',
        label: 'Mean size by mass',
        unit: 'µm',
        value: 1e6 * sizeSummary(population.moments).L43_m,
      },
      { id: 'fines', label: 'Fines', unit: '%', value: 100 * finesFraction(population) },
    ],
    plots: [sizePlot(population)],
  };
}
