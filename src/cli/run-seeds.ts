// Runs one job on many seeds.
import { compileWorld } from '../kernel/compiler/compile.ts';
import { warn } from './io.ts';
import { runPool, type Work } from './pool.ts';
import { logProgress, showProgress } from './progress.ts';
import { type RunJob, runOnce, type SeedSummary, scoreOnce, seedFile } from './run-job.ts';
import { summaryOf } from './run-report.ts';

type SeedNews =
  { readonly summary: SeedSummary } | { readonly seed: number; readonly step: number } | { readonly warning: string };

interface Dealing {
  readonly jobs: number;
  readonly folder?: string;
  readonly signal?: AbortSignal;
}

/** A seed's run reports once in so many steps. */
const STEPS_PER_REPORT = 64;

export const seedWork: Work<{ readonly job: RunJob; readonly folder?: string }, number, SeedNews> = {
  name: 'seeds',
  start({ job, folder }, tell, signal) {
    const compilation = compileWorld(job.document);
    if (!compilation.accepted) throw new Error('A job was made for a world that does not compile.');
    return async (seed) => {
      const out = folder ? seedFile(folder, seed) : undefined;
      const onStep = (step: number): void => {
        if (step % STEPS_PER_REPORT === 0) tell({ seed, step });
      };
      const onWarning = (warning: string): void => tell({ warning });
      const summary = job.scoresOnly
        ? scoreOnce(compilation.world, job, { seed, onStep })
        : summaryOf(await runOnce(compilation.world, job, { seed, out, signal, onStep, onWarning }));
      if (!signal.aborted) tell({ summary: Object.assign(summary, { file: out ?? null }) });
    };
  },
};

/** A seed's run depends on nothing but the seed, so the files are the same however the seeds are dealt out. */
export async function runMany(job: RunJob, seeds: readonly number[], dealing: Dealing): Promise<SeedSummary[]> {
  const { jobs: threads, folder, signal } = dealing;
  const summaries = new Map<number, SeedSummary>();
  const hear = (news: SeedNews): void => {
    if ('warning' in news) warn(news.warning);
    else if ('summary' in news)
      logProgress('Running', summaries.set(news.summary.seed, news.summary).size, seeds.length, 'seeds');
    else
      showProgress(
        `Seed ${news.seed} is at step ${news.step.toLocaleString('en')}`,
        summaries.size,
        seeds.length,
        'seeds',
      );
  };
  await runPool(seedWork, { job, folder }, seeds, { threads, hear, signal });
  if (signal?.aborted) warn(`Stopped with ${summaries.size} of ${seeds.length} seeds done.`);
  return seeds.flatMap((seed) => summaries.get(seed) ?? []);
}
