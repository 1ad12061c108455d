import { Archive, ChevronDown, Download, History, Trash2 } from 'lucide-react';
import { lazy, memo, type ReactNode, Suspense, useState } from 'react';
import type { RunSpec } from '../../worker/bench.ts';
import type { TrajectoryDownload } from '../../worker/downloads.ts';
import { deliver } from '../app/inbox.ts';
import { goTo, useRoute } from '../app/route.ts';
import { kernel } from '../kernel-client/client.ts';
import { Button, download, fileStem, Menu, type MenuItem, toast } from '../ui/index.ts';
import { change } from './edits.ts';
import { type TakeTrajectory, withTrajectory } from './with-trajectory.ts';
import { pruned } from './work.ts';

const HandInDialog = lazy(() => import('./HandInDialog.tsx'));

interface RunMenuProps {
  readonly spec: RunSpec;
  readonly world: string;
  readonly name: string;
  /** The branch that is showing, if one is. */
  readonly branch: string | undefined;
  readonly student: boolean;
}

/** A long run's file may come after the user has gone on to other work. It then waits in Replay's list. */
async function sendToReplay(name: string, file: Blob): Promise<void> {
  if (useRoute.getState().screen === 'run') return deliver('trajectory', name, file);
  const [{ addSource }, { show }] = await Promise.all([import('../replay/opened.ts'), import('../replay/store.ts')]);
  const source = await addSource({ name, file });
  const run = (): void => {
    show(source);
    goTo('replay');
  };
  toast(`${name} is ready on Replay.`, { action: { label: 'Show it', run } });
}

export const RunMenu = memo(function RunMenu({ spec, world, name, branch, student }: RunMenuProps): ReactNode {
  const stem = fileStem(name);
  const [handingIn, setHandingIn] = useState(false);

  const making = (part: 'whole' | 'public', take: TakeTrajectory) => (): Promise<void> =>
    withTrajectory(spec, part, take);

  async function downloadActions(): Promise<void> {
    const text = await kernel.downloads.actionsText(spec.actions);
    if (text.ok) download(`${stem}.actions.json`, text.value);
    else toast(text.reason, { tone: 'danger' });
  }

  async function save({ file, steps }: TrajectoryDownload): Promise<void> {
    const { saveRun } = await import('../storage/runs.ts');
    const saved = await saveRun({ name, world, steps }, file);
    if (saved.ok) toast(`Saved “${name}” under My runs in the library.`, { tone: 'ok' });
  }

  const keep: MenuItem = { label: 'Save to the library', icon: Archive, onSelect: making('whole', save) };
  const replay: MenuItem = {
    label: 'Send to Replay',
    icon: History,
    onSelect: making('whole', ({ file }) => sendToReplay(`${stem}.jsonl`, file)),
  };
  return (
    <>
      <Menu
        trigger={
          <Button usesFields>
            This run <ChevronDown aria-hidden />
          </Button>
        }
        items={[
          {
            label: 'Download the trajectory',
            hint: student ? 'The file to hand in' : 'The whole record, which replays exactly',
            icon: Download,
            onSelect: student
              ? () => setHandingIn(true)
              : making('whole', ({ file }) => download(`${stem}.jsonl`, file)),
          },
          {
            label: 'Download the public export',
            hint: 'Only what the agent saw',
            icon: Download,
            onSelect: making('public', ({ file }) => download(`${stem}.public.jsonl`, file)),
          },
          {
            label: 'Download the actions',
            hint: 'For chemworld run --actions',
            icon: Download,
            onSelect: downloadActions,
          },
          ...(student && !branch ? [] : ['separator' as const]),
          ...(student ? [] : [keep, replay]),
          ...(branch ? [{ label: `Delete ${branch}`, icon: Trash2, onSelect: () => change(pruned, null) }] : []),
        ]}
      />
      <Suspense>
        {handingIn && <HandInDialog spec={spec} runName={name} onClose={() => setHandingIn(false)} />}
      </Suspense>
    </>
  );
});
