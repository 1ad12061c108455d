// Each file brings its own world. This holds it to the lecturer's, else to its bundled namesake, else to the class's.
import { briefly, seedRemark, worldDifferences } from '../../contract/world-differences.ts';
import type { Checked, ClassWorld } from '../../worker/replay.ts';

export interface Standing {
  readonly by: 'design' | 'lesson' | 'bundled' | 'class' | 'nothing';
  /** What the file's world was compared with, in words. */
  readonly heldTo: string;
  /** Null if there was nothing to compare it with. */
  readonly same: boolean | null;
  readonly remarks: readonly string[];
}

interface Reference extends Pick<Standing, 'by' | 'heldTo'> {
  /** From it to the file's world. Empty if there are none. */
  readonly changes: string;
  readonly seeds: readonly number[];
}

/** The different worlds of a class, the commonest first. */
export type Census = readonly { readonly world: ClassWorld; readonly files: number }[];

const UNKNOWN_WORLD =
  'Its world is neither a bundled one nor that of most files, so its laws were not checked. Hold the table to yours.';

export function censusOf(all: readonly Checked[]): Census {
  const worlds = new Map<string, Census[number]>();
  for (const { built } of all)
    if (built) worlds.set(built.id, { world: built, files: (worlds.get(built.id)?.files ?? 0) + 1 });
  return [...worlds.values()].sort((a, b) => b.files - a.files);
}

function reference(by: Reference['by'], heldTo: string, world: ClassWorld, own: ClassWorld): Reference {
  return { by, heldTo, changes: briefly(worldDifferences(world, own)), seeds: world.card.task.seeds };
}

/** The world of most files, or else a namesake that at least as many have. */
function inClass(own: ClassWorld, census: Census): Reference | undefined {
  const [commonest] = census;
  if (2 * commonest.files > census.reduce((sum, { files }) => sum + files, 0))
    return reference('class', `“${commonest.world.name}” as most files have it`, commonest.world, own);
  const ownFiles = census.find(({ world }) => world.id === own.id)?.files ?? 0;
  const rival = census.find(({ world, files }) => world.name === own.name && world.id !== own.id && files >= ownFiles);
  return rival && reference('class', `“${own.name}” as other files have it`, rival.world, own);
}

/** A bare run in a world that a lesson deals is excused only if the lecturer has not set some other world. */
function isOfLesson({ marking }: Checked, own: ClassWorld, held: ClassWorld | null): boolean {
  if (marking?.marks) return true;
  return held ? own.dealt && held.dealt && own.name === held.name : own.dealt;
}

function referenceFor(
  { namesake }: Checked,
  own: ClassWorld,
  held: ClassWorld | null,
  census: Census,
): Reference | undefined {
  if (held) return reference('design', `“${held.name}” from Design (${held.id})`, held, own);
  return namesake ? { by: 'bundled', heldTo: `the bundled “${own.name}”`, ...namesake } : inClass(own, census);
}

export function standingOf(checked: Checked, held: ClassWorld | null, census: Census): Standing {
  const { built: own, marking, seed } = checked;
  const unchecked = { by: 'nothing', heldTo: 'nothing', same: null, remarks: [] } as const;
  if (!own) return unchecked;
  if (isOfLesson(checked, own, held)) return { by: 'lesson', heldTo: 'a lesson’s world', same: true, remarks: [] };
  // Its row already says that the lesson is missing, and the lesson may have set any world.
  if (!held && marking?.lesson_at_hand === false) return unchecked;
  const found = referenceFor(checked, own, held, census);
  if (!found) return { ...unchecked, remarks: [UNKNOWN_WORLD, seedRemark(seed, own.card.task.seeds) ?? []].flat() };
  const { by, heldTo, changes, seeds } = found;
  const remarks = [changes && `Its laws or task differ from ${heldTo}: ${changes}.`, seedRemark(seed, seeds)];
  return { by, heldTo, same: !changes, remarks: remarks.flatMap((remark) => remark || []) };
}
