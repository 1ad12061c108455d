// From true values to readings: noise, and the ends of each channel's scale.
import { clip01 } from '../../../contract/score.ts';
import { SHARE } from '../../../contract/task.ts';
import type { Channel } from '../../model/channel.ts';
import { type Context, contextOf, type Stage } from '../../model/context.ts';
import type { Reading } from '../../model/operation.ts';
import { clamp, ratio, sum } from '../../numerics/math.ts';
import { noiseScaleOf, type ObservationContext } from './laws.ts';

/** How an edition treats a true value at the ends of its range. */
export interface Ends {
  /** One this close to an end is taken to be at it. */
  readonly rounding: number;
  /** One further outside is a model's fault, and rolls the measurement back. Otherwise it is read as the end. */
  readonly strict: boolean;
}

function settled({ range = SHARE }: Channel, value: number, rounding: number): number {
  return range.find((end) => Math.abs(value - end) < rounding) ?? value;
}

/** sd² = floor² + (share · value)² */
function deviationOf({ noise, relativeNoise }: Channel, instrument: string, value: number): number {
  const [floor, proportional] = [noise[instrument], (relativeNoise ?? 0) * value];
  return relativeNoise ? Math.sqrt(floor * floor + proportional * proportional) : floor;
}

/** Clipping must not hide a broken model from validation. */
function readingOf({ range = SHARE }: Channel, true_value: number, sd: number, draw: number, strict: boolean): Reading {
  const isSound = strict ? true_value >= range[0] && true_value <= range[1] : Number.isFinite(true_value);
  return {
    reading: isSound ? clamp(true_value + sd * draw, ...range) : true_value,
    true_value,
    sd,
    draw,
  };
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

export function readChannels(
  context: ObservationContext,
  instrument: string,
  draw: (name: string) => number,
  { rounding, strict }: Ends,
): Record<string, Reading> {
  const scale = noiseScaleOf(context.laws, instrument);
  const shown = context.world.channels.filter((bound) => bound.instruments.includes(instrument));
  const contexts = new Map<Stage, Context>();
  const readings: Record<string, Reading> = {};
  // The same with unscaled noise, so that no law enters the draw of a combined channel.
  const unscaled: Record<string, Reading> = {};
  for (const { channel, stage } of shown) {
    if (!channel.read) continue;
    const view = contexts.get(stage) ?? contextOf(stage, context);
    contexts.set(stage, view);
    const value = settled(channel, channel.read(view), rounding);
    const sd = deviationOf(channel, instrument, value);
    readings[channel.name] = readingOf(channel, value, sd * scale, draw(channel.name), strict);
    unscaled[channel.name] = { ...readings[channel.name], sd };
  }
  for (const { channel } of shown) {
    if (channel.combines && Object.keys(channel.combines).every((name) => name in unscaled)) {
      readings[channel.name] = combined(channel.combines, unscaled, scale);
    }
  }
  return readings;
}
