import type { Json } from '../../contract/json.ts';
import type { Lab } from '../../worker/forks.ts';

export interface ActionSource {
  readonly id: string;
  readonly label: string;
  readonly actions: readonly Json[];
}

/** The lists of actions that a fork can run, the default first. There is always one. */
export function actionSources(lab: Lab, bench: readonly Json[], carried: readonly Json[] | null): ActionSource[] {
  return [
    { id: 'carried', label: 'From the study', actions: carried ?? [] },
    { id: 'bench', label: 'As on Run', actions: bench },
    ...Object.entries(lab.protocols).map(([name, actions]) => ({ id: `protocol ${name}`, label: name, actions })),
    { id: 'outline', label: "The task's outline", actions: lab.outline },
  ].filter(({ id, actions }) => actions.length > 0 || id === 'outline');
}
