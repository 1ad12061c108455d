import { bundledWorld } from '../formats/bundled.ts';
import { compileWorld } from '../kernel/compiler/compile.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';

/** The bundled world whose name this one bears. */
export function bundledNamesake({ card }: CompiledWorld): CompiledWorld | undefined {
  const bundled = bundledWorld(card.task.id);
  const compilation = bundled && compileWorld(JSON.parse(bundled.text));
  return compilation?.accepted ? compilation.world : undefined;
}
