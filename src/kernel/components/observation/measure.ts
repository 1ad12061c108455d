import { ok } from '../../../contract/result.ts';
import { type Instrument, instrumentField } from '../../model/channel.ts';
import type { Context } from '../../model/context.ts';
import { type Args, type Operation, operationsOf, type Precondition } from '../../model/operation.ts';
import { hasVolume, ROUNDING_L } from '../../model/preconditions.ts';
import { takeSample } from '../../model/sampling.ts';
import { hasDone, liquidOnBench, type Vessel } from '../../model/vessel.ts';
import { INSTRUMENTS } from './instruments.ts';
import type { ObservationContext } from './laws.ts';
import { type Ends, readChannels } from './readings.ts';
import { signalOf } from './signals.ts';

/** Preflight has made sure that the task offers it. */
function chosen({ world }: Context, args: Args): Instrument {
  return world.instruments.find(({ index }) => index === args.instrument) as Instrument;
}

const PRECONDITIONS: readonly Precondition[] = [
  hasVolume,
  {
    name: 'measure_after_termination_requires_final_assay',
    reason: 'The vessel is sealed. Only the final assay may follow terminate.',
    holds: (context, args) => chosen(context, args).final || !hasDone(context.vessel, 'terminate'),
  },
  {
    name: 'measurement_sample_available',
    reason: 'There is less liquid than this instrument takes as its sample. Add solvent, or use another instrument.',
    holds: (context, args) => liquidOnBench(context.vessel) + ROUNDING_L >= chosen(context, args).sample_volume_L,
  },
  {
    name: 'measure_final_requires_terminated',
    reason: 'The final assay needs a sealed vessel. Terminate first.',
    holds: (context, args) => !chosen(context, args).final || hasDone(context.vessel, 'terminate'),
  },
  {
    name: 'measure_final_not_repeated',
    reason: 'This experiment has had its final assay.',
    holds: (context, args) => !chosen(context, args).final || !hasDone(context.vessel, 'measure:final_assay'),
  },
];

/** What an edition decides of a measurement. */
export interface Method extends Ends {
  /** What an instrument sees of each species, in mol/L. */
  concentrationsIn(vessel: Vessel): number[];
}

export function measureBy({ concentrationsIn, ...ends }: Method): Operation<ObservationContext> {
  return operationsOf<ObservationContext>()({
    name: 'measure',
    index: 27,
    summary: 'Read an instrument. All but the thermometer take a sample. The final assay closes the experiment.',
    fields: { instrument: instrumentField(INSTRUMENTS) },
    preconditions: PRECONDITIONS,
    demand: (context, args) => ({
      instrument: chosen(context, args).name,
      sample_L: chosen(context, args).sample_volume_L,
    }),
    apply(context, args) {
      const { name: instrument, cost, sample_volume_L, final } = chosen(context, args);
      const fact = `measure:${instrument}`;
      const replicate = context.vessel.counts[fact] ?? 0;
      const draw = (name: string): number => context.world.noise([context.experiment, instrument, replicate, name]);
      return ok({
        measurement: {
          instrument,
          readings: readChannels(context, instrument, draw, ends),
          signal: signalOf(context, concentrationsIn(context.vessel), instrument, draw),
        },
        vessel: sample_volume_L > 0 ? takeSample(context, sample_volume_L) : context.vessel,
        cost,
        ...(final ? { provides: [fact], closes: 'assay' as const } : { provides: [fact, 'process_measurement'] }),
      });
    },
  });
}
