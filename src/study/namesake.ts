import { isObject } from '../contract/json.ts';
import { type WorldDifferences, worldDifferences } from '../contract/world-differences.ts';
import { bundledDocument } from '../formats/bundled.ts';
import { FORK_EXAMPLES } from '../formats/fork-examples.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';

/** The parent of a bundled fork study may bear a task's name, and differ from it. */
function documentsNamed(name: string): unknown[] {
  const bundled = bundledDocument(name);
  const parents = [...FORK_EXAMPLES.values()].map((text): unknown => JSON.parse(text).parent);
  return [
    ...(bundled ? [bundled] : []),
    ...parents.filter((parent) => isObject(parent) && parent.composition_id === name),
  ];
}

export interface Namesake {
  readonly world: CompiledWorld;
  /** From it to the world that bears its name. */
  readonly changes: WorldDifferences;
}

function distanceTo({ changes: { laws, task } }: Namesake): number {
  return laws.length + task.length;
}

/** The bundled world whose name this one bears. Of several, the one that it differs from least. */
export function bundledNamesake(world: CompiledWorld): Namesake | undefined {
  return documentsNamed(world.card.task.id)
    .map((document) => compileWorld(document))
    .flatMap((compilation) => (compilation.accepted ? [compilation.world] : []))
    .map((bundled) => ({ world: bundled, changes: worldDifferences(bundled, world) }))
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}
