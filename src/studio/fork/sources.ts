import type { Json } from '../../contract/json.ts';
import type { Offer } from '../../worker/forks.ts';
import type { ForkSetup } from './store.ts';

export interface ActionSource {
  readonly id: string;
  readonly label: string;
  readonly actions: readonly Json[];
}

/** The lists of actions that a fork can run, the default first. There is always one. */
export function actionSources(
  offer: Offer,
  bench: readonly Json[],
  { carried, deciding }: Pick<ForkSetup, 'carried' | 'deciding'>,
): ActionSource[] {
  return [
    {
      id: 'carried',
      label: carried?.from === 'fork' ? 'From the last fork' : 'From the study',
      actions: carried?.actions ?? [],
    },
    { id: 'bench', label: 'As on Run', actions: bench },
    ...Object.entries(offer.protocols).map(([name, actions]) => ({ id: `protocol ${name}`, label: name, actions })),
    { id: 'outline', label: "The task's outline", actions: offer.outline },
    { id: 'deciding', label: 'From Tell apart', actions: deciding ?? [] },
  ].filter(({ id, actions }) => actions.length > 0 || id === 'outline');
}
