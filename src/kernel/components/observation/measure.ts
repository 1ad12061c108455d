import { ok } from '../../../contract/result.ts';
import { clip01 } from '../../../contract/score.ts';
import { type Context, contextOf, type Stage } from '../../model/context.ts';
import { type Args, operationsOf, type Precondition, type Reading } from '../../model/operation.ts';
import { hasVolume, ROUNDING_L } from '../../model/preconditions.ts';
import { takeSample } from '../../model/sampling.ts';
import { hasDone, liquidOnBench } from '../../model/vessel.ts';
import { ratio, sum } from '../../numerics/math.ts';
import { INSTRUMENTS, type InstrumentName } from './instruments.ts';
import type { ObservationContext } from './laws.ts';
import { signalOf } from './signals.ts';

function chosen(args: Args): (typeof INSTRUMENTS)[number] {
  return INSTRUMENTS[Number(args.instrument)];
}

const PRECONDITIONS: readonly Precondition[] = [
  hasVolume,
  {
    name: 'measure_after_termination_requires_final_assay',
    reason: 'The vessel is sealed. Only the final assay may follow terminate.',
    holds: ({ vessel }, args) => chosen(args).final || !hasDone(vessel, 'terminate'),
  },
  {
    name: 'measurement_sample_available',
    reason: 'There is less liquid than this instrument takes as its sample. Add solvent, or use another instrument.',
    holds: ({ vessel }, args) => liquidOnBench(vessel) + ROUNDING_L >= chosen(args).sample_volume_L,
  },
  {
    name: 'measure_final_requires_terminated',
    reason: 'The final assay needs a sealed vessel. Terminate first.',
    holds: ({ vessel }, args) => !chosen(args).final || hasDone(vessel, 'terminate'),
  },
  {
    name: 'measure_final_not_repeated',
    reason: 'This experiment has had its final assay.',
    holds: ({ vessel }, args) => !chosen(args).final || !hasDone(vessel, 'measure:final_assay'),
  },
];

/** Clipping must not hide a broken model from validation. */
function readingOf(true_value: number, sd: number, draw: number): Reading {
  return { reading: Number.isFinite(true_value) ? clip01(true_value + sd * draw) : true_value, true_value, sd, draw };
}

/** A weighted sum of readings that are already clipped. Its noise is theirs, added in quadrature. */
function combined(weights: Readonly<Record<string, number>>, parts: Record<string, Reading>, scale: number): Reading {
  const total = (of: (part: Reading, weight: number) => number): number =>
    sum(Object.entries(weights).map(([name, weight]) => of(parts[name], weight)));
  const sd = Math.sqrt(total((part, weight) => weight * part.sd * weight * part.sd));
  const error = total((part, weight) => weight * part.sd * part.draw);
  return {
    reading: clip01(total((part, weight) => weight * part.reading)),
    true_value: total((part, weight) => weight * part.true_value),
    sd: sd * scale,
    draw: ratio(error, sd),
  };
}

function readChannels(
  context: ObservationContext,
  instrument: InstrumentName,
  draw: (name: string) => number,
): Record<string, Reading> {
  const scale = context.laws.noise_scale[instrument];
  const shown = context.world.channels.filter((bound) => bound.instruments.includes(instrument));
  const contexts = new Map<Stage, Context>();
  const readings: Record<string, Reading> = {};
  // The same with unscaled noise, so that no law enters the draw of a combined channel.
  const unscaled: Record<string, Reading> = {};
  for (const { channel, stage } of shown) {
    if (!channel.read) continue;
    const view = contexts.get(stage) ?? contextOf(stage, context);
    contexts.set(stage, view);
    const sd = channel.noise[instrument];
    readings[channel.name] = readingOf(channel.read(view), sd * scale, draw(channel.name));
    unscaled[channel.name] = { ...readings[channel.name], sd };
  }
  for (const { channel } of shown) {
    if (channel.combines && Object.keys(channel.combines).every((name) => name in unscaled)) {
      readings[channel.name] = combined(channel.combines, unscaled, scale);
    }
  }
  return readings;
}

export const measure = operationsOf<ObservationContext>()({
  name: 'measure',
  index: 27,
  summary: 'Take a sample and read it on an instrument. The final assay closes the experiment.',
  fields: { instrument: { type: 'choice', choices: INSTRUMENTS.map(({ name }, index) => ({ index, label: name })) } },
  preconditions: PRECONDITIONS,
  demand: (_context, args) => ({ instrument: chosen(args).name, sample_L: chosen(args).sample_volume_L }),
  apply(context, args) {
    const { name: instrument, cost, sample_volume_L, final } = chosen(args);
    const fact = `measure:${instrument}`;
    const replicate = context.vessel.counts[fact] ?? 0;
    const draw = (name: string): number => context.world.noise([context.experiment, instrument, replicate, name]);
    return ok({
      measurement: {
        instrument,
        readings: readChannels(context, instrument, draw),
        signal: signalOf(context, instrument, draw),
      },
      vessel: takeSample(context, sample_volume_L),
      cost,
      ...(final ? { provides: [fact], closes: 'assay' as const } : { provides: [fact, 'process_measurement'] }),
    });
  },
});
