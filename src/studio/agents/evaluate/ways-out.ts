// From results to a run's timeline, a world's design, or a file.
import type { RunRow } from '../../../worker/evaluations.ts';
import { deliver } from '../../app/inbox.ts';
import { goTo } from '../../app/route.ts';
import { kernel } from '../../kernel-client/client.ts';
import { receiveWorld } from '../../library/session.ts';
import { download } from '../../ui/index.ts';
import { answered, report } from '../calls.ts';
import { useLent } from './folder.ts';
import type { FolderResults, Results } from './store.ts';

/** Whether this page can get at the runs and worlds. */
export function useAtHand(results: Results): boolean {
  return useLent((lent) => results.origin === 'family' || lent?.stamp === results.stamp);
}

async function contentOf({ name }: FolderResults, path: string): Promise<Blob> {
  const file = useLent.getState()?.files.get(path);
  if (!file) throw new Error(`“${name}” has no ${path}.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${path} has changed or gone since it was verified. Open the folder again.`);
  });
  return new Blob([bytes]);
}

export function runName({ agent, world, seed }: RunRow): string {
  return `${agent} on ${world}, seed ${seed}`;
}

export function openTimeline(results: Results, run: RunRow): Promise<void> {
  const record =
    results.origin === 'folder'
      ? contentOf(results, run.record)
      : answered(kernel.evaluations.record({ plan: results.plan, worlds: results.worlds }, run));
  return record.then((file) => deliver('trajectory', runName(run), file), report);
}

export async function openInDesign(results: Results, world: string): Promise<void> {
  try {
    const text =
      results.origin === 'folder'
        ? await (await contentOf(results, results.worldPaths[world])).text()
        : results.worlds[world];
    await receiveWorld(text, world);
    goTo('design');
  } catch (error) {
    report(error);
  }
}

export function saveReport(results: Results, name: string): Promise<void> {
  return kernel.evaluations.reportFile(results.report, name).then((file) => download(name, file), report);
}
