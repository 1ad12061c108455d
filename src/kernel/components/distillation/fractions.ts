import { DEFAULT_FRACTION_COUNT } from '../../editions/world-1/omitted.ts';
import { onSide, takeBack } from '../../model/handling.ts';
import { emptyStream, plus, type Stream, scaled } from '../../model/stream.ts';
import { type Vessel, vesselWith } from '../../model/vessel.ts';
import { clamp, ratio, sum } from '../../numerics/math.ts';
import type { Parameters } from './laws.ts';

const RECEIVER = 'fraction_';

export function receiverCount({ fraction_count = DEFAULT_FRACTION_COUNT }: Parameters): number {
  return fraction_count;
}

export function receiverName(index: number): string {
  return `${RECEIVER}${index + 1}`;
}

export function receiverNames(parameters: Parameters): string[] {
  return Array.from({ length: receiverCount(parameters) }, (_, index) => receiverName(index));
}

/** The receivers on the bench, in the order of filling. */
export function receiversOf({ bench }: Vessel): Stream[] {
  const receivers: Stream[] = [];
  while (receiverName(receivers.length) in bench) receivers.push(bench[receiverName(receivers.length)]);
  return receivers;
}

export function molesIn(stream: Stream): number {
  return sum(stream.mol) + sum(stream.liquid_mol);
}

export function distillateOf(vessel: Vessel): Stream {
  return receiversOf(vessel).reduce(plus, emptyStream(vessel.batch.mol.length));
}

/** Empties what was not collected into `tails`, to make room for another run. */
export function clearReceivers(vessel: Vessel): Vessel {
  const bench = Object.fromEntries(Object.entries(vessel.bench).filter(([name]) => !name.startsWith(RECEIVER)));
  return onSide(vesselWith(vessel, { bench }), 'tails', distillateOf(vessel));
}

/** Pours the first `share` of the distillate's moles into the batch, receiver by receiver. */
export function takeFront(vessel: Vessel, share: number): Vessel {
  let wanted_mol = share * molesIn(distillateOf(vessel));
  return receiversOf(vessel).reduce((current, receiver, index) => {
    const part = scaled(receiver, clamp(ratio(wanted_mol, molesIn(receiver)), 0, 1));
    wanted_mol -= molesIn(part);
    return takeBack(current, receiverName(index), part);
  }, vessel);
}
