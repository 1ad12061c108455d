import { History } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useInbox } from '../app/inbox.ts';
import { useDocument } from '../document/store.ts';
import { useGeneration } from '../kernel-client/client.ts';
import { Button, Empty, ErrorState, Progress } from '../ui/index.ts';
import { ClassTable } from './ClassTable.tsx';
import { openRuns } from './class-store.ts';
import { Inspector } from './Inspector.tsx';
import { Start } from './Start.tsx';
import { cancel, refresh, type Source, show, useReplay } from './store.ts';
import { Toolbar } from './Toolbar.tsx';
import './replay.css';

function OpenRun({ source }: { readonly source: Source }): ReactNode {
  const outcome = useReplay((state) => state.outcome);
  const against = useReplay((state) => state.against);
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
  const source = useReplay((state) => state.source);
  const view = useReplay((state) => state.view);
  const generation = useGeneration();
  const worldText = useDocument((world) => world.text);
  useEffect(refresh, [generation, worldText]);
  useInbox('replay', openRuns);

  if (view === 'run' && !source) return <Start />;
  return (
    <>
      <Toolbar />
      {view === 'run' && source ? <OpenRun source={source} /> : <ClassTable />}
    </>
  );
}
