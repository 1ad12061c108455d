// A real trajectory, with one number of one action changed and its results left alone, put through the real replay.
import { isObject, type Json, type JsonObject } from '../../contract/json.ts';
import type { TransactionStatus } from '../../contract/reply.ts';
import type { QuestionOf } from '../../formats/lesson-schema.ts';
import type { StateSummary, StepRecord } from '../../formats/record.ts';
import { trajectoryOf } from '../../formats/trajectory.ts';
import { type NoiseKey, uniformStream } from '../../kernel/numerics/noise.ts';
import { replay } from '../replay.ts';
import { type Run, runActions } from '../run.ts';
import type { Answer, Verdict } from './answer.ts';

const EDIT_FACTOR = 0.98;

export interface Side extends StateSummary {
  readonly status: TransactionStatus;
  readonly hash: string;
  /** Over all the run's experiments. */
  readonly elapsed_s: number;
}

export interface ComparedStep {
  /** As the file has it, so after the edit. */
  readonly action: Json;
  readonly recorded: Side;
  /** Null if the replay's episode had ended. */
  readonly replayed: Side | null;
}

export interface FindEditTurn {
  readonly kind: 'find_edit';
  readonly question: QuestionOf<'find_edit'>;
  readonly steps: readonly ComparedStep[];
  /** The steps whose results replay does not reproduce. Empty until the student has answered. */
  readonly differing: readonly number[];
  readonly verdict: Verdict | null;
}

interface Edit {
  readonly step: number;
  readonly field: string;
  readonly from: number;
  readonly to: number;
  readonly action: JsonObject;
}

/** The small changes that could be made to a quantity in a committed action. */
function editsOf({ records, world }: Run): Edit[] {
  return records.flatMap(({ step, action, environment_outcome: { transaction_status, operation } }) => {
    if (transaction_status !== 'committed' || !isObject(action)) return [];
    const fields = world.card.operations.find(({ name }) => name === operation)?.fields ?? {};
    return Object.entries(fields).flatMap(([field, { type }]) => {
      const from = action[field];
      if (type !== 'number' || typeof from !== 'number') return [];
      const to = Number((from * EDIT_FACTOR).toPrecision(4));
      return [{ step, field, from, to, action: { ...action, [field]: to } }];
    });
  });
}

function showsAtOnce(original: Run, { step, action }: Edit): boolean {
  const earlier = original.records.slice(0, step - 1).map((record) => record.action);
  const { records } = runActions(original.world, [...earlier, action], original.header);
  return records[step - 1].environment_outcome.state_hash !== original.records[step - 1].environment_outcome.state_hash;
}

/** Undefined if the run has no number whose change would show. */
export function drawEdit(original: Run, key: NoiseKey): Edit | undefined {
  const uniform = uniformStream(key);
  return editsOf(original)
    .map((edit) => ({ edit, rank: uniform() }))
    .sort((a, b) => a.rank - b.rank)
    .find(({ edit }) => showsAtOnce(original, edit))?.edit;
}

function sideOf({ environment_outcome: { state, state_hash, transaction_status, ledger } }: StepRecord): Side {
  return { ...state, status: transaction_status, hash: state_hash, elapsed_s: ledger.time_s };
}

function judge(chosen: number, found: number, { field, from, to }: Edit): Verdict {
  const fact = `Replay first parts from the record at step ${found}, where \`${field}\` was changed from ${from} to ${to}.`;
  if (chosen === found) return { right: true, headline: `Yes, step ${found}`, evidence: fact };
  const slip = chosen < found ? 'still replays exactly' : 'comes after the edit, and only inherits it';
  return { right: false, headline: `Not step ${chosen}`, evidence: `Step ${chosen} ${slip}. ${fact}` };
}

export function playFindEdit(
  { world, header }: Run,
  question: QuestionOf<'find_edit'>,
  { picked }: Answer,
  key: NoiseKey,
): FindEditTurn {
  const original = runActions(world, question.protocol, header);
  const edit = drawEdit(original, key);
  if (!edit) throw new Error('A lesson was played without being checked.');
  const records = original.records.map((record) =>
    record.step === edit.step ? { ...record, action: edit.action } : record,
  );
  const { run, differingSteps } = replay({
    ...trajectoryOf(original),
    lines: records.map((record) => JSON.stringify(record)),
  });
  const steps = records.map((record, index): ComparedStep => {
    const again = run?.records[index];
    return { action: record.action, recorded: sideOf(record), replayed: again ? sideOf(again) : null };
  });
  return {
    kind: question.kind,
    question,
    steps,
    differing: picked ? differingSteps.filter((step) => step <= steps.length) : [],
    verdict: picked ? judge(Number(picked[0]), differingSteps[0], edit) : null,
  };
}
