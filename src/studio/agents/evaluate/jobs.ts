// Running a family and verifying a folder. Both go on whatever screen or world is showing.
import type { FamilyRequest, Findings, Plan, RunRow } from '../../../worker/evaluations.ts';
import { kernel } from '../../kernel-client/client.ts';
import { defineJob } from '../../kernel-client/jobs.ts';
import { pool } from '../../kernel-client/pool.ts';
import { newId } from '../../storage/ids.ts';
import { answered, report } from '../calls.ts';
import { type Folder, listingOf, useLent } from './folder.ts';
import { type Origin, useEvaluate } from './store.ts';

function enter(origin: Origin, stage: string): void {
  useEvaluate.setState(({ stages }) => ({ stages: { ...stages, [origin]: stage } }));
}

async function findingsOf(plan: Plan, rows: readonly RunRow[], signal: AbortSignal): Promise<Findings> {
  const [findings] = await pool.map([rows], (worker, all) => worker.evaluations.findings(plan, all), { signal });
  return findings;
}

export const familyJob = defineJob({
  name: 'agents.family',
  label: 'Running a family',
  screen: 'agents',
  store: useEvaluate,
  async run(request: FamilyRequest, control) {
    enter('family', 'Generating worlds');
    const places = Array.from({ length: request.count }, (_, index) => index);
    const members = await pool.map(places, (worker, i) => answered(worker.evaluations.member(request, i)), control);
    const { runs, ...generated } = await answered(kernel.evaluations.planFor(request, members));
    enter('family', 'Running agents');
    const rows = await pool.map(runs, (worker, run) => worker.evaluations.play(generated, run), control);
    enter('family', 'Resampling');
    const findings = await findingsOf(generated.plan, rows, control.signal);
    control.keep(() => ({ family: { origin: 'family', request, ...generated, ...findings } }));
  },
});

/** A job's input is stored, and a folder cannot be. */
let chosen: { readonly occasion: string; readonly folder: Folder } | undefined;

export const folderJob = defineJob({
  name: 'agents.folder',
  label: 'Verifying a folder',
  screen: 'agents',
  store: useEvaluate,
  async run({ occasion, name }: { readonly occasion: string; readonly name: string }, control) {
    if (chosen?.occasion !== occasion)
      throw new Error(`The page was reloaded or closed before “${name}” was verified. Open the folder again.`);
    enter('folder', 'Verifying records');
    const { plan, runs, worlds: worldPaths, files, stamp } = await listingOf(chosen.folder);
    const filesAt = (paths: readonly string[]): Map<string, File> =>
      new Map(paths.flatMap((path) => [files.get(path) ?? []].flat().map((file) => [path, file] as const)));
    const rows = await pool.map(
      runs,
      (worker, run) => worker.evaluations.verify(plan, occasion, run, filesAt(run.paths)),
      control,
    );
    enter('folder', 'Resampling');
    const findings = await findingsOf(plan, rows, control.signal);
    useLent.setState({ files, stamp }, true);
    control.keep(() => ({ folder: { origin: 'folder', name, plan, worldPaths, stamp, ...findings } }));
  },
});

export function runFamily(request: FamilyRequest): void {
  useEvaluate.setState({ origin: 'family' });
  void familyJob.start(request);
}

export function openFolder(folder: Folder): void {
  chosen = { occasion: newId(), folder };
  useEvaluate.setState({ showing: true, origin: 'folder', picked: null });
  void folderJob.start({ occasion: chosen.occasion, name: folder.name });
}

/** The folder whose results are showing is not verified a second time, unless its files have changed. */
export function lendAgain(folder: Folder): Promise<void> {
  return listingOf(folder).then(({ files, stamp }) => {
    if (stamp === useEvaluate.getState().folder?.stamp) useLent.setState({ files, stamp }, true);
    else openFolder(folder);
  }, report);
}
