// The plant of a file that is being replayed. Its actions are run again as far as the cursor has been.

import type { Trajectory } from '../formats/trajectory.ts';
import { recordedWorld } from '../study/replay.ts';
import { rerunAll, runOptionsOf } from '../study/rerun.ts';
import { type Run, startRun } from '../study/run.ts';
import { type PlantView, plantView } from './plant.ts';
import type { Pairing } from './replay-pairing.ts';
import type { Pausable } from './slices.ts';

export interface ReplayedPlant {
  readonly view: PlantView;
  /** The vessels in which this step differs. */
  readonly differing: readonly string[];
}

const runs = new WeakMap<Trajectory, Run | null>();

function runOf(file: Trajectory): Run | null {
  if (!runs.has(file)) {
    const world = recordedWorld(file.header);
    const run = world.ok ? startRun(world.value, runOptionsOf(file.header)) : world;
    runs.set(file, run.ok ? run.value : null);
  }
  return runs.get(file) ?? null;
}

/** The vessel whose state stands first in the records of a plant. */
export function assayedVessel({ file }: Pairing): string | null {
  const plant = file && runOf(file)?.world.card.plant;
  return plant && plant.vessels.length > 1 ? plant.assay_vessel : null;
}

/** A record's state is that of the assayed vessel, with the others under `vessels`. A reading lies where it was taken. */
function vesselAt(path: string, { plant, acted }: PlantView): string | null {
  const [, part, key, name] = path.split('.');
  if (part === 'state') return key === 'vessels' ? name : plant.assay_vessel;
  return part === 'readings' || part === 'observation' ? acted.vessel : null;
}

export function* replayedPlant({ file, left, differencesAt }: Pairing, step: number): Pausable<ReplayedPlant | null> {
  const run = file && runOf(file);
  if (!file || !run) return null;
  // The other side of a pairing may be the longer one.
  while (run.records.length < Math.min(step, file.lines.length) && !run.ended) {
    rerunAll(run, [left(run.records.length + 1) ?? {}]);
    yield run.records.length;
  }
  const view = plantView(run, step, 'evaluator');
  if (!view) return null;
  const differing = differencesAt(step).flatMap(({ path }) => vesselAt(path, view) ?? []);
  return { view, differing: [...new Set(differing)] };
}
