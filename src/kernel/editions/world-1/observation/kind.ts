import { equilibriumChannels } from '../../../components/observation/equilibrium-channels.ts';
import { bench } from '../../../components/observation/kind.ts';
import { type Laws, type Parameters, parametersWith } from '../../../components/observation/laws.ts';
import { measureBy } from '../../../components/observation/measure.ts';
import type { ComponentKind } from '../../../model/kind.ts';
import { group } from '../../../model/schema.ts';
import { solventVolume } from '../../../model/stream.ts';
import { acidityOf } from './acidity.ts';
import { concentrationsIn } from './sample.ts';

export const observation: ComponentKind<Parameters, Laws, null> = {
  ...bench,
  summary: 'HPLC, GC, UV–vis, a pH meter and the final assay: noisy readings, each paid for with a sample.',
  inputs: bench.inputs.map((port) => ({ ...port, required: true })),
  parameters: group(parametersWith(['hplc', 'gc', 'uvvis', 'ph_meter', 'final_assay'])),
  operations: [measureBy({ concentrationsIn, rounding: 0, strict: false })],
  channels: equilibriumChannels(acidityOf),
  display: (context) => ({
    readouts: [
      {
        id: 'pH',
        label: 'pH',
        unit: '',
        value: solventVolume(context.vessel.batch) > 0 ? acidityOf(context).pH : 'no liquid',
      },
      { id: 'sampled', label: 'Sampled', unit: 'mL', value: 1000 * solventVolume(context.vessel.sampled) },
    ],
  }),
};
