import { type ReactNode, useMemo } from 'react';
import type { Answer, Trace } from '../../worker/replay.ts';
import { Chart, type Series } from '../charts/Chart.tsx';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Busy, COLORS, Empty, ErrorState, Pane, Select } from '../ui/index.ts';
import { useReplay } from './store.ts';
import { MODE_WORDS, quantityOf } from './words.ts';

const TEMPERATURE = 'environment_outcome.state.temperature_K';
const SCORE = 'environment_outcome.observation.score';
const COST = 'environment_outcome.observation.cost';

interface Props {
  readonly answer: Answer;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

interface Plot {
  readonly title: string;
  readonly y: { readonly name: string; readonly unit?: string };
  readonly series: readonly Series[];
}

/** Steps without the quantity are left out, so that sparse readings are drawn. */
function seriesOf(name: string, values: Float64Array, style: Partial<Series>): Series {
  const x: number[] = [];
  values.forEach((value, i) => {
    if (Number.isFinite(value)) x.push(i + 1);
  });
  const sparse = x.length < values.length / 2;
  return { name, x, y: x.map((step) => values[step - 1]), kind: sparse ? 'points' : 'line', ...style };
}

function plotsOf([chosen, other]: readonly Trace[], { mode }: Answer): Plot[] {
  const [left, right] = MODE_WORDS[mode].sides;
  const both = (trace: Trace): Plot => ({
    title: quantityOf(trace.path).name,
    y: quantityOf(trace.path),
    series: [
      seriesOf(left, trace.left, { color: COLORS.parent }),
      seriesOf(right, trace.right, { color: COLORS.child, dashed: true }),
    ],
  });
  const gap = chosen.right.map((value, i) => value - chosen.left[i]);
  const { name, unit } = quantityOf(chosen.path);
  const gapPlot = {
    title: `${name}: ${right} − ${left}`,
    y: { name: 'Gap', unit },
    series: [seriesOf('Gap', gap, { color: 'var(--private)' })],
  };
  return [both(chosen), gapPlot, both(other)];
}

export function Charts({ answer, step, onStep }: Props): ReactNode {
  const { id, mode, quantities, firstNumber, marks } = answer;
  const picked = useReplay((state) => state.charted);
  const path = picked ?? firstNumber ?? (mode === 'peer' ? SCORE : TEMPERATURE);
  const other = path !== SCORE ? SCORE : mode === 'peer' ? COST : TEMPERATURE;
  const { value: traces, error } = useWorkerQuery(() => kernel.replay.traces(id, [path, other]), [id, path, other]);
  const plots = useMemo(() => traces && plotsOf(traces, answer), [traces, answer]);
  const options = [...new Set([...quantities, path])].map((value) => ({ value, label: quantityOf(value).name }));

  function body(): ReactNode {
    if (marks.status.length === 0) return <Empty title="No steps">This run has no action to chart.</Empty>;
    if (error) return <ErrorState title="The charts could not be made">{error}</ErrorState>;
    if (!plots) return <Busy label="Reading the steps…" />;
    return (
      <div className="replay-charts">
        {plots.map((plot) => (
          <Chart
            key={plot.title}
            {...plot}
            x={{ name: 'Step', integer: true, domain: [0, marks.status.length] }}
            cursor={step}
            onSeek={onStep}
            height="fill"
          />
        ))}
      </div>
    );
  }

  return (
    <Pane
      title={MODE_WORDS[mode].charts}
      actions={
        <div className="replay-selects">
          <Select
            label="Quantity to chart"
            hideLabel
            value={path}
            options={options}
            onChange={(charted) => useReplay.setState({ charted })}
          />
        </div>
      }
    >
      {body()}
    </Pane>
  );
}
