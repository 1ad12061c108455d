// The files that a run is handed out as. They need the file readers, which the first world does not wait for.
import type { Json } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { readableJson, trajectoryFile } from '../formats/readable.ts';
import { publicTrajectoryText } from '../formats/trajectory.ts';
import { refusalOfActions } from './identify.ts';
import { keeping, type RunSpec } from './runs.ts';
import { inSlices } from './slices.ts';

export interface TrajectoryDownload {
  readonly file: Blob;
  readonly steps: number;
}

export const downloads = {
  async trajectory(spec: RunSpec, part: 'whole' | 'public'): Promise<Result<TrajectoryDownload>> {
    const kept = await inSlices(keeping(spec));
    if (!kept.ok) return kept;
    const { run } = kept.value;
    const file = part === 'whole' ? trajectoryFile(run) : ok(new Blob([publicTrajectoryText(run)]));
    return file.ok ? ok({ file: file.value, steps: run.records.length }) : file;
  },

  actionsText(actions: readonly Json[]): Result<string> {
    const text = readableJson(actions);
    const refusal = text.ok && refusalOfActions(text.value);
    return refusal ? fail(refusal) : text;
  },
};
