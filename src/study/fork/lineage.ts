// Whether a world is still what its forks made it. Its text can be edited after a fork, and its `lineage` stays.

import type { Ancestor, CompiledWorld } from '../../kernel/compiler/world.ts';
import { changedLaws, lawValue, sameJson, withChange } from './change.ts';
import { movement } from './gate.ts';
import { renamesBetween } from './renames.ts';

export interface Generation extends Ancestor {
  /** What was edited between this fork and the next, or the present. Null if a later edit hides it. */
  readonly edits: readonly string[] | null;
}

/** Gives the world of an identity, if it is at hand. */
export type FindWorld = (worldId: string) => CompiledWorld | undefined;

const MOST_NAMED = 4;

function withForkUndone(world: CompiledWorld, { path, from }: Ancestor): CompiledWorld | undefined {
  const undone = withChange(world, { path, value: from });
  return undone.ok ? undone.value : undefined;
}

function editsBeside(path: string, parent: CompiledWorld, world: CompiledWorld): string[] {
  const laws = changedLaws(parent, world).filter((law) => law !== path);
  const [before, after] = [parent, world].map(({ card }) => [
    card.task.components,
    card.task.connections,
    card.resources.card,
  ]);
  return [
    ...laws.slice(0, MOST_NAMED).map((law) => `${law}: ${movement(lawValue(parent, law), lawValue(world, law))}`),
    ...(laws.length > MOST_NAMED ? [`${laws.length - MOST_NAMED} more laws`] : []),
    ...(sameJson(parent.card.shelf, world.card.shelf) ? [] : ['its shelf']),
    ...(sameJson(parent.card.plant, world.card.plant) ? [] : ['its vessels or lines']),
    ...(sameJson(before, after) ? [] : ['its components, wires or resource card']),
  ];
}

/**
 * Undoes the forks from the newest back: each must give the identity of the parent that it names. An identity is a
 * hash, so an edit of another law can be named only if `find` has that parent.
 */
export function generationsOf(world: CompiledWorld, find: FindWorld = () => undefined): Generation[] {
  let child: CompiledWorld | undefined = world;
  return world.lineage
    .toReversed()
    .map((ancestor): Generation => {
      if (!child) return { ...ancestor, edits: null };
      const undone = withForkUndone(child, ancestor);
      const parent = undone?.worldId === ancestor.parent ? undone : find(ancestor.parent);
      const renames = parent && renamesBetween(parent, child);
      const path = renames?.pathOf(ancestor.path) ?? ancestor.path;
      const [to, value] = [ancestor.to, lawValue(child, path)];
      const edits = [
        ...(renames?.pairs.map(([was, is]) => `${was} was renamed ${is}`) ?? []),
        ...(sameJson(value, to) ? [] : [`${path}: ${movement(to, value)}`]),
        ...(renames
          ? editsBeside(path, renames.renamed, child)
          : ['another law, a component, a wire, a name or the resource card']),
      ];
      child = parent;
      return { ...ancestor, edits };
    })
    .reverse();
}

export function wasEdited(generations: readonly Generation[]): boolean {
  return generations.some(({ edits }) => edits?.length);
}

/** The forks and the edits between them, oldest first. */
export function lineageInWords(generations: readonly Generation[]): string {
  return generations
    .flatMap(({ path, from, to, edits }) => [
      sameJson(from, to) ? `a fork of ${path} that changed nothing` : `${path}: ${movement(from, to)}`,
      ...(edits?.length ? [`edited (${edits.join('; ')})`] : []),
    ])
    .join('; then ');
}
