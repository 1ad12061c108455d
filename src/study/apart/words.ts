// What is said of a search, the same in the studio and on the command line.
import { counted } from '../../contract/words.ts';
import { movement } from '../fork/gate.ts';
import type { Findings } from './apart.ts';
import { decides, MOST_RUNS, NO_GAP } from './gap.ts';
import type { Sign } from './scout.ts';

export interface Words {
  /** The law and its two values. */
  readonly subject: string;
  readonly verdict: string;
  readonly caveats: readonly string[];
  /** How the figures were found. */
  readonly method: string;
}

/** A search must widen the gap by this factor to have improved on the present protocol. */
const BETTER = 1.05;

const SIGNS: Readonly<Record<Sign, string>> = {
  peaks: 'Their chromatograms or spectra differ. Those are not compared here: overlay them on a step that measures.',
  rollback: 'Some actions commit in one world and roll back in the other. That is no reading, and does not count.',
};

function sigmas(gap: number): string {
  return `${gap < NO_GAP ? 0 : Number(gap.toPrecision(3))} σ`;
}

function verdictOf({ separable, best, present, tries }: Findings): string {
  const searched = `in ${tries.toLocaleString('en')} tries`;
  if (!separable && present.fault === null && decides(present.gap))
    return `The present protocol tells the two apart, with a gap of ${sigmas(present.gap)}. No other that does was found, ${searched}.`;
  const none = `No allowed experiment was found that tells the two apart, ${searched}.`;
  if (!best?.repeats) return `${none} In each, both worlds are expected to read the same.`;
  if (!separable)
    return `${none} The best has a gap of ${sigmas(best.gap)}, and would take more than ${MOST_RUNS} runs.`;
  const runs = best.repeats === 1 ? 'One run of this protocol tells' : `${best.repeats} runs of this protocol tell`;
  return `${runs} the two apart, with a gap of ${sigmas(best.gap)}.`;
}

function caveatsOf({ separable, best, present }: Findings, signs: ReadonlySet<Sign>): string[] {
  const isNoBetter = separable && best && best.gap < BETTER * present.gap;
  return [
    present.fault !== null && `The present protocol would not qualify: ${present.fault}.`,
    isNoBetter && present.fault === null && 'The present protocol separates them about as well, or better.',
    separable &&
      best?.seeds_overlap &&
      'A seed moves this reading as much as the change does. It decides between two worlds of one known seed, and not of an unknown one.',
    separable &&
      best &&
      best.gap_range[0] < best.gap / 2 &&
      `On some seeds its gap is only ${sigmas(best.gap_range[0])}.`,
    ...(separable ? [] : [...signs].map((sign) => SIGNS[sign])),
  ].filter((caveat) => typeof caveat === 'string');
}

function methodOf({ judging_seeds: seeds }: Findings): string {
  const where =
    seeds.length > 1
      ? `It is the median over ${counted(seeds.length, 'seed')} that the search did not use, ${seeds[0]} to ${seeds.at(-1)}.`
      : 'No seed varies this world’s laws.';
  return [
    'The gap is |child − parent| of a protocol’s one best reading, in units of that reading’s noise σ.',
    where,
    'Runs needed are (3.29 / gap)², rounded up: their mean then points to the wrong world at most one time in 20.',
  ].join(' ');
}

export function wordsFor(findings: Findings, signs: ReadonlySet<Sign>): Words {
  const { path, from, to } = findings.change;
  return {
    subject: `${path}: ${movement(from, to)}`,
    verdict: verdictOf(findings),
    caveats: caveatsOf(findings, signs),
    method: methodOf(findings),
  };
}
