// Which earlier files an output may replace: those that the same command could make again.
import { AGENTS } from '../../agents/registry.ts';
import { valueAt } from '../../contract/json.ts';
import { refusalOfValue } from '../../formats/file-kind.ts';
import { handInOf } from '../../formats/hand-in.ts';
import { readTrajectory } from '../../formats/trajectory.ts';
import { objectIn } from '../../formats/trajectory-lines.ts';
import { documentAt, firstLineAt, isUnfinished, kindAt } from './target.ts';

export type OutputKind = 'trajectory' | 'world' | 'curves' | 'actions';

/** Neither a later release's, nor a student's or a live agent's, nor one that may still be growing. */
function isSpentRun(path: string, agent: unknown): boolean {
  const run = readTrajectory(firstLineAt(path) ?? '');
  if (!run.ok || run.value.header.sealed || handInOf(run.value.header) || isUnfinished(path)) return false;
  return [null, agent, ...AGENTS.map(({ name }) => name)].includes(run.value.header.agent);
}

/** A fork writes JSON, with a lineage. */
function isSpentChild(path: string): boolean {
  const world = objectIn(documentAt(path) ?? '');
  const lineage = valueAt(world, ['lineage']);
  return Array.isArray(lineage) && lineage.length > 0 && !refusalOfValue(world, 'world');
}

/** `start` is how the text that replaces it starts. */
export function isSpent(path: string, kind: OutputKind, start: string): boolean {
  const found = kindAt(path);
  if (found !== kind) return found === null;
  if (kind === 'curves') return true;
  // A list of actions does not show who wrote it.
  if (kind === 'actions') return documentAt(path) === start;
  return kind === 'world' ? isSpentChild(path) : isSpentRun(path, objectIn(start)?.agent);
}
