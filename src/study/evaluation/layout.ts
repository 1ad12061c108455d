// Where things are in an evaluation's folder. Paths are relative to it, with "/".
import { LIMITS } from '../../contract/limits.ts';
import type { PlannedWorld } from '../../formats/evaluation.ts';
import type { Cell } from './plan.ts';

export const PLAN_FILE = 'evaluation.json';
export const REPORT_FOLDER = 'report';

export function worldFile({ name }: PlannedWorld): string {
  return `worlds/${name}.json`;
}

export function recordFile({ world, agent, seed }: Cell): string {
  return `runs/${world.name}/${agent.name}/seed-${seed}.jsonl`;
}

/** It is written after the record, and marks the run as done. */
export function outcomeFile(cell: Cell): string {
  return recordFile(cell).replace(/jsonl$/, 'outcome.json');
}

/** The end of what an agent's program wrote to stderr. */
export function logFile(cell: Cell): string {
  return recordFile(cell).replace(/jsonl$/, 'stderr.txt');
}

export function byteLimit(path: string): number {
  return path.endsWith('.jsonl') ? LIMITS.trajectoryBytes : LIMITS.documentBytes;
}
