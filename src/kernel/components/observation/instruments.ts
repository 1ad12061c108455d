import type { Instrument } from '../../model/channel.ts';

export const INSTRUMENT_NAMES = ['hplc', 'gc', 'uvvis', 'ph_meter', 'final_assay', 'thermometer'] as const;
export type InstrumentName = (typeof INSTRUMENT_NAMES)[number];

export const INSTRUMENTS: readonly (Instrument & { readonly name: InstrumentName })[] = [
  { name: 'hplc', index: 0, label: 'HPLC', cost: 0.08, sample_volume_L: 0.0002, final: false },
  { name: 'gc', index: 1, label: 'GC', cost: 0.06, sample_volume_L: 0.00015, final: false },
  { name: 'uvvis', index: 2, label: 'UV–vis', cost: 0.025, sample_volume_L: 0.00005, final: false },
  { name: 'ph_meter', index: 3, label: 'pH meter', cost: 0.018, sample_volume_L: 0.00003, final: false },
  { name: 'final_assay', index: 4, label: 'Final assay', cost: 0.16, sample_volume_L: 0.0003, final: true },
  { name: 'thermometer', index: 5, label: 'Thermometer', cost: 0.005, sample_volume_L: 0, final: false },
];
