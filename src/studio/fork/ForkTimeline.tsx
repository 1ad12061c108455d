import { type ReactNode, useMemo } from 'react';
import type { ForkView } from '../../worker/forks.ts';
import { useStep } from '../app/route.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { Button } from '../ui/index.ts';
import { flagsOf, MILESTONES } from './series.ts';
import { useFork } from './store.ts';

export function ForkTimeline({ view }: { readonly view: ForkView }): ReactNode {
  const [step, onStep] = useStep(view.marks.length);
  const axis = useFork((fork) => fork.axis);
  const flags = useMemo(() => flagsOf(view), [view]);
  return (
    <Timeline
      marks={view.marks}
      flags={flags}
      step={step}
      onStep={onStep}
      axis={axis}
      onAxis={(next) => useFork.setState({ axis: next })}
    >
      {MILESTONES.map(({ key, label, never }) => {
        const at = view.first[key];
        return (
          <Button key={key} disabled={at === null} onClick={() => onStep(at ?? step)}>
            {at === null ? never : `${label}: step ${at}`}
          </Button>
        );
      })}
    </Timeline>
  );
}
