import { type ReactNode, useMemo } from 'react';
import type { Signal } from '../../contract/reply.ts';
import { curveOf } from '../../contract/signal.ts';
import { Chart } from '../charts/Chart.tsx';
import type { ChartHeight } from '../charts/Frame.tsx';
import { formatNumber } from '../ui/index.ts';
import { useStable } from './use-stable.ts';
import './figures.css';

interface SignalChartProps {
  readonly signal: Signal;
  readonly step?: number;
  /** What each peak is, which only the evaluator knows. */
  readonly names?: readonly string[];
  readonly height?: ChartHeight;
}

/** A chromatogram or a spectrum. Peaks are numbered by position: an instrument does not know what they are. */
export function SignalChart({ signal, step, names, height }: SignalChartProps): ReactNode {
  const stable = useStable(signal);
  const { title, x, y } = useMemo(() => curveOf(stable), [stable]);
  return (
    <div className="signal">
      <Chart
        title={step === undefined ? title : `${title}, step ${step}`}
        x={{ name: x.label, unit: x.unit }}
        y={{ name: y.label, unit: y.unit }}
        series={[{ name: y.label, x: x.values, y: y.values }]}
        markers={stable.peaks.map(({ centre }, index) => ({ x: centre, label: String(index + 1) }))}
        height={height}
      />
      <ol className="signal-peaks muted" aria-label={`Peaks of the ${title}`}>
        {stable.peaks.map(({ centre, area }, index) => (
          <li key={centre}>
            <strong>{index + 1}</strong> {names?.[index] && <span className="hidden-value">{names[index]} </span>}
            {formatNumber(centre, 3)} {x.unit}, area {formatNumber(area, 3)}
          </li>
        ))}
        {stable.peaks.length === 0 && <li>No peak above the detection limit</li>}
      </ol>
    </div>
  );
}
