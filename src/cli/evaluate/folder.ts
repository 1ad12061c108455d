// An evaluation's folder on disk. Each file appears whole or not at all, so shards may share it and any may be killed.
import { closeSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../contract/result.ts';
import { decodeBytes, tooLarge } from '../../formats/bytes.ts';
import { evaluationText, type Plan, readOutcome, readPlan } from '../../formats/evaluation.ts';
import { objectIn } from '../../formats/trajectory-lines.ts';
import { byteLimit, outcomeFile, PLAN_FILE, recordFile } from '../../study/evaluation/layout.ts';
import { type Cell, planDifferences, planId } from '../../study/evaluation/plan.ts';
import { Exit, readText, usable } from '../io.ts';
import { unwritable } from '../output/check.ts';
import { type Draft, draftFor, nameIfFree } from '../output/names.ts';
import { statOf } from '../output/target.ts';

const WORDS: Partial<Record<string, string>> = {
  key_id: 'key',
  time_limit_s: 'time limit',
  silence_limit_s: 'silence limit',
};

/** Writes the pieces aside, and lets `name` put the draft in its place. */
export function writeDraft(file: string, pieces: Iterable<string>, name: (draft: Draft) => void): void {
  let draft: Draft | undefined;
  try {
    draft = draftFor(file);
    for (const piece of pieces) writeFileSync(draft.fd, piece);
    name(draft);
  } catch (error) {
    throw unwritable(file, error);
  } finally {
    if (draft) closeSync(draft.fd);
    if (draft) rmSync(draft.path, { force: true });
  }
}

/** For the files that the plan names, which are the evaluation's own. */
export function put(folder: string, path: string, pieces: Iterable<string>): void {
  const file = join(folder, path);
  writeDraft(file, pieces, (draft) => renameSync(draft.path, file));
}

export function readIn(folder: string, path: string): Result<string> | undefined {
  const file = join(folder, path);
  const stats = statOf(file);
  if (!stats?.isFile()) return undefined;
  const limit = byteLimit(path);
  return stats.size > limit ? tooLarge(limit) : decodeBytes(readFileSync(file), limit);
}

export function planIn(folder: string): Plan {
  const file = join(folder, PLAN_FILE);
  if (!statOf(folder)?.isDirectory()) throw new Exit(`${folder}: There is no such folder.`);
  if (!statOf(file))
    throw new Exit(`${folder}: It has no ${PLAN_FILE}. Give a folder that "chemworld evaluate" wrote.`);
  return usable(readPlan(readText(file)), file);
}

/** Takes a folder that is new, empty, or this very plan's. Any other is refused, and left as it is. */
export function adoptFolder(folder: string, plan: Plan): void {
  if (statOf(folder)?.isDirectory() === false) throw new Exit(`${folder}: This is a file. Name a folder.`);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw unwritable(folder, error);
  }
  const entries = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const file = join(folder, PLAN_FILE);
  if (entries.length === 0) writeDraft(file, [evaluationText(plan)], (draft) => nameIfFree(draft, file));
  if (!statOf(file))
    throw new Exit(`${folder}: It holds other files, and no evaluation. Name a new or an empty folder.`);
  const other = planDifferences(plan, planIn(folder)).map((key) => WORDS[key] ?? key.replace('_', ' '));
  if (other.length > 0)
    throw new Exit(
      `${folder}: It holds an evaluation of another plan, which differs in: ${other.join(', ')}. Repeat that command to resume it, or name another folder.`,
    );
}

/** It ends in its closing line, which a submission can make long. Whether it is also true is for the report to say. */
function isWhole(record: Result<string> | undefined): boolean {
  const text = record?.ok ? record.value.trimEnd() : '';
  return objectIn(text.slice(text.lastIndexOf('\n') + 1))?.chain !== undefined;
}

/** Why a run that is done failed, or null if it did not. Undefined if it is still to do, or was only half written. */
export function failureOf(folder: string, plan: Plan, cell: Cell): string | null | undefined {
  const text = readIn(folder, outcomeFile(cell));
  const outcome = text?.ok ? readOutcome(text.value) : text;
  if (!outcome?.ok) return undefined;
  if (outcome.value.plan_id !== planId(plan))
    throw new Exit(
      `${join(folder, outcomeFile(cell))}: This run is of another plan. Move it away, or name another folder.`,
    );
  return isWhole(readIn(folder, recordFile(cell))) ? outcome.value.failure : undefined;
}
