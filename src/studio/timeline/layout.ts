import type { Status } from '../ui/StatusMark.tsx';

export interface Mark {
  readonly status: Status;
  readonly label: string;
  /** Simulated time after the step. It never falls. */
  readonly time_s: number;
}

export interface Flag {
  readonly step: number;
  readonly kind: 'mismatch' | 'divergence' | 'visible';
  readonly label: string;
}

export type TimelineAxis = 'step' | 'time';

/** Where steps share a place on the track, the rarer outcome is the one drawn. */
const RANK: Readonly<Record<Status, number>> = {
  committed: 0,
  final_assay: 1,
  validation_failed: 2,
  campaign_resource_rejected: 3,
  rolled_back: 4,
};

/** A step's place on the track, from 0 to 1. Step 0 is before any action. */
export function placeOf(marks: readonly Mark[], axis: TimelineAxis, step: number): number {
  if (step <= 0 || marks.length === 0) return 0;
  const within = Math.min(step, marks.length);
  const end_s = marks[marks.length - 1].time_s;
  return axis === 'time' && end_s > 0 ? marks[within - 1].time_s / end_s : within / marks.length;
}

export function nearestStep(marks: readonly Mark[], axis: TimelineAxis, place: number): number {
  if (place >= 1) return marks.length;
  let [low, high] = [0, marks.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (placeOf(marks, axis, middle) < place) low = middle;
    else high = middle;
  }
  return place - placeOf(marks, axis, low) <= placeOf(marks, axis, high) - place ? low : high;
}

/** The steps to draw when the track has room for `slots` marks. */
export function stepsToDraw(marks: readonly Mark[], axis: TimelineAxis, slots: number): number[] {
  const chosen = new Map<number, number>();
  marks.forEach((mark, index) => {
    const slot = Math.round(placeOf(marks, axis, index + 1) * slots);
    const rival = chosen.get(slot);
    if (rival === undefined || RANK[mark.status] > RANK[marks[rival - 1].status]) chosen.set(slot, index + 1);
  });
  return [...chosen.values()];
}

/** The first flag of each kind in each slot. */
export function flagsToDraw(marks: readonly Mark[], flags: readonly Flag[], axis: TimelineAxis, slots: number): Flag[] {
  const chosen = new Map<string, Flag>();
  for (const flag of flags) {
    const key = `${flag.kind} ${Math.round(placeOf(marks, axis, flag.step) * slots)}`;
    if (!chosen.has(key)) chosen.set(key, flag);
  }
  return [...chosen.values()];
}

/** Down and Page Down go on, as they do in a list of steps and on a presenter's remote. Other keys give 0. */
export function directionOf(key: string): number {
  if (['ArrowRight', 'ArrowDown', 'PageDown'].includes(key)) return 1;
  return ['ArrowLeft', 'ArrowUp', 'PageUp'].includes(key) ? -1 : 0;
}

/** Where a key moves the cursor, or null if it is not one of a slider's keys. A presenter's page is one step. */
export function stepForKey(key: string, step: number, count: number, presenter: boolean): number | null {
  if (key === 'Home' || key === 'End') return key === 'Home' ? 0 : count;
  const stride = key.startsWith('Page') && !presenter ? Math.max(1, Math.round(count / 10)) : 1;
  return directionOf(key) === 0 ? null : Math.min(count, Math.max(0, step + stride * directionOf(key)));
}
