// The kinds as a world-2 document has them: with its own shelf, or with the paper's.

import { isObject, type Json, valueAt } from '../../../contract/json.ts';
import { shelf } from '../../components/shelf/kind.ts';
import { substances } from '../../components/substances/kind.ts';
import { isWired } from '../../model/context.ts';
import type { ComponentKind, TaskDefaults } from '../../model/kind.ts';
import { vesselKind } from '../../model/vessel-kind.ts';
import { PARTITION, TASK_DEFAULTS } from '../world-1/tasks.ts';

/** An author's own chemistry is one experiment, in any order, until the task says otherwise. */
const OWN_TASK = { budget: 60, episode_mode: 'single_experiment', seeds: [0], gated: false, fitted: true } as const;

/** The paper's lone `phase` studies the equilibria of its reagent, which an author's shelf does not have. */
const OWN_DEFAULTS: typeof TASK_DEFAULTS = {
  phase: (placement) => (isWired(placement, 'material') ? undefined : PARTITION),
};

/** In code-unit order, so that the order of keys in a file changes no index. */
function bottlesOf(document: Json | undefined): string[] | undefined {
  const labels = valueAt(document, ['shelf']);
  return labels === undefined ? undefined : Object.keys(isObject(labels) ? labels : {}).sort();
}

function onPapersShelf(kind: ComponentKind): ComponentKind {
  return { taskDefaults: TASK_DEFAULTS[kind.name], ...kind };
}

function onOwnShelf(kind: ComponentKind, bottles: readonly string[]): ComponentKind {
  const taskDefaults = OWN_DEFAULTS[kind.name] ?? onPapersShelf(kind).taskDefaults;
  return {
    ...kind,
    taskDefaults(placement): TaskDefaults | undefined {
      const papers = taskDefaults?.(placement);
      return papers && { ...papers, ...OWN_TASK };
    },
    ...kind.onShelf?.(bottles),
  };
}

export function kinds(registry: readonly ComponentKind[], document?: Json): ComponentKind[] {
  const bottles = bottlesOf(document);
  return registry.map((kind) => (bottles ? onOwnShelf(kind, bottles) : onPapersShelf(kind)));
}

export function implied(document?: Json): ComponentKind[] {
  if (!bottlesOf(document)) return [vesselKind, substances];
  const ownShelf: ComponentKind = {
    ...shelf,
    taskDefaults: () => ({ ...OWN_TASK, metrics: ['score'], threshold: 0.55 }),
  };
  return kinds([vesselKind, substances, ownShelf], document);
}
