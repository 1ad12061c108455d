// A whole fork as the timeline and the charts draw it.
import type { Json } from '../contract/json.ts';
import { ratio } from '../kernel/numerics/math.ts';
import { sameJson } from '../study/fork/change.ts';
import {
  alignedClock,
  type Course,
  type ReadingCourse,
  readingCourse,
  sharedSteps,
  stateCourse,
} from '../study/fork/course.ts';
import { type Divergence, divergenceOf, partingVessel, statusesDiffer } from '../study/fork/divergence.ts';
import type { Fork } from '../study/fork/fork.ts';
import { unitOf } from '../study/fork/quantities.ts';
import { type StateQuantity, stateQuantities, stateQuantity } from '../study/quantities.ts';
import { type StepMark, stepMarks } from './bench-public.ts';
import type { Quantity } from './forks-offer.ts';

/** The quantity and the channel to draw. For `null`, one is chosen. */
export interface Shown {
  readonly quantity: string | null;
  readonly channel: string | null;
}

export interface ForkView {
  /** The law as the child has it, with defaults filled in. */
  readonly value: Json;
  readonly path: string;
  /** The law as the parent has it. */
  readonly from: Json;
  readonly marks: readonly StepMark[];
  readonly first: Divergence;
  readonly isPlant: boolean;
  /** Where the states first part, in a plant of several vessels. */
  readonly partingVessel: string | null;
  /** What differs in the first reply that differs, in a word or two. */
  readonly through: string;
  /** The steps whose statuses differ. */
  readonly splits: readonly number[];
  readonly quantity: Quantity;
  readonly state: Course;
  readonly channel: string;
  readonly channelUnit: string;
  readonly readings: ReadingCourse;
}

/** The product, or its share in the organic layer if only that differs. */
function chosenQuantity(fork: Fork, name: string | null, { state }: Divergence): StateQuantity {
  const { world } = fork.parent;
  const resolve = (wanted: string): StateQuantity[] => {
    const found = stateQuantity(world, wanted);
    return found.ok ? [found.value] : [];
  };
  const [named] = name === null ? [] : resolve(name);
  if (named) return named;
  const usual = [...['P', 'P_org', 'temperature_K'].flatMap(resolve), ...stateQuantities(world)];
  if (state === null) return usual[0];
  return usual.find((quantity) => stateCourse(fork, quantity).gap.some((gap) => gap !== 0)) ?? usual[0];
}

interface Strength {
  readonly channel: string;
  /** The last gap, in deviations of the noise. */
  readonly strength: number;
  readonly read: boolean;
  readonly differs: boolean;
}

/** The task's metric whose last gap is largest beside its noise, or else a reading that differs and has none. */
function chosenChannel(fork: Fork, name: string | null): string {
  const { observations, scoring, instruments } = fork.parent.world.card;
  const known = observations.map((channel) => channel.name);
  if (name !== null && known.includes(name)) return name;
  const strengthOf = (channel: string): Strength => {
    const { gap, sd } = readingCourse(fork, channel);
    const differs = gap.some(Boolean) && instruments.some(({ channels }) => channels.includes(channel));
    return { channel, strength: ratio(Math.abs(gap.at(-1) ?? 0), sd.at(-1) ?? 0), read: sd.some(Boolean), differs };
  };
  const metrics = scoring.metrics.map(strengthOf).sort((a, b) => b.strength - a.strength);
  const inOrder = metrics[0]?.strength > 0 ? metrics : [...metrics, ...known.map(strengthOf)];
  const telling = inOrder.find(({ strength }) => strength > 0) ?? inOrder.find(({ differs }) => differs);
  return (telling ?? inOrder.find(({ read }) => read))?.channel ?? 'score';
}

function firstSign({ parent, child }: Fork, { observation: step, status }: Divergence): string {
  if (step === null || step === status) return "the action's status";
  const [p, c] = [parent, child].map((run) => run.records[step - 1].agent_visible_observation);
  const channel = Object.keys(p.observation).find((name) => p.observation[name] !== c.observation[name]);
  return channel ?? (sameJson(p.signal, c.signal) ? 'the ledger' : 'the peaks');
}

export function forkView(fork: Fork, shown: Shown): ForkView {
  const { parent, child } = fork;
  const clock = alignedClock(fork);
  const first = divergenceOf(parent, child);
  const records = parent.records.slice(0, sharedSteps(fork));
  const quantity = chosenQuantity(fork, shown.quantity, first);
  const channel = chosenChannel(fork, shown.channel);
  const { path, from, to } = child.world.lineage[parent.world.lineage.length];
  return {
    value: to,
    path,
    from,
    marks: stepMarks(child)
      .slice(0, records.length)
      .map((mark, i) => ({ ...mark, time_s: clock[i + 1] })),
    first,
    isPlant: parent.world.card.plant !== undefined,
    partingVessel: partingVessel(parent, child, first.state),
    through: firstSign(fork, first),
    splits: records.filter((record, i) => statusesDiffer(record, child.records[i])).map(({ step }) => step),
    quantity: { name: quantity.name, label: quantity.label, unit: quantity.unit },
    state: stateCourse(fork, quantity),
    channel,
    channelUnit: unitOf(parent.world, channel),
    readings: readingCourse(fork, channel),
  };
}
