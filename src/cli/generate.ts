// Writes one member of a family into a folder.
import { join } from 'node:path';
import { BUNDLED_FAMILIES } from '../formats/family-bundled.ts';
import { readableJson } from '../formats/readable.ts';
import { readWorld } from '../formats/world.ts';
import { fileName } from '../study/evaluation/plan.ts';
import { scoreOn } from '../study/family/best.ts';
import { type Family, familyOf } from '../study/family/family.ts';
import { generateMember } from '../study/family/generate.ts';
import { Exit, loadWorld, readText, usable } from './io.ts';
import { checkOutput } from './output/check.ts';
import { writeWhole } from './output/sinks.ts';
import { statOf } from './output/target.ts';
import type { Work } from './pool.ts';

export interface Generated {
  readonly index: number;
  readonly file: string;
  readonly best_score: number;
}

/** As with any world, a file comes before a bundled id. */
export function familyAt(task: string): Family {
  const isBundled = BUNDLED_FAMILIES.includes(task) && !statOf(task)?.isFile();
  return usable(familyOf(isBundled ? task : loadWorld(task)), task);
}

/** The same command may be given again, or with a greater count. Another key or family never replaces a world. */
function keep(file: string, text: string): void {
  if (!statOf(file)?.size) writeWhole(file, 'world', text);
  else if (readText(file) !== text)
    throw new Exit(`${file}: This holds a world of another key or family, or was edited. Choose another folder.`);
}

export const memberWork: Work<
  { readonly task: string; readonly key: string; readonly folder: string },
  number,
  Generated
> = {
  name: 'members',
  start({ task, key, folder }, tell) {
    const family = familyAt(task);
    return (index) => {
      const file = join(folder, `${fileName(family.world.card.task.id)}-${index}.json`);
      checkOutput(file, 'world', [task]);
      const text = usable(readableJson(usable(generateMember(family, key, index), task)), file);
      keep(file, text);
      const world = usable(readWorld(text), file);
      tell({ index, file, best_score: scoreOn(world, world.protocols.best) });
    };
  },
};
