import type { ReactNode } from 'react';
import type { ForkProgress } from '../../worker/forks.ts';
import { Progress } from '../ui/index.ts';

const LABELS: Readonly<Record<ForkProgress['doing'], string>> = {
  parent: 'Running the parent',
  child: 'Running the child',
  replay: 'Replaying both',
};

export function ForkProgressBar({ doing, done, total }: ForkProgress): ReactNode {
  return (
    <div className="fork-progress">
      <Progress label={LABELS[doing]} done={done} total={total} />
    </div>
  );
}
