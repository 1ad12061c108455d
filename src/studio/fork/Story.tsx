import type { ReactNode } from 'react';
import type { Divergence, ForkView } from '../../worker/forks.ts';
import { Notice } from '../ui/index.ts';

function story({ state, observation, aboveNoise }: Divergence, through: string): string {
  if (state === null && observation === null)
    return 'No divergence: under these actions the child behaves as the parent does, bit for bit.';
  const hidden =
    state === null ? 'The hidden state never differs.' : `The hidden state first differs at step ${state}.`;
  if (observation === null) return `${hidden} Nothing that an agent is shown differs.`;
  const noise =
    aboveNoise === null
      ? 'no reading stands out of its noise'
      : `a reading stands out of its noise at step ${aboveNoise}`;
  return `${hidden} An agent could first see it at step ${observation}, in ${through}, and ${noise}.`;
}

export function splitWarning(step: number): string {
  return `At step ${step} the action has another status in the child; the runs stay aligned by step.`;
}

/** Where parent and child part ways, in a sentence. */
export function Story({ first, through }: Pick<ForkView, 'first' | 'through'>): ReactNode {
  return (
    <Notice tone={first.status === null ? 'info' : 'warn'}>
      {story(first, through)}
      {first.status !== null && ` ${splitWarning(first.status)}`}
    </Notice>
  );
}
