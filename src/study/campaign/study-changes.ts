// A header does not say whether a change of law was asked for or drawn by its seed. The draws can be made again.

import type { Intervention } from '../../formats/record.ts';
import { canonicalJson } from '../../kernel/numerics/hash.ts';
import { plannedInWords } from '../conditions.ts';
import { changeDraw, hiddenChange } from './change-point.ts';
import type { Campaign } from './profile.ts';

export interface Changes {
  readonly all: readonly Intervention[];
  /** The seed draws a hidden change of any probability above this. */
  readonly draw: number;
  /** The last change, if it stands where the seed would put a hidden one. */
  readonly drawn: Intervention | undefined;
}

export function changesOf({ world, header: { seed, interventions: all }, records }: Campaign): Changes {
  const last = all.at(-1);
  // The Agents screen places the change within a campaign that is shorter than its budget allows.
  const begun = (records.at(-1)?.environment_outcome.experiment_index ?? -1) + 1;
  const isDrawn = (change: Intervention): boolean =>
    [undefined, begun].some(
      (experiments) =>
        hiddenChange(world, seed, { ...change, probability: 1 }, experiments)[0]?.experiment === change.experiment,
    );
  return { all, draw: changeDraw(world, seed), drawn: last && isDrawn(last) ? last : undefined };
}

function lawOf({ path, value }: Intervention): string {
  return `${path} = ${canonicalJson(value)}`;
}

/** The law that one hidden change, of one probability, would have changed in just the runs that have it. */
export function hiddenLawIn(runs: readonly Changes[]): string | undefined {
  const [law] = runs.flatMap(({ drawn }) => (drawn ? lawOf(drawn) : []));
  const meets = ({ all }: Changes): boolean => all.some((change) => lawOf(change) === law);
  const met = runs.filter(meets);
  const highest = met.reduce((most, { draw }) => Math.max(most, draw), 0);
  const placed = met.every(({ drawn }) => drawn && lawOf(drawn) === law);
  return placed && runs.every((run) => meets(run) || run.draw > highest) ? law : undefined;
}

/** The changes of the study that a run belongs to: the same words for every seed of a hidden change. */
export function studyChangesInWords({ all, drawn }: Changes, hiddenLaw: string | undefined): string {
  const asked = hiddenLaw && drawn && lawOf(drawn) === hiddenLaw ? all.slice(0, -1) : all;
  const parts = [asked.length > 0 && plannedInWords(asked), hiddenLaw && `hidden ${hiddenLaw}`];
  return parts.filter(Boolean).join('; ') || 'no changed law';
}
