// The tabs under the apparatus, for each audience.
import { Activity } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { TaskCard } from '../../contract/task.ts';
import type { EvaluatorStep, StateSeries, StepView } from '../../worker/bench.ts';
import type { RunAt } from '../plant/use-plant.ts';
import { Empty } from '../ui/index.ts';
import {
  AmountsChart,
  ConcentrationsChart,
  type OnRun,
  PressureChart,
  SolventsChart,
  TemperatureChart,
} from './StateCharts.tsx';

const PlotChart = lazy(async () => ({ default: (await import('./StageDisplays.tsx')).PlotChart }));
const StageReadouts = lazy(async () => ({ default: (await import('./StageDisplays.tsx')).StageReadouts }));
const SignalChart = lazy(async () => ({ default: (await import('./SignalChart.tsx')).SignalChart }));
const ShelfTables = lazy(async () => ({ default: (await import('./ShelfTables.tsx')).ShelfTables }));
const StreamTable = lazy(async () => ({ default: (await import('../plant/StreamTable.tsx')).StreamTable }));

interface Tab {
  readonly id: string;
  readonly label: string;
  readonly content: ReactNode;
}

export interface Bench {
  readonly card: TaskCard;
  readonly view: StepView;
  readonly at: RunAt;
  readonly onRun: OnRun;
  /** One chart for each unit. */
  readonly readings: readonly ReactNode[];
  /** If there is one, it has the place beside the apparatus. A flowsheet has nothing beside it. */
  readonly titration: ReactNode;
}

function chartsTab(id: string, label: string, charts: ReactNode): Tab {
  return { id, label, content: <div className="bench-charts">{charts}</div> };
}

function Signals({ view }: Pick<Bench, 'view'>): ReactNode {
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

function instrumentsTab({ view }: Bench): Tab {
  return { id: 'instruments', label: 'Instruments', content: <Signals view={view} /> };
}

function shelfTabs({ card, view }: Bench): Tab[] {
  const shelf = view.evaluator?.shelf ?? view.shelf;
  if (!shelf) return [];
  return [
    { id: 'shelf', label: 'Shelf', content: <ShelfTables card={card} shelf={shelf} isTrue={!!view.evaluator} /> },
  ];
}

function streamsTabs({ card, at }: Bench): Tab[] {
  return card.plant?.lines.length ? [{ id: 'streams', label: 'Streams', content: <StreamTable {...at} /> }] : [];
}

function titrationTabs({ card, titration }: Bench): Tab[] {
  return card.plant && titration ? [chartsTab('titration', 'Titration', titration)] : [];
}

function contentsTabs({ card, onRun, titration }: Bench, state: StateSeries): Tab[] {
  if (!state.amounts.some(({ mol_L }) => mol_L.length > 0)) return [];
  const charts = (
    <>
      <ConcentrationsChart series={state} {...onRun} />
      {(titration || card.plant) && <AmountsChart series={state} {...onRun} />}
      <SolventsChart series={state} {...onRun} />
    </>
  );
  return [chartsTab('contents', 'Contents', charts)];
}

export function evaluatorTabs(bench: Bench, evaluator: EvaluatorStep, state: StateSeries): Tab[] {
  const { view, onRun, readings } = bench;
  const stages = [...evaluator.after.stages].sort(
    (a, b) => Number(b.kind === view.acted) - Number(a.kind === view.acted),
  );
  const plots = [...stages, { kind: '', plots: evaluator.plots }].flatMap(({ kind, plots = [] }) =>
    plots.map((plot) => ({ key: `${kind}/${plot.id}`, plot })),
  );
  const species = Object.keys(evaluator.after.batch_mol);
  const conditions = (
    <>
      <TemperatureChart series={state} {...onRun} />
      <PressureChart series={state} {...onRun} />
    </>
  );
  const plotted = plots.map(({ key, plot }) => <PlotChart key={key} plot={plot} species={species} />);
  return [
    chartsTab('conditions', 'Conditions', conditions),
    ...contentsTabs(bench, state),
    ...streamsTabs(bench),
    ...titrationTabs(bench),
    ...shelfTabs(bench),
    instrumentsTab(bench),
    chartsTab('metrics', readings.length > 1 ? 'Measured' : 'Metrics', readings),
    plots.length > 0
      ? chartsTab('plots', `Stage plots (${plots.length})`, plotted)
      : { id: 'plots', label: 'Stage plots', content: <Empty title="No stage has a plot at this step" /> },
    { id: 'readouts', label: 'Readouts', content: <StageReadouts stages={stages} /> },
  ];
}

export function agentTabs(bench: Bench): Tab[] {
  const { card, view, readings, titration } = bench;
  const further = readings.slice(titration || card.plant ? 0 : 1);
  const reply = (
    <div className="bench-panel">
      <pre className="bench-json">{JSON.stringify(view.reply ?? { observation: view.observation }, null, 2)}</pre>
    </div>
  );
  return [
    ...streamsTabs(bench),
    ...titrationTabs(bench),
    ...shelfTabs(bench),
    instrumentsTab(bench),
    ...(further.length > 0 ? [chartsTab('metrics', 'Measured', further)] : []),
    { id: 'reply', label: 'The reply as JSON', content: reply },
  ];
}
