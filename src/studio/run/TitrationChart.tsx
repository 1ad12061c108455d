import type { ReactNode } from 'react';
import type { Titration } from '../../worker/bench.ts';
import { Chart, type Series } from '../charts/Chart.tsx';
import { nearestPoint } from '../charts/series.ts';
import { scaleOver } from './reading-groups.ts';

interface TitrationChartProps {
  readonly curves: readonly Titration[];
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** The cursor stands at the last reading up to `step`, and a click goes to the nearest reading of that curve. */
export function TitrationChart({ curves, step, onStep }: TitrationChartProps): ReactNode {
  const series = curves.map(({ experiment, vessel, bottle, volume_mL, pH }): Series => {
    const name =
      curves.length > 1 ? `Experiment ${experiment + 1}, ${bottle}${vessel === null ? '' : ` into ${vessel}`}` : 'pH';
    return { name, x: volume_mL, y: pH, kind: 'joined' };
  });
  const current = Math.max(0, curves.filter((curve) => curve.step[0] <= step).length - 1);
  const curve = curves[current];
  const reached = curve.step.filter((at) => at <= step).length - 1;
  const titrant = curves.every(({ bottle }) => bottle === curve.bottle) ? `Volume of ${curve.bottle}` : 'Volume';
  return (
    <Chart
      title="Titration curve"
      x={{ name: `${titrant} poured`, unit: 'mL' }}
      y={{
        name: 'pH',
        domain: scaleOver(
          [0, 14],
          curves.flatMap(({ pH }) => pH),
        ),
      }}
      series={series}
      cursor={curve.volume_mL[reached]}
      onSeek={(volume_mL) => onStep(curve.step[nearestPoint(series[current], volume_mL)])}
      height="fill"
    />
  );
}
