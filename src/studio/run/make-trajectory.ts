import type { RunSpec } from '../../worker/bench.ts';
import type { TrajectoryDownload } from '../../worker/downloads.ts';
import { kernel } from '../kernel-client/client.ts';
import { toast, withdraw } from '../ui/toast.tsx';

const SLOW_MS = 400;
const ABOUT = 'making a trajectory';

/** Null if it is refused. The user is told why, and also if it will take a while. */
export async function makeTrajectory(spec: RunSpec, part: 'whole' | 'public'): Promise<TrajectoryDownload | null> {
  const slow = setTimeout(() => toast('Making the file. You can go on working.', { about: ABOUT }), SLOW_MS);
  const made = await kernel.downloads.trajectory(spec, part).finally(() => {
    clearTimeout(slow);
    withdraw(ABOUT);
  });
  if (!made.ok) toast(made.reason, { tone: 'danger' });
  return made.ok ? made.value : null;
}
