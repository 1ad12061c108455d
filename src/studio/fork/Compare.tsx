import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import type { Course, ForkView, Offer } from '../../worker/forks.ts';
import { useStep } from '../app/route.ts';
import { Chart, type Marker, type Series } from '../charts/Chart.tsx';
import { nearestStep, type TimelineAxis } from '../timeline/layout.ts';
import { Select } from '../ui/index.ts';
import { Story } from './Story.tsx';
import { GAP_COLOR, noiseBand, parentAndChild } from './series.ts';
import { useFork } from './store.ts';

const ForkSheet = lazy(async () => ({ default: (await import('../plant/ForkSheet.tsx')).ForkSheet }));

interface CompareProps {
  readonly offer: Offer;
  readonly view: ForkView;
  /** The progress of a newer fork, which is laid over this one. */
  readonly running: ReactNode;
}

/** The share of the axis that the noise of one measurement is drawn across, each way. */
const NOISE_WIDTH = 0.025;

function xOf(course: Course, axis: TimelineAxis): number[] {
  return axis === 'step' ? course.step : course.time_s;
}

function bothOf(course: Course, axis: TimelineAxis, kind: 'line' | 'points'): Series[] {
  const x = xOf(course, axis);
  return parentAndChild({ x, y: course.parent }, { x, y: course.child }, kind);
}

function gapOf(course: Course, axis: TimelineAxis, kind: 'line' | 'points'): Series {
  return { name: 'Child − parent', color: GAP_COLOR, kind, x: xOf(course, axis), y: course.gap };
}

function RunCharts({ view }: Pick<CompareProps, 'view'>): ReactNode {
  const axis = useFork((fork) => fork.axis);
  const { marks, first, quantity, channel, state, readings } = view;
  const [step, onStep] = useStep(marks.length);
  const placeOf = (at: number): number => (axis === 'step' ? at : (marks[at - 1]?.time_s ?? 0));
  const end = placeOf(marks.length) || 1;
  const noise = useMemo(() => {
    const halfWidth = end * Math.min(NOISE_WIDTH, 0.5 / readings.sd.length);
    return readings.sd.some(Boolean) ? [noiseBand(readings, xOf(readings, axis), halfWidth)] : [];
  }, [readings, axis, end]);
  const marker = (at: number | null, label: string, color: string): Marker[] =>
    at === null || at > marks.length ? [] : [{ x: placeOf(at), label, color }];
  const domain = [0, end] as const;
  const shared = {
    x: axis === 'step' ? { name: 'Step', integer: true, domain } : { name: 'Simulated time', unit: 's', domain },
    cursor: placeOf(step),
    onSeek: (x: number): void => onStep(nearestStep(marks, axis, x / end)),
    height: 'fill',
  } as const;
  const { label, unit } = quantity;
  return (
    <>
      <Chart {...shared} title={label} y={{ name: label, unit }} series={bothOf(state, axis, 'line')} />
      <Chart
        {...shared}
        title={channel}
        y={{ name: 'Reading', unit: view.channelUnit }}
        series={bothOf(readings, axis, 'points')}
      />
      <Chart
        {...shared}
        title="Hidden gap"
        y={{ name: `Δ ${label}`, unit }}
        series={[gapOf(state, axis, 'line')]}
        markers={marker(
          first.state,
          `first differs${view.partingVessel ? ` in ${view.partingVessel}` : ''}`,
          'var(--private)',
        )}
      />
      <Chart
        {...shared}
        title="Observed gap"
        y={{ name: 'Δ reading', unit: view.channelUnit }}
        series={[...noise, gapOf(readings, axis, 'points')]}
        markers={marker(first.observation, 'first visible', 'var(--accent)')}
      />
    </>
  );
}

export function Compare({ offer, view, running }: CompareProps): ReactNode {
  const shown = { quantity: view.quantity.name, channel: view.channel };
  return (
    <div className="fork-compare" data-plant={view.isPlant}>
      <Story first={view.first} through={view.through} />
      {view.isPlant && (
        <div className="fork-plant">
          <Suspense>
            <ForkSheet view={view} />
          </Suspense>
        </div>
      )}
      <Select
        label="Hidden quantity"
        live
        inline
        value={shown.quantity}
        options={offer.quantities.map(({ name, label }) => ({ value: name, label }))}
        onChange={(quantity) => useFork.setState({ shown: { ...shown, quantity } })}
      />
      <Select
        label="Observed channel"
        live
        inline
        value={shown.channel}
        options={offer.channels.map((name) => ({ value: name, label: name }))}
        onChange={(channel) => useFork.setState({ shown: { ...shown, channel } })}
      />
      <RunCharts view={view} />
      {running}
    </div>
  );
}
