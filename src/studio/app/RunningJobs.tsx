import { LoaderCircle } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { type Order, useJobs } from '../kernel-client/jobs.ts';
import { openWorldByKey } from '../library/session.ts';
import { useOpenWork } from '../storage/kept.ts';
import { Button, Menu } from '../ui/index.ts';
import { goTo, mayShow } from './route.ts';
import { SCREEN_TABS } from './screens.ts';

async function showJob({ world, screen }: Order): Promise<void> {
  if (world !== null) await openWorldByKey(world);
  goTo(screen);
}

/** Lists the jobs that are running, each as a way back to its screen. */
export function RunningJobs(): ReactNode {
  const { orders, progress } = useJobs();
  const openWorld = useOpenWork((open) => open.world);
  const running = Object.entries(orders).filter(([, { error, screen }]) => error === null && mayShow(screen));
  // A job that a reload cut off can only start again once its screen's code has defined it.
  useEffect(() => {
    for (const { screen, error } of Object.values(orders)) if (error === null) void SCREEN_TABS[screen].load();
  }, [orders]);
  if (running.length === 0) return null;
  const label = `Background jobs: ${running.length}`;
  return (
    <Menu
      trigger={
        <Button className="running-jobs" variant="ghost" icon={LoaderCircle} aria-label={label} title={label}>
          {running.length}
        </Button>
      }
      items={running.map(([id, order]) => ({
        label: progress[id]?.total ? `${order.label}: ${progress[id].done} of ${progress[id].total}` : order.label,
        hint: `On ${SCREEN_TABS[order.screen].label}${[null, openWorld].includes(order.world) ? '' : ', in another world'}`,
        onSelect: () => showJob(order),
      }))}
    />
  );
}
