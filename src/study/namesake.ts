import { isObject } from '../contract/json.ts';
import { worldDifferences } from '../contract/world-differences.ts';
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

/** The bundled world whose name this one bears. Of several, the one that it differs from least. */
export function bundledNamesake(world: CompiledWorld): CompiledWorld | undefined {
  // A family's members bear its task's name, and are meant to differ.
  if (world.document.member) return undefined;
  const distance = (namesake: CompiledWorld): number => {
    const { laws, task } = worldDifferences(namesake, world);
    return laws.length + task.length;
  };
  return documentsNamed(world.card.task.id)
    .map((document) => compileWorld(document))
    .flatMap((compilation) => (compilation.accepted ? [compilation.world] : []))
    .sort((a, b) => distance(a) - distance(b))[0];
}
