import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import type { LawFamily } from '../campaign/submission.ts';
import { lawsByPath } from '../fork/change.ts';

/** The family of a change to the law at this path. */
export function familyOf(before: CompiledWorld, after: CompiledWorld, path: string): LawFamily {
  const law = lawsByPath(before).get(path) ?? lawsByPath(after).get(path);
  if (law?.type === 'permutation') return 'material_mapping';
  if (law?.type === 'form') return 'rate_law';
  return law?.type === 'number' ? 'parameter' : 'topology';
}
