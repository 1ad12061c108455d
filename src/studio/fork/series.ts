// The chart series and timeline flags of a fork.
import type { Divergence, ForkView, ReadingCourse } from '../../worker/forks.ts';
import type { Series } from '../charts/Chart.tsx';
import type { Flag } from '../timeline/Timeline.tsx';
import { COLORS } from '../ui/index.ts';

export const GAP_COLOR = 'var(--private)';
export const NOISE_COLOR = 'var(--muted)';
/** A gap under this many standard deviations of an instrument's noise is hard to tell from a repeat measurement. */
export const NOISE_MULTIPLE = 2;

type Points = Pick<Series, 'x' | 'y' | 'remarks'>;

const MOST_DASHED_POINTS = 2000;

/** The child is dashed, so that a parent under it still shows, unless its line is too dense for dashes. */
export function parentAndChild(parent: Points, child: Points, kind: Series['kind'] = 'line'): Series[] {
  return [
    { name: 'Parent', ...parent, kind, color: COLORS.parent },
    {
      name: 'Child',
      ...child,
      kind,
      color: COLORS.child,
      dashed: kind === 'line' && child.x.length <= MOST_DASHED_POINTS,
    },
  ];
}

/** A band around zero that is as wide, at each measurement, as that instrument's noise. */
export function noiseBand(readings: ReadingCourse, x: readonly number[], halfWidth: number): Series {
  const edges = x.flatMap((at) => [at - halfWidth, at + halfWidth, at + halfWidth]);
  const level = (multiple: number): (number | null)[] =>
    readings.sd.flatMap((sd) => [multiple * sd, multiple * sd, null]);
  return {
    name: `Noise, ±${NOISE_MULTIPLE}σ`,
    kind: 'band',
    color: NOISE_COLOR,
    x: edges,
    y: level(0),
    low: level(-NOISE_MULTIPLE),
    high: level(NOISE_MULTIPLE),
  };
}

export const MILESTONES = [
  { key: 'state', kind: 'divergence', label: 'State first differs', never: 'State never differs' },
  { key: 'observation', kind: 'visible', label: 'First visible', never: 'Never visible' },
] as const satisfies readonly (Omit<Flag, 'step'> & { key: keyof Divergence; never: string })[];

export function flagsOf({ first, splits }: ForkView): Flag[] {
  return [
    ...MILESTONES.flatMap(({ key, kind, label }) => {
      const step = first[key];
      return step === null ? [] : { step, kind, label };
    }),
    ...splits.map((step) => ({ step, kind: 'mismatch' as const, label: 'Status differs from the parent' })),
  ];
}
