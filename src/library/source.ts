import { fail, type Result } from '../contract/result.ts';
import { bundledWorld } from '../formats/bundled.ts';
import { readWorld } from '../formats/world.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';

/** From the id of a bundled world, from JSON or YAML text, or from a parsed document. */
export function compiledFrom(source: string | object): Result<CompiledWorld> {
  if (typeof source !== 'string') return readWorld(JSON.stringify(source, null, 2));
  if (/^[\w./-]+$/.test(source) && !bundledWorld(source))
    return fail(`No world is bundled as "${source}". To open a file, pass its text.`);
  return readWorld(bundledWorld(source)?.text ?? source);
}
