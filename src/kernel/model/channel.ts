// What a kind offers to be read and scored.
import type { ChoiceField } from '../../contract/action.ts';
import type { ChannelCard, Scoring } from '../../contract/task.ts';
import { clamp } from '../numerics/math.ts';
import type { Context } from './context.ts';

/** A reading. Where two stages declare one name, the later stage computes it. */
export interface Channel<C extends Context = Context> extends ChannelCard {
  /** The standard deviation of its noise on each instrument that reads it. */
  readonly noise: Readonly<Record<string, number>>;
  /** A further noise, as a share of the value, on every instrument. */
  readonly relativeNoise?: number;
  /** In place of `read`: a weighted sum of other readings, given when one measurement has them all. */
  readonly combines?: Readonly<Record<string, number>>;
  /** For a quality of some material, the channels that say how much there is. Of next to none it means nothing. */
  readonly describes?: readonly string[];
  read?(context: C): number;
}

/** It reads the channels whose `noise` names it. */
export interface Instrument {
  readonly name: string;
  /** The whole number that an action may give in place of the name. */
  readonly index: number;
  readonly label: string;
  readonly cost: number;
  readonly sample_volume_L: number;
  readonly final: boolean;
}

/** An operation's field `instrument`. In a world its choices are all that the vessel has. */
export function instrumentField(instruments: readonly Instrument[]): ChoiceField {
  const choices = instruments.map(({ index, name }) => ({ index, label: name }));
  return { type: 'choice', choices: choices.sort((a, b) => a.index - b.index) };
}

export interface ScoreFamily extends Pick<Scoring, 'family' | 'weights'> {
  /** Of the families that a task's metrics choose, the one with the lowest rank is used. */
  readonly rank: number;
  readonly chosenBy: readonly string[];
  readonly gate?: Scoring['gate'];
}

/** A channel of world 1 whose true value could leave 0 to 1, held within them. */
export function asShare<C extends Context>(channel: Channel<C>): Channel<C> {
  return { ...channel, read: (context) => clamp(channel.read?.(context) ?? 0, 0, 1) };
}
