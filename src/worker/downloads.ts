// The files that a run is handed out as. They need the file readers, which the first world does not wait for.
import type { Json } from '../contract/json.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { readableJson, trajectoryFile } from '../formats/readable.ts';
import { publicTrajectoryText } from '../formats/trajectory.ts';
import { refusalOfActions } from './identify.ts';
import { type RunSpec, runOf } from './runs.ts';

export const downloads = {
  trajectory(spec: RunSpec, part: 'whole' | 'public'): Result<Blob> {
    const run = runOf(spec);
    if (!run.ok) return run;
    return part === 'whole' ? trajectoryFile(run.value) : ok(new Blob([publicTrajectoryText(run.value)]));
  },

  actionsText(actions: readonly Json[]): Result<string> {
    const text = readableJson(actions);
    const refusal = text.ok && refusalOfActions(text.value);
    return refusal ? fail(refusal) : text;
  },
};
