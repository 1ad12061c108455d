// Finds the experiment that tells a parent world from its child.
import type { Json } from '../../contract/json.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { sum } from '../../kernel/numerics/math.ts';
import { type Change, forkWorld, unchanged } from '../fork/change.ts';
import type { OnProgress } from '../run.ts';
import { decides, NO_GAP, runsNeeded } from './gap.ts';
import { type Judgement, judge } from './judge.ts';
import { rivalsOn } from './rivals.ts';
import { distinct, furtherRoutes, type Route, routeOf } from './routes.ts';
import { type Design, worthOf } from './scout.ts';
import { Search } from './search.ts';
import { type Words, wordsFor } from './words.ts';

export interface Findings {
  readonly change: { readonly path: string; readonly from: Json; readonly to: Json };
  /** The best protocol decides within `MOST_RUNS` runs. */
  readonly separable: boolean;
  /** `null` if no allowed protocol moved any reading. */
  readonly best: Judgement | null;
  readonly present: Judgement;
  readonly search_seeds: readonly number[];
  readonly judging_seeds: readonly number[];
  readonly tries: number;
}

export type Separation = Findings & Words;

const SEARCH_SEEDS = 3;
/** Odd, so that the median is one seed's. */
const JUDGING_SEEDS = 15;

/** Where no seed varies a law, one seed stands for all. The fork's own is searched, so that the result runs on it. */
function seedsFor({ laws }: CompiledWorld, seed: number): [searched: number[], judging: number[]] {
  const { spread } = laws.instance as { spread: number };
  const [searched, judging] = spread > 0 ? [SEARCH_SEEDS, JUDGING_SEEDS] : [1, 1];
  const way = Number.isSafeInteger(seed + searched + judging) ? 1 : -1;
  const seeds = Array.from({ length: searched + judging }, (_, i) => seed + way * i);
  return [seeds.slice(0, searched), seeds.slice(searched)];
}

/** `present` is the protocol that the fork runs now. */
export function tellApart(
  parent: CompiledWorld,
  change: Change,
  present: readonly Json[],
  seed = 0,
  onProgress?: OnProgress,
): Result<Separation> {
  const forked = forkWorld(parent, change);
  if (!forked.ok) return forked;
  const child = forked.value;
  const { path, from, to } = child.lineage[parent.lineage.length];
  const same = unchanged(parent, child, path);
  if (same) return fail(same);

  const [search_seeds, judging_seeds] = seedsFor(parent, seed);
  const [searched, judging] = [search_seeds, judging_seeds].map((seeds) =>
    seeds.map((one) => rivalsOn([parent, child], one)),
  );
  const [scenario] = searched[0].scenarios;
  const search = new Search(parent, searched, judging);

  let [done, total, tries] = [0, 0, 0];
  function finished<T>(work: Generator<unknown, T>): T {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      done++;
      onProgress?.(done, Math.max(done, total));
    }
  }
  function designsOn(routes: readonly Route[]): Design[] {
    const before = done;
    const planned = sum(routes.map((route) => search.triesFor(route)));
    total += planned;
    const designs = routes.flatMap((route) => finished(search.bestOn(route)) ?? []);
    tries += done - before;
    done = before + planned;
    return designs;
  }

  const { reading } = finished(judge(searched.slice(0, 1), present));
  total = done + 2 * judging.length;
  const first = distinct([routeOf(scenario, present, reading?.step), routeOf(scenario, parent.card.task.outline)]);
  const designs = designsOn(first);
  if (!designs.some(({ gap }) => runsNeeded(gap) === 1))
    designs.push(...designsOn(distinct(furtherRoutes(parent, scenario), first)));
  const [design] = designs.filter(({ gap }) => gap >= NO_GAP).sort((a, b) => worthOf(b) - worthOf(a));

  const best = design ? finished(judge(judging, design.actions, design.channel)) : null;
  const findings: Findings = {
    change: { path, from, to },
    separable: decides(best?.gap ?? 0),
    best,
    present: finished(judge(judging, present)),
    search_seeds,
    judging_seeds,
    tries,
  };
  return ok({ ...findings, ...wordsFor(findings, search.scout.signs) });
}
