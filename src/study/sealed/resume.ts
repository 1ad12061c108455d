// Whether a record is the one that a sealed session would have begun. An agent's client may show it these words, so
// they give no seed and no law.
import { differences } from '../../contract/differences.ts';
import { fail, ok, type Result } from '../../contract/result.ts';
import type { Header } from '../../formats/record.ts';
import type { Trajectory } from '../../formats/trajectory.ts';
import { replay } from '../replay.ts';
import type { Run } from '../run.ts';

const PARTS: readonly (readonly [words: string, fields: readonly (keyof Header)[]])[] = [
  ['a run that was not sealed', ['sealed']],
  ['another world', ['world']],
  ['another seed', ['seed', 'seeds']],
  ['another name', ['agent']],
  ['other changes of law or other feedback', ['interventions', 'feedback']],
  ['another run id', ['run_id']],
  ['another version of the model', ['model_version']],
];

/** The run as the record leaves it, if it starts as `fresh` does. A record that was only cut off goes as far as it is whole. */
export function resumedRun(fresh: Run, record: Trajectory): Result<Run> {
  const other = PARTS.find(([, fields]) =>
    fields.some((field) => differences(record.header[field], fresh.header[field]).length > 0),
  );
  if (other) return fail(`The record is of ${other[0]}.`);
  const { run, differingSteps } = replay(record, { kinds: fresh.world.kinds });
  const [first] = differingSteps.filter((step) => record.closing || step <= record.lines.length);
  if (run && first === undefined) return ok(run);
  const where = first === 0 ? 'its header' : first > record.lines.length ? 'its closing line' : `step ${first}`;
  return fail(`The record does not replay exactly, from ${where} on. "chemworld replay" says why.`);
}
