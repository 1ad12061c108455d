import type { ComponentKind } from '../../model/kind.ts';
import { solventVolume } from '../../model/stream.ts';
import { acidityOf, EQUILIBRIUM_SCORE, PH_CHANNELS } from './acidity.ts';
import { INSTRUMENT_NAMES, INSTRUMENTS, type InstrumentName } from './instruments.ts';
import { type Laws, laws, type Parameters, parameters } from './laws.ts';
import { measure } from './measure.ts';

const METHOD_LAWS: Record<InstrumentName, readonly string[]> = {
  hplc: ['hplc', 'hplc_peaks'],
  gc: ['gc', 'gc_peaks'],
  uvvis: ['uvvis', 'uvvis_bands'],
  ph_meter: [],
  final_assay: [],
};

export const observation: ComponentKind<Parameters, Laws, null> = {
  name: 'observation',
  label: 'Observation',
  summary: 'HPLC, GC, UV–vis, a pH meter and the final assay: noisy readings, each paid for with a sample.',
  inputs: [{ name: 'sample', accepts: ['material', 'phases'], required: true, many: true }],
  output: null,
  parameters,
  laws,
  initialState: null,
  operations: [measure],
  outline: [],
  requires: ['measure'],
  channels: PH_CHANNELS,
  scores: [EQUILIBRIUM_SCORE],
  instruments: ({ instruments }) => INSTRUMENTS.filter(({ name }) => instruments?.includes(name) ?? true),
  shows: ({ channels }) => channels,
  idleLaws(_stage, { card }) {
    const absent = INSTRUMENT_NAMES.filter((name) => !card.instruments.some((entry) => entry.name === name));
    const readsPh = card.instruments.some(({ channels }) => PH_CHANNELS.some(({ name }) => channels.includes(name)));
    return [
      ...absent.flatMap((name) => [`noise_scale.${name}`, ...METHOD_LAWS[name]]),
      ...(readsPh ? [] : ['acidity', 'pKa_shift', 'medium', 'noise_scale.ph_meter']),
    ];
  },
  display: (context) => ({
    readouts: [
      { label: 'pH', unit: '', value: solventVolume(context.vessel.batch) > 0 ? acidityOf(context).pH : 'no liquid' },
      { label: 'Sampled', unit: 'mL', value: 1000 * solventVolume(context.vessel.sampled) },
    ],
  }),
};
