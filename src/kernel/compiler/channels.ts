// Which instruments read each channel.

import type { Channel, Instrument } from '../model/channel.ts';
import type { BoundChannel, Stage } from '../model/context.ts';

export function channelsOf({ kind, parameters }: Pick<Stage, 'kind' | 'parameters'>): Channel[] {
  return [...(kind.channels ?? []), ...(kind.addedChannels?.(parameters) ?? [])];
}

/**
 * In-process instruments read their own stage, and those wired to the observer or, with no wires, all.
 * The final assay reads all.
 */
export function bindChannels(stages: readonly Stage[], instruments: readonly Instrument[]): BoundChannel[] {
  const observer = stages.find(({ kind }) => kind.observes);
  const shown = observer?.kind.shows?.(observer.parameters);
  const wired = Object.values(observer?.links.inputs ?? {}).flat();
  const reaches = (instrument: string, stage: Stage): boolean =>
    stage === observer ||
    wired.length === 0 ||
    wired.includes(stage.kind.name) ||
    (stage.kind.instruments?.(stage.parameters) ?? []).some(({ name }) => name === instrument);
  const bound = new Map<string, BoundChannel>();
  const readers = (channel: Channel, stage: Stage): string[] => {
    const sources = Object.keys(channel.combines ?? {});
    const reads = ({ name, final }: Instrument): boolean =>
      channel.combines
        ? sources.every((source) => bound.get(source)?.instruments.includes(name))
        : name in channel.noise && (final || reaches(name, stage));
    const earlier = bound.get(channel.name)?.instruments ?? [];
    return instruments.filter((entry) => reads(entry) || earlier.includes(entry.name)).map(({ name }) => name);
  };
  for (const stage of stages) {
    for (const channel of channelsOf(stage)) {
      if (shown && !channel.combines && !shown.includes(channel.name)) continue;
      bound.set(channel.name, { channel, stage, instruments: readers(channel, stage) });
    }
  }
  return [...bound.values()].filter((entry) => entry.instruments.length > 0);
}
