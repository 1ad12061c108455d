import * as z from 'zod';
import { fail, ok, type Result } from '../../contract/result.ts';
import { recordAt, type Trajectory } from '../../formats/trajectory.ts';
import type { StepRecord } from '../record.ts';
import { recordedWorld } from '../replay.ts';
import type { Campaign } from './profile.ts';

/** The fields of a record that an evaluation reads. */
const evaluated = z.looseObject({
  step: z.int(),
  validations: z.number(),
  hash: z.string(),
  environment_outcome: z.looseObject({
    experiment_index: z.int(),
    operation: z.string().nullable(),
    transaction_status: z.string(),
    rollback_reason: z.string().nullable(),
    instrument: z.string().nullable(),
    closed: z.enum(['assay', 'discard']).nullable(),
    observation: z.record(z.string(), z.number().nullable()),
    ledger: z.looseObject({ cost: z.number(), risk: z.number() }),
  }),
  evaluation_outcome: z.looseObject({
    leaderboard_score: z.number().nullable(),
    eligible: z.boolean().nullable(),
    flags: z.array(z.string()),
  }),
});

/** The campaign as its file records it, so that a run made under an earlier model can still be evaluated. */
export function recordedCampaign(trajectory: Trajectory): Result<Campaign> {
  const { header, lines } = trajectory;
  const world = recordedWorld(header);
  if (!world.ok) return fail(`The world in the header cannot be built. ${world.reason}`);
  const records: StepRecord[] = [];
  for (let step = 1; step <= lines.length; step++) {
    const record: unknown = recordAt(trajectory, step);
    const [issue] = evaluated.safeParse(record).error?.issues ?? [];
    if (issue) return fail(`Step ${step} has no valid ${issue.path.join('.')}. ${issue.message}.`);
    records.push(record as StepRecord);
  }
  return ok({ world: world.value, header, records });
}
