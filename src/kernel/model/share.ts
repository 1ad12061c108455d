import { clamp } from '../numerics/math.ts';
import type { Context } from './context.ts';
import type { Channel } from './kind.ts';

/** A channel of world 1 whose true value could leave 0 to 1, held within them. */
export function asShare<C extends Context>(channel: Channel<C>): Channel<C> {
  return { ...channel, read: (context) => clamp(channel.read?.(context) ?? 0, 0, 1) };
}
