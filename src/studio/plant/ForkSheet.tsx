import { type ReactNode, useState } from 'react';
import type { ForkView } from '../../worker/forks.ts';
import { useStep } from '../app/route.ts';
import { kernel } from '../kernel-client/client.ts';
import { Busy, Segmented } from '../ui/index.ts';
import type { Flag } from './Flowsheet.tsx';
import { SheetFrame } from './SheetFrame.tsx';
import { useEveryAnswer } from './use-plant.ts';

const SIDES = [
  { value: 'parent', label: 'Parent' },
  { value: 'child', label: 'Child' },
] as const;

/** The parent's plant or the child's, with the vessel in which they first part. */
export function ForkSheet({ view: fork }: { readonly view: ForkView }): ReactNode {
  const [step] = useStep(fork.marks.length);
  const [side, setSide] = useState<'parent' | 'child'>('child');
  const view = useEveryAnswer(() => kernel.forks.plant(step, side), [fork, step, side]);
  if (!view) return <Busy label="Drawing the plant…" />;
  const { partingVessel: vessel, first } = fork;
  const flags: Flag[] = vessel === null ? [] : [{ vessel, words: `Parts at step ${first.state}`, tone: 'private' }];
  return (
    <SheetFrame title={`The ${side}’s plant`} view={view} flags={flags}>
      <Segmented label="Plant shown" value={side} onChange={setSide} options={SIDES} />
    </SheetFrame>
  );
}
