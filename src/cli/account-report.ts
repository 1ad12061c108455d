// What `replay` and `profile` both say of a run.
import { conditionsInWords, seedsInWords } from '../study/conditions.ts';
import { type Account, episodeInWords, remarksOn } from '../study/replay-account.ts';

/** `score` is the best one, in words, for a report that gives it nowhere else. */
export function accountLines(account: Account, exact: boolean, score?: string): string[] {
  const { conditions, episode, member } = account;
  return [
    ...(member ? [`Family member: ${member}.`] : []),
    `Seed: ${seedsInWords(account)}. ${conditionsInWords(conditions)}`,
    ...(episode ? [`${episodeInWords(episode)}.`] : []),
    ...(episode && score ? [`Best score: ${score}.`] : []),
    ...remarksOn(account, exact).flatMap(({ text, items }) => [text, ...items.map((item) => `  ${item}`)]),
  ];
}

export function accountJson({ seed, seeds, conditions, episode, world, member }: Account): object {
  const { finished = false, budget = null, assays = null } = episode ?? {};
  return { seed, seeds, conditions, finished, budget, assays, world_differences: world, member };
}
