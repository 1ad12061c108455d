import { type ReactNode, useMemo } from 'react';
import type { Course, ForkView, Lab } from '../../worker/forks.ts';
import { Chart, type Marker } from '../charts/Chart.tsx';
import { nearestStep } from '../timeline/layout.ts';
import { Select } from '../ui/index.ts';
import { Story } from './Story.tsx';
import { GAP_COLOR, noiseBand, parentAndChild } from './series.ts';
import { setFork, useFork } from './store.ts';

interface CompareProps {
  readonly lab: Lab;
  readonly view: ForkView;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** The share of the axis that the noise of one measurement is drawn across. */
const NOISE_WIDTH = 0.025;

function RunCharts({ view, step, onStep }: Omit<CompareProps, 'lab'>): ReactNode {
  const axis = useFork((fork) => fork.axis);
  const { marks, first, quantity, channel } = view;
  const placeOf = (at: number): number => (axis === 'step' ? at : (marks[at - 1]?.time_s ?? 0));
  const end = placeOf(marks.length) || 1;
  const series = useMemo(() => {
    const { state, readings } = view;
    const x = (course: Course): number[] => (axis === 'step' ? course.step : course.time_s);
    const both = (course: Course, kind: 'line' | 'points'): ReturnType<typeof parentAndChild> =>
      parentAndChild({ x: x(course), y: course.parent }, { x: x(course), y: course.child }, kind);
    const gap = { name: 'Child − parent', color: GAP_COLOR };
    const measured = readings.sd.some(Boolean);
    return {
      state: both(state, 'line'),
      stateGap: [{ ...gap, x: x(state), y: state.gap }],
      readings: both(readings, 'points'),
      readingGap: [
        ...(measured ? [noiseBand(readings, x(readings), NOISE_WIDTH * end)] : []),
        { ...gap, x: x(readings), y: readings.gap, kind: 'points' as const },
      ],
    };
  }, [view, axis, end]);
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
      <Chart {...shared} title={label} y={{ name: label, unit }} series={series.state} />
      <Chart {...shared} title={channel} y={{ name: 'Reading' }} series={series.readings} />
      <Chart
        {...shared}
        title="Hidden gap"
        y={{ name: `Δ ${label}`, unit }}
        series={series.stateGap}
        markers={marker(first.state, 'first differs', 'var(--private)')}
      />
      <Chart
        {...shared}
        title="Observed gap"
        y={{ name: 'Δ reading' }}
        series={series.readingGap}
        markers={marker(first.observation, 'first visible', 'var(--accent)')}
      />
    </>
  );
}

export function Compare({ lab, view, step, onStep }: CompareProps): ReactNode {
  const shown = { quantity: view.quantity.name, channel: view.channel };
  return (
    <div className="fork-compare">
      <Story first={view.first} through={view.through} />
      <Select
        label="Hidden quantity"
        inline
        value={shown.quantity}
        options={lab.quantities.map(({ name, label }) => ({ value: name, label }))}
        onChange={(quantity) => setFork({ shown: { ...shown, quantity } })}
      />
      <Select
        label="Observed channel"
        inline
        value={shown.channel}
        options={lab.channels.map((name) => ({ value: name, label: name }))}
        onChange={(channel) => setFork({ shown: { ...shown, channel } })}
      />
      <RunCharts view={view} step={step} onStep={onStep} />
    </div>
  );
}
