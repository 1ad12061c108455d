import type { Edition } from './edition.ts';
import { WORLD_1 } from './world-1/edition.ts';
import { WORLD_2 } from './world-2/edition.ts';

/** Oldest first. */
export const EDITIONS: readonly Edition[] = [WORLD_1, WORLD_2];

export const NEWEST_EDITION = EDITIONS[EDITIONS.length - 1];

export function editionOf(version: unknown): Edition | undefined {
  return EDITIONS.find(({ reads }) => reads.some((known) => known === version));
}
