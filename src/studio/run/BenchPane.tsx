import { Activity, EyeOff } from 'lucide-react';
import { lazy, memo, type ReactNode, useMemo } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import type { Overview, StepMark, StepView } from '../../worker/bench.ts';
import { WorldGraph } from '../library/WorldGraph.tsx';
import type { TimelineAxis } from '../timeline/layout.ts';
import { Empty, Tabs } from '../ui/index.ts';
import { Apparatus } from './Apparatus.tsx';
import { inWords } from './action-words.ts';
import { useLooks } from './desk.ts';
import { AmountsChart, PressureChart, ReadingsChart, TemperatureChart } from './StateCharts.tsx';

const PlotChart = lazy(async () => ({ default: (await import('./StageDisplays.tsx')).PlotChart }));
const StageReadouts = lazy(async () => ({ default: (await import('./StageDisplays.tsx')).StageReadouts }));
const SignalChart = lazy(async () => ({ default: (await import('./SignalChart.tsx')).SignalChart }));

interface BenchPaneProps {
  readonly card: TaskCard;
  readonly run: Overview;
  readonly view: StepView;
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

function Signals({ view }: Pick<BenchPaneProps, 'view'>): ReactNode {
  if (view.signals.length === 0) {
    return (
      <Empty icon={Activity} title="No chromatogram or spectrum yet">
        A measurement in this experiment draws one here.
      </Empty>
    );
  }
  return (
    <div className="bench-charts">
      {view.signals.map(({ step, signal }, index) => (
        <SignalChart
          key={signal.instrument}
          signal={signal}
          step={step}
          names={view.evaluator?.peakNames[index]}
          height="fill"
        />
      ))}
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
export const BenchPane = memo(function BenchPane({ card, run, view, axis, onStep }: BenchPaneProps): ReactNode {
  const chosen = useLooks((looks) => looks.chartTab);
  const { evaluator } = view;
  const onRun = {
    axis,
    height: 'fill',
    cursor: axis === 'step' ? view.step : view.ledger.time_s,
    onSeek: (at: number): void => onStep(stepAt(run.marks, axis, at)),
  } as const;
  const end = axis === 'step' ? run.marks.length : (run.marks.at(-1)?.time_s ?? 0);
  const readings = <ReadingsChart series={run.readings} end={end} {...onRun} />;
  const instruments = { id: 'instruments', label: 'Instruments', content: <Signals view={view} /> };
  const state = evaluator && run.state;
  const stages = [...(evaluator?.after.stages ?? [])].sort(
    (a, b) => Number(b.kind === view.acted) - Number(a.kind === view.acted),
  );
  const plots = [...stages.flatMap((stage) => stage.plots ?? []), ...(evaluator?.plots ?? [])];
  const species = Object.keys(evaluator?.after.batch_mol ?? {});
  const tabs = state
    ? [
        {
          id: 'conditions',
          label: 'Conditions',
          content: (
            <div className="bench-charts">
              <TemperatureChart series={state} {...onRun} />
              <PressureChart series={state} {...onRun} />
            </div>
          ),
        },
        instruments,
        { id: 'metrics', label: 'Metrics', content: <div className="bench-charts">{readings}</div> },
        {
          id: 'plots',
          label: plots.length > 0 ? `Stage plots (${plots.length})` : 'Stage plots',
          content:
            plots.length === 0 ? (
              <Empty title="No stage has a plot at this step" />
            ) : (
              <div className="bench-charts">
                {plots.map((plot) => (
                  <PlotChart key={`${plot.title} ${plot.y.unit}`} plot={plot} species={species} />
                ))}
              </div>
            ),
        },
        { id: 'readouts', label: 'Readouts', content: <StageReadouts stages={stages} /> },
      ]
    : [
        instruments,
        {
          id: 'reply',
          label: 'The reply as JSON',
          content: (
            <div className="bench-panel">
              <pre className="bench-json">
                {JSON.stringify(view.reply ?? { observation: view.observation }, null, 2)}
              </pre>
            </div>
          ),
        },
      ];
  return (
    <>
      {state && card.task.description && (
        <p className="bench-task">
          <strong>The task.</strong> {card.task.description}
        </p>
      )}
      <Route card={card} view={view} />
      <div className="bench-main">
        {state ? <Apparatus state={evaluator.after} /> : <Brief card={card} view={view} />}
        {state ? <AmountsChart series={state} {...onRun} /> : readings}
      </div>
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
