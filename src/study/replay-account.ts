// What a reader of a score must know beside the verdict: an exact replay says only that the file agrees with itself.

import { seedRemark, type WorldDifferences, worldDifferences } from '../contract/world-differences.ts';
import type { Trajectory } from '../formats/trajectory.ts';
import type { CompiledWorld } from '../kernel/compiler/world.ts';
import type { Seeds } from '../kernel/editions/edition.ts';
import type { Conditions } from './conditions.ts';
import { conditionsInFile } from './conditions-in-file.ts';
import { memberName } from './evaluation/names.ts';
import { memberOf } from './family/family.ts';
import { bundledNamesake } from './namesake.ts';
import { type Replay, recordedWorld } from './replay.ts';

export interface Episode {
  /** It came to its end: by its final assay, its budget or, in a sealed run, `finish`. A whole file may hold one that did not. */
  readonly finished: boolean;
  readonly steps: number;
  readonly budget: number;
  readonly assays: number;
}

export interface WorldAccount extends WorldDifferences {
  /** The world given to the replay, or else the bundled one whose name the file's world bears. */
  readonly with: 'against' | 'bundled';
}

export interface Account {
  readonly seed: number;
  /** Absent where all three are `seed`. */
  readonly seeds?: Seeds;
  /** Those of the task in the world given to the replay. Null without one. */
  readonly taskSeeds: readonly number[] | null;
  readonly conditions: Conditions;
  /** Null if the world cannot be built. */
  readonly episode: Episode | null;
  /** Null if there is no world to compare the file's with. */
  readonly world: WorldAccount | null;
  /** The name of the family's member that the file's world says it is. */
  readonly member: string | null;
}

export function episodeOf({ run, tally }: Pick<Replay, 'run' | 'tally'>): Episode | null {
  return (
    run && {
      finished: run.ended || !!run.epilogue.finished,
      steps: run.closing.steps,
      budget: run.world.card.task.budget,
      assays: tally.assays,
    }
  );
}

function compared(recorded: CompiledWorld, against: CompiledWorld | undefined): WorldAccount | null {
  if (against) return { with: 'against', ...worldDifferences(recorded, against) };
  // A family's members bear its task's name and are meant to differ, so the account names the member instead.
  const bundled = memberOf(recorded) ? undefined : bundledNamesake(recorded);
  return bundled ? { with: 'bundled', ...bundled.changes } : null;
}

function nameAsMember(world: CompiledWorld): string | null {
  const member = memberOf(world);
  return member ? memberName(member.family, member.index) : null;
}

export function accountOf(trajectory: Trajectory, replay: Replay, against?: CompiledWorld): Account {
  const { header } = trajectory;
  const recorded = recordedWorld(header);
  return {
    seed: header.seed,
    seeds: header.seeds,
    taskSeeds: against?.card.task.seeds ?? null,
    conditions: conditionsInFile(trajectory),
    episode: episodeOf(replay),
    world: recorded.ok ? compared(recorded.value, against) : null,
    member: recorded.ok ? nameAsMember(recorded.value) : null,
  };
}

/** "Not finished: 1 of 12 actions, no final assay" */
export function episodeInWords({ finished, steps, budget, assays }: Episode): string {
  const [used, allowed] = [steps, budget].map((count) => count.toLocaleString('en'));
  const assayed = `${assays || 'no'} final ${assays > 1 ? 'assays' : 'assay'}`;
  return `${finished ? 'Finished' : 'Not finished'}: ${used} of ${allowed} actions, ${assayed}`;
}

/** A sentence, and the differences that it introduces. */
export interface Remark {
  readonly text: string;
  readonly items: readonly string[];
}

function worldRemarks(world: WorldAccount | null, exact: boolean): Remark[] {
  if (!world) return [];
  const { laws, task } = world;
  if (world.with === 'bundled') {
    const text = 'The file’s world bears the name of a bundled one, and was changed from it:';
    return laws.length + task.length > 0 ? [{ text, items: [...laws, ...task] }] : [];
  }
  const unseen = exact ? ', but not in this run' : '';
  return [
    { text: `The laws differ${unseen}. From the file’s world to this one:`, items: laws },
    { text: `The task differs${unseen}. From the file’s world to this one:`, items: task },
  ].filter(({ items }) => items.length > 0);
}

/** What is no mismatch, and yet may make the score another than it seems. */
export function remarksOn({ seed, taskSeeds, world }: Account, exact: boolean): Remark[] {
  const text = taskSeeds && seedRemark(seed, taskSeeds);
  return [...worldRemarks(world, exact), ...(text ? [{ text, items: [] }] : [])];
}
