// What a protocol shows on seeds that no search has used.
import type { Json } from '../../contract/json.ts';
import { NO_GAP, runsNeeded } from './gap.ts';
import { type Contrast, type Rivals, showingOf } from './rivals.ts';

/** As it is on the seed whose gap is the median. */
export interface DecidingReading extends Omit<Contrast, 'gap'> {
  readonly step: number;
  readonly unit: string;
}

export interface Judgement {
  readonly actions: readonly Json[];
  /** `null` if the protocol takes no reading that counts. */
  readonly reading: DecidingReading | null;
  /** In σ: the median over the seeds, and the least and the most. */
  readonly gap: number;
  readonly gap_range: readonly [least: number, most: number];
  /** The parent's reading on some seeds is the child's on others. */
  readonly seeds_overlap: boolean;
  /** `null` if no number of runs would do. */
  readonly repeats: number | null;
  /** Of one run. */
  readonly cost: number;
  readonly time_s: number;
  /** Why no search would offer it, if none would. */
  readonly fault: string | null;
}

type Stepped = Contrast & { readonly step: number };

/** Narrowest first. A seed on which the reading does not count has no entry, and a gap of 0. */
interface OverSeeds {
  readonly contrasts: readonly Stepped[];
  readonly median: Stepped | undefined;
}

function overSeeds(all: readonly Stepped[], seeds: number): OverSeeds[] {
  const byReading = new Map<string, Stepped[]>();
  for (const contrast of all.toSorted((a, b) => a.gap - b.gap)) {
    const key = `${contrast.step} ${contrast.channel}`;
    byReading.set(key, [...(byReading.get(key) ?? []), contrast]);
  }
  return [...byReading.values()].map((contrasts) => ({ contrasts, median: contrasts.at(-Math.ceil(seeds / 2)) }));
}

function beyondRounding(gap: number): number {
  return gap < NO_GAP ? 0 : gap;
}

function overlap(contrasts: readonly Contrast[]): boolean {
  const isSometimes = (holds: (parent: number, child: number) => boolean): boolean =>
    contrasts.some(({ parent }) => contrasts.some(({ child }) => holds(parent, child)));
  return isSometimes((parent, child) => parent < child) && isSometimes((parent, child) => parent > child);
}

/** By its one best reading, so that no repeat and no second channel of the same thing adds to it. Yields after each seed. */
export function* judge(
  seeds: readonly Rivals[],
  actions: readonly Json[],
  only?: string,
): Generator<unknown, Judgement> {
  const showings = [];
  for (const rivals of seeds) {
    showings.push({ ...showingOf(rivals, actions), seed: rivals.seed });
    yield;
  }
  const all = showings.flatMap(({ contrasts }) => contrasts).filter(({ channel }) => (only ?? channel) === channel);
  const [best] = overSeeds(all, seeds.length).sort((a, b) => (b.median?.gap ?? -1) - (a.median?.gap ?? -1));
  const [{ cost, time_s }] = showings;
  const faulty = showings.filter(({ fault }) => fault);
  const where = faulty.length > 0 && faulty.length < seeds.length ? ` on seed ${faulty[0].seed}` : '';
  const run = { cost, time_s, fault: faulty.length > 0 ? `${faulty[0].fault}${where}` : null };
  if (!best?.median)
    return { actions, reading: null, gap: 0, gap_range: [0, 0], seeds_overlap: false, repeats: null, ...run };
  const { contrasts } = best;
  const { gap, ...reading } = best.median;
  const { unit = '' } = seeds[0].scenarios[0].card.observations.find(({ name }) => name === reading.channel) ?? {};
  return {
    actions,
    reading: { ...reading, unit },
    gap: beyondRounding(gap),
    gap_range: [
      contrasts.length < seeds.length ? 0 : beyondRounding(contrasts[0].gap),
      beyondRounding(contrasts[contrasts.length - 1].gap),
    ],
    seeds_overlap: overlap(contrasts),
    repeats: runsNeeded(gap),
    ...run,
  };
}
