import { lazy, type ReactNode, Suspense } from 'react';
import { valueAt } from '../../contract/json.ts';
import type { TaskCard } from '../../contract/task.ts';
import type { StepView } from '../../worker/bench.ts';
import type { TurnOf } from '../../worker/lessons.ts';
import { Chart } from '../charts/Chart.tsx';
import type { Series } from '../charts/series.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Apparatus } from '../run/Apparatus.tsx';
import { LedgerView } from '../run/LedgerView.tsx';
import { Readings } from '../run/Readings.tsx';
import { AmountsChart } from '../run/StateCharts.tsx';
import type { ShownRun } from '../run/use-run.ts';

const LessonSheet = lazy(async () => ({ default: (await import('../plant/LessonSheet.tsx')).LessonSheet }));

type Exhibit = TurnOf<'predict'>['question']['show'][number];

interface ExhibitProps {
  readonly card: TaskCard;
  readonly run: ShownRun;
  readonly view: StepView;
}

const FOR_AGENTS: readonly Exhibit[] = ['ledger', 'readings'];

function HeatingChart({ card, run: { spec }, view: { step } }: ExhibitProps): ReactNode {
  const heating = useWorkerQuery(() => kernel.lessons.heating(spec, step), [spec, step]).value;
  if (!heating) return null;
  const { time_s: x, batch_K, jacket_K, kept } = heating;
  const thermal = card.task.components.find(({ kind }) => kind === 'thermal');
  const rating_K = valueAt(thermal?.parameters, ['temperature_rating_K']);
  const series: Series[] = [{ name: 'Batch', x, y: batch_K, color: 'var(--port-heat)' }];
  if (jacket_K.some((value) => value !== null))
    series.push({ name: 'Jacket', x, y: jacket_K, color: 'var(--series-0)' });
  if (typeof rating_K === 'number') {
    series.push({ name: 'Rating', x, y: x.map(() => rating_K), color: 'var(--danger)', dashed: true });
  }
  return (
    <Chart
      title={`Step ${step}, ${kept ? 'committed' : 'discarded'}`}
      x={{ name: 'Time in the step', unit: 's' }}
      y={{ name: 'T', unit: 'K' }}
      series={series}
      height={15}
    />
  );
}

/** The task's metrics alone, since a full assay would bury them. */
function MainReadings({ card, view }: ExhibitProps): ReactNode {
  const observations = card.observations.filter(({ name }) => card.scoring.metrics.includes(name));
  const read = observations.some(({ name }) => typeof view.reply?.observation[name] === 'number');
  return read && <Readings card={{ ...card, observations }} view={view} />;
}

function Rig({ card, run, view: { step, evaluator } }: ExhibitProps): ReactNode {
  if (!card.plant) return evaluator && <Apparatus state={evaluator.after} />;
  return (
    <Suspense>
      <LessonSheet run={run} step={step} audience={evaluator ? 'evaluator' : 'agent'} />
    </Suspense>
  );
}

const EXHIBITS: Readonly<Record<Exhibit, (props: ExhibitProps) => ReactNode>> = {
  apparatus: Rig,
  ledger: ({ card, view }) => <LedgerView card={card} ledger={view.ledger} />,
  amounts: ({ run, view }) => run.state && <AmountsChart series={run.state} axis="step" cursor={view.step} />,
  heating: HeatingChart,
  readings: MainReadings,
};

/** What a question shows of the bench. An agent has only the ledger, the readings and its own view of a plant. */
export function Exhibits({ show, ...props }: ExhibitProps & { readonly show: readonly Exhibit[] }): ReactNode {
  const forAgents: readonly Exhibit[] = props.card.plant ? ['apparatus', ...FOR_AGENTS] : FOR_AGENTS;
  return (
    <div className="stack exhibits">
      {[...new Set(props.view.evaluator ? show : forAgents)].map((name) => {
        const View = EXHIBITS[name];
        return <View key={name} {...props} />;
      })}
    </div>
  );
}
