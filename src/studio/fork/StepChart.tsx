import { type ReactNode, useMemo } from 'react';
import { curveOf } from '../../contract/signal.ts';
import type { ForkStep } from '../../worker/forks.ts';
import { Chart } from '../charts/Chart.tsx';
import { useRested } from '../ui/use-pace.ts';
import { parentAndChild } from './series.ts';

const PAUSE_MS = 100;

/** The curves inside the step under the cursor or, where it has none, the spectra of the latest measurement. */
export function StepChart(props: { readonly detail: ForkStep }): ReactNode {
  const detail = useRested(props.detail, PAUSE_MS);
  const chart = useMemo(() => {
    const sides = [detail.parent, detail.child];
    if (sides.some(({ inside }) => inside.time_s.length > 1)) {
      const [p, c] = sides.map(({ inside }) => ({ x: inside.time_s, y: inside.values }));
      const y = { name: detail.inside.label, unit: detail.inside.unit };
      return {
        title: `Inside step ${detail.step}`,
        x: { name: 'Time in the step', unit: 's' },
        y,
        series: parentAndChild(p, c),
      };
    }
    const curves = sides.map(({ signal }) => signal && curveOf(signal));
    const drawn = curves[0] ?? curves[1];
    if (!drawn) return null;
    const [p, c] = curves.map((curve) => ({ x: curve?.x.values ?? [], y: curve?.y.values ?? [] }));
    const [x, y] = [drawn.x, drawn.y].map(({ label, unit }) => ({ name: label, unit }));
    return { title: drawn.title, x, y, series: parentAndChild(p, c) };
  }, [detail]);
  return chart && <Chart {...chart} height={10} />;
}
