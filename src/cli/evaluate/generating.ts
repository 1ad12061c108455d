// Puts the worlds that are generated into the folder.
import type { PlannedWorld } from '../../formats/evaluation.ts';
import { readableJson } from '../../formats/readable.ts';
import { worldFile } from '../../study/evaluation/layout.ts';
import { generatedWorld } from '../../study/evaluation/worlds.ts';
import { usable } from '../io.ts';
import type { Work } from '../pool.ts';
import { put } from './folder.ts';

export const generatingWork: Work<{ readonly folder: string; readonly key: string }, PlannedWorld, 'done'> = {
  name: 'generating',
  start:
    ({ folder, key }, tell) =>
    (world) => {
      const document = usable(generatedWorld(world, key), world.name);
      put(folder, worldFile(world), [usable(readableJson(document), world.name)]);
      tell('done');
    },
};
