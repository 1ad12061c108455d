import { emptyStream, plus, purityOf, type Stream, scaled } from '../../model/stream.ts';
import { molOfRoles } from '../../model/substances.ts';
import { hasDone, onBench, takeBack, type Vessel } from '../../model/vessel.ts';
import { clamp, ratio, sum } from '../../numerics/math.ts';
import { pourInto } from './batch.ts';
import type { CutQuality, StillContext } from './laws.ts';

const RECEIVER = 'fraction_';

export function receiverName(index: number): string {
  return `${RECEIVER}${index + 1}`;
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
  return pourInto({ ...vessel, bench }, 'tails', distillateOf(vessel));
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

export function qualityOf({ world }: StillContext, vessel: Vessel, stream: Stream): CutQuality {
  const productIn = ({ mol }: Stream): number => molOfRoles(world.species, mol, 'product');
  return { purity: purityOf(world.species, stream), recovery: ratio(productIn(stream), productIn(onBench(vessel))) };
}

/** The distillate until a cut is collected, then the cut; once a later stage has worked on it, as it was handed on. */
export function productQuality(context: StillContext): CutQuality {
  const { world, vessel, state, kind } = context;
  if (!state.cut) return qualityOf(context, vessel, distillateOf(vessel));
  const later = world.stages.filter((stage) => stage.kind.output && stage.links.upstream.includes(kind.name));
  const handedOn = later.some((stage) => stage.kind.operations.some(({ name }) => hasDone(vessel, name)));
  return handedOn ? state.cut : qualityOf(context, vessel, vessel.batch);
}
