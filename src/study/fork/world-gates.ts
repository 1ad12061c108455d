// The gates that need only the two worlds.

import type { TaskCard } from '../../contract/task.ts';
import { counted } from '../../contract/words.ts';
import type { CompiledWorld } from '../../kernel/compiler/world.ts';
import { hashJson } from '../../kernel/numerics/hash.ts';
import { changedLaws, isWithin, lawValue, sameJson, secondChange } from './change.ts';
import { type Evidence, type ForkGate, finding, gate, movement } from './gate.ts';
import { generationsOf, wasEdited } from './lineage.ts';

const CONTRACT_PARTS: Readonly<Record<keyof TaskCard, string>> = {
  task: 'Task',
  operations: 'Actions',
  instruments: 'Instruments',
  observations: 'Observations',
  resources: 'Resources',
  failures: 'Failures',
  scoring: 'Scoring',
  materials: 'Material catalogue',
  shelf: 'Shelf',
  plant: 'Vessels and lines',
  asks: 'Numbers asked for',
  safety: 'Invariants and safety',
};

function short(hash: string): string {
  return hash.slice(0, 10);
}

/** An edit above the parent is no fault of this fork, but the earlier forks then do not explain the parent. */
function earlierForks(parent: CompiledWorld, child: CompiledWorld): Evidence {
  if (!sameJson(child.lineage.slice(0, -1), parent.lineage))
    return { holds: false, text: "Its earlier forks are not the parent's." };
  if (parent.lineage.length === 0) return { holds: true, text: 'The parent is no fork itself.' };
  const forks = counted(parent.lineage.length, 'earlier fork');
  if (!wasEdited(generationsOf(parent))) return { holds: true, text: `It keeps the parent's ${forks}.` };
  const text = `The parent was edited after it was forked, so its record of ${forks} does not account for it.`;
  return { holds: true, caveat: true, text };
}

export function lineageGate(parent: CompiledWorld, child: CompiledWorld): ForkGate {
  const last = child.lineage.at(-1);
  if (!last) return gate('lineage', [{ holds: false, text: 'The child names no parent.' }]);
  const [from, to] = [parent, child].map((world) => lawValue(world, last.path));
  return gate('lineage', [
    finding(
      last.parent === parent.worldId,
      `The child ${short(child.worldId)} names its parent, ${short(parent.worldId)}.`,
      `The child names ${short(last.parent)} as its parent, but the parent is ${short(parent.worldId)}.`,
    ),
    finding(
      sameJson(last.from, from) && sameJson(last.to, to),
      `It records the change of ${last.path} as the two worlds have it.`,
      `It records ${movement(last.from, last.to)} for ${last.path}, but the worlds have ${movement(from, to)}.`,
    ),
    earlierForks(parent, child),
  ]);
}

export function singleTargetGate(parent: CompiledWorld, child: CompiledWorld): ForkGate {
  const changed = changedLaws(parent, child);
  if (changed.length !== 1) {
    const text = changed.length === 0 ? 'No law differs: the child is the parent.' : secondChange(changed);
    return gate('single_target', [{ holds: false, text }]);
  }
  const [path] = changed;
  const declared = child.lineage.at(-1)?.path ?? path;
  return gate('single_target', [
    finding(
      !isWithin(path, 'instance'),
      `Only ${path} differs: ${movement(lawValue(parent, path), lawValue(child, path))}.`,
      `${path} differs, which is no law of the chemistry.`,
    ),
    finding(isWithin(path, declared), 'It is the declared target.', `The declared target is ${declared}.`),
  ]);
}

export function contractGate(parent: CompiledWorld, child: CompiledWorld): ForkGate {
  return gate(
    'contract_invariance',
    Object.entries(CONTRACT_PARTS).map(([part, label]) => {
      const [p, c] = [parent, child].map(({ card }) => hashJson(card[part as keyof TaskCard]));
      return finding(p === c, `${label}: ${short(p)} in both.`, `${label}: ${short(p)} became ${short(c)}.`);
    }),
  );
}
