import type { RunSpec } from '../../worker/bench.ts';
import type { TrajectoryDownload } from '../../worker/downloads.ts';
import { kernel } from '../kernel-client/client.ts';
import { toast, withdraw } from '../ui/toast.tsx';

const SLOW_MS = 400;
const ABOUT = 'making a trajectory';

export type TakeTrajectory = (made: TrajectoryDownload) => unknown;

/** Makes a run's file for `take`, or says why not. Until then the browser asks before a reload, which would drop it. */
export async function withTrajectory(spec: RunSpec, part: 'whole' | 'public', take: TakeTrajectory): Promise<void> {
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', askFirst);
  const slow = setTimeout(() => toast('Making the file. You can go on working.', { about: ABOUT }), SLOW_MS);
  try {
    const made = await kernel.downloads.trajectory(spec, part);
    if (made.ok) await take(made.value);
    else toast(made.reason, { tone: 'danger' });
  } finally {
    removeEventListener('beforeunload', askFirst);
    clearTimeout(slow);
    withdraw(ABOUT);
  }
}
