import { lazy, memo, type ReactNode } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import type { StepView } from '../../worker/bench.ts';
import { Tabs } from '../ui/index.ts';
import { useLooks } from './desk.ts';
import { LedgerView } from './LedgerView.tsx';
import { Readings } from './Readings.tsx';
import { Transaction } from './Transaction.tsx';

const ScoreView = lazy(async () => ({ default: (await import('./ScoreView.tsx')).ScoreView }));

export const StepPane = memo(function StepPane({
  card,
  view,
}: {
  readonly card: TaskCard;
  readonly view: StepView;
}): ReactNode {
  const tab = useLooks((looks) => looks.stepTab);
  const tabs = [
    { id: 'transaction', label: 'Gates', content: <Transaction card={card} view={view} /> },
    { id: 'readings', label: 'Readings', content: <Readings card={card} view={view} /> },
    { id: 'ledger', label: 'Ledger', content: <LedgerView card={card} ledger={view.ledger} /> },
    { id: 'score', label: 'Score', content: <ScoreView card={card} view={view} /> },
  ].map((one) => ({ ...one, content: <div className="bench-panel">{one.content}</div> }));
  return (
    <section className="step-pane" aria-label="This step">
      <Tabs label="This step" tabs={tabs} value={tab} onChange={(stepTab) => useLooks.setState({ stepTab })} />
    </section>
  );
});
