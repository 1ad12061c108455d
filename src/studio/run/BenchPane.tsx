import { EyeOff } from 'lucide-react';
import { lazy, memo, type ReactNode, Suspense, useMemo } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import { inWords } from '../../contract/words.ts';
import type { StepMark, StepView } from '../../worker/bench.ts';
import { WorldGraph } from '../library/WorldGraph.tsx';
import type { TimelineAxis } from '../timeline/layout.ts';
import { Tabs } from '../ui/index.ts';
import { Apparatus } from './Apparatus.tsx';
import { agentTabs, evaluatorTabs } from './bench-tabs.tsx';
import { useLooks } from './desk.ts';
import { readingGroups } from './reading-groups.ts';
import { AmountsChart, ReadingsChart } from './StateCharts.tsx';
import type { ShownRun } from './use-run.ts';

const TitrationChart = lazy(async () => ({ default: (await import('./TitrationChart.tsx')).TitrationChart }));
const RunSheet = lazy(async () => ({ default: (await import('../plant/RunSheet.tsx')).RunSheet }));

interface BenchPaneProps {
  readonly card: TaskCard;
  readonly run: ShownRun;
  readonly view: StepView;
  /** The selected step is not run yet, and `view` is of an earlier one. */
  readonly awaited: boolean;
  readonly axis: TimelineAxis;
  readonly onStep: (step: number) => void;
}

/** The step that is under way at `at`. */
function stepAt(marks: readonly StepMark[], axis: TimelineAxis, at: number): number {
  if (axis === 'step') return Math.min(marks.length, Math.round(at));
  return marks.findIndex(({ time_s }) => time_s >= at) + 1 || marks.length;
}

function Route({ card, view }: Pick<BenchPaneProps, 'card' | 'view'>): ReactNode {
  const { components, connections } = card.task;
  const graph = useMemo(() => ({ nodes: components, wires: connections }), [components, connections]);
  const acted = components.find(({ kind }) => kind === view.acted)?.kind;
  const verb = view.reply?.transaction_status === 'committed' ? 'acted' : 'was asked to act';
  return (
    <div className="bench-route">
      <WorldGraph graph={graph} highlight={acted ?? view.batchAt} />
      <p className="muted">
        {card.task.episode_mode === 'campaign' && `Experiment ${(view.reply?.experiment_index ?? 0) + 1}. `}
        {acted && `${inWords(acted)} ${verb}. `}
        {view.batchAt && `The batch is in the ${inWords(view.batchAt).toLowerCase()} stage.`}
      </p>
    </div>
  );
}

function Brief({ card, view }: Pick<BenchPaneProps, 'card' | 'view'>): ReactNode {
  return (
    <section className="bench-panel bench-brief" aria-label="Task">
      <h3>The task</h3>
      <p>{card.task.description}</p>
      <dl className="facts">
        <dt>Actions left</dt>
        <dd>{view.reply?.remaining_budget ?? card.task.budget}</dd>
        <dt>Ready now</dt>
        <dd>{view.available.map(inWords).join(', ') || 'Nothing: the episode has ended'}</dd>
      </dl>
      <p className="row muted">
        <EyeOff aria-hidden /> An agent cannot see into the vessel. It has to measure.
      </p>
    </section>
  );
}

/** The middle of the screen. With no evaluator's part in `view`, all of it is drawn from the public projection. */
export const BenchPane = memo(function BenchPane({
  card,
  run,
  view,
  awaited,
  axis,
  onStep,
}: BenchPaneProps): ReactNode {
  const chosen = useLooks((looks) => looks.chartTab);
  const { evaluator } = view;
  const onRun = {
    axis,
    height: 'fill',
    cursor: axis === 'step' ? view.step : view.ledger.time_s,
    onSeek: (at: number): void => onStep(stepAt(run.marks, axis, at)),
  } as const;
  const end = axis === 'step' ? run.marks.length : (run.marks.at(-1)?.time_s ?? 0);
  const readings = readingGroups(run.readings).map((group) => (
    <ReadingsChart key={group.title} series={group} end={end} {...onRun} />
  ));
  const titration = run.titrations.length > 0 && (
    <TitrationChart curves={run.titrations} step={view.step} onStep={onStep} />
  );
  const at = { run, step: view.step, audience: evaluator ? 'evaluator' : 'agent' } as const;
  const bench = { card, view, at, onRun, readings, titration };
  const state = evaluator && run.state;
  const tabs = state ? evaluatorTabs(bench, evaluator, state) : agentTabs(bench);
  return (
    <>
      {(state || card.plant) && card.task.description && (
        <p className="bench-task">
          <strong>The task.</strong> {card.task.description}
        </p>
      )}
      {card.plant ? (
        <div className="bench-plant">
          <Suspense>
            <RunSheet
              {...at}
              card={card}
              vessel={evaluator?.vessel}
              marks={run.marks}
              onStep={awaited ? undefined : onStep}
            />
          </Suspense>
        </div>
      ) : (
        <>
          <Route card={card} view={view} />
          <div className="bench-main">
            {state ? <Apparatus state={evaluator.after} /> : <Brief card={card} view={view} />}
            <Suspense>{titration || (state ? <AmountsChart series={state} {...onRun} /> : readings[0])}</Suspense>
          </div>
        </>
      )}
      <div className="bench-more">
        <Tabs
          label="Charts"
          tabs={tabs}
          value={tabs.some(({ id }) => id === chosen) ? chosen : tabs[0].id}
          onChange={(chartTab) => useLooks.setState({ chartTab })}
        />
      </div>
    </>
  );
});
