// Two runs side by side, as their files have them. Neither is replayed.

import { type Difference, differences } from '../contract/differences.ts';
import type { JsonObject } from '../contract/json.ts';
import { briefly, shortValues, worldDifferences } from '../contract/world-differences.ts';
import type { Trajectory } from '../formats/trajectory.ts';
import { changesInWords, feedbackInWords, seedsInWords } from './conditions.ts';
import { conditionsInFile } from './conditions-in-file.ts';
import { recordedWorld } from './replay.ts';

/** The hashes are left out: they differ as soon as anything does. A step that one run lacks is one difference. */
export function pairDifferences(a: JsonObject | undefined, b: JsonObject | undefined): Difference[] {
  if (a && b) return differences(a, b).filter(({ path }) => path !== 'hash');
  return [
    { path: 'action', recorded: a?.action ?? null, replayed: b?.action ?? null, absent: a ? 'replayed' : 'recorded' },
  ];
}

function sideBySide(difference: Difference): string {
  const { path, absent } = difference;
  if (absent) return `${path} is only in ${absent === 'recorded' ? 'B' : 'A'}`;
  const values = shortValues(difference);
  return values ? `${path} is ${values[0]} in A and ${values[1]} in B` : path;
}

/** What two runs were given differently, before their first action. */
export function setupDifferences(fileA: Trajectory, fileB: Trajectory): string[] {
  const [a, b] = [fileA.header, fileB.header];
  const [lawsA, lawsB] = [fileA, fileB].map((file) => changesInWords(conditionsInFile(file).changes));
  const [seedA, seedB] = [a, b].map(seedsInWords);
  const [worldA, worldB] = [recordedWorld(a), recordedWorld(b)];
  const changes = worldA.ok && worldB.ok ? briefly(worldDifferences(worldA.value, worldB.value, sideBySide)) : '';
  const differ = (part: 'world' | 'interventions' | 'feedback'): boolean => differences(a[part], b[part]).length > 0;
  return [
    changes !== '' && `The worlds differ: ${changes}.`,
    !(worldA.ok && worldB.ok) && differ('world') && 'The worlds differ, and one of them cannot be built.',
    seedA !== seedB && `A has seed ${seedA} and B has seed ${seedB}.`,
    a.model_version !== b.model_version && `A is of model version ${a.model_version} and B of ${b.model_version}.`,
    differ('interventions') && `Changed laws in A: ${lawsA}. In B: ${lawsB}.`,
    differ('feedback') && `Feedback was ${feedbackInWords(a.feedback)} in A, and ${feedbackInWords(b.feedback)} in B.`,
  ].filter((sentence) => sentence !== false);
}
