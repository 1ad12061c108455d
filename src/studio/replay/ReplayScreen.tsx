import { History } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { useShallow } from 'zustand/shallow';
import { useInbox } from '../app/inbox.ts';
import { useDocument } from '../document/store.ts';
import { useGeneration } from '../kernel-client/client.ts';
import { Button, Empty, ErrorState, Progress } from '../ui/index.ts';
import { useOwnLessons } from './at-hand.ts';
import { ClassTable } from './ClassTable.tsx';
import { openRuns } from './class-store.ts';
import { Inspector } from './Inspector.tsx';
import { type OpenRun, shownIn, useOpened } from './opened.ts';
import { Start } from './Start.tsx';
import { cancel, refresh, show, useOutcome } from './store.ts';
import { Toolbar } from './Toolbar.tsx';
import './replay.css';

function Outcome({ source, against }: OpenRun): ReactNode {
  const outcome = useOutcome();
  const again = <Button onClick={() => show(source, against)}>Try again</Button>;
  switch (outcome.phase) {
    case 'working':
      return (
        <div className="replay-centre">
          <Progress
            label={`${outcome.total > 0 ? 'Comparing' : 'Reading'} ${source.name}`}
            {...outcome}
            onCancel={cancel}
          />
        </div>
      );
    case 'cancelled':
      return (
        <Empty title="The replay was cancelled" icon={History} action={again}>
          {source.name} has not been verified.
        </Empty>
      );
    case 'failed':
      return (
        <ErrorState
          title={`${source.name} could not be ${against === 'replay' ? 'opened' : 'compared'}`}
          action={again}
        >
          {outcome.reason}
        </ErrorState>
      );
    case 'done':
      return <Inspector key={outcome.answer.id} answer={outcome.answer} />;
  }
}

export default function ReplayScreen(): ReactNode {
  const shown = useOpened(useShallow(shownIn));
  const generation = useGeneration();
  const worldText = useDocument((world) => world.text);
  // Before the paint, so that no run is seen under another's verdict.
  useLayoutEffect(refresh, [shown, generation, worldText, useOwnLessons()]);
  useInbox('replay', openRuns);

  if (!shown) return <Start />;
  return (
    <>
      <Toolbar run={shown === 'class' ? null : shown} />
      {shown === 'class' ? <ClassTable /> : <Outcome {...shown} />}
    </>
  );
}
