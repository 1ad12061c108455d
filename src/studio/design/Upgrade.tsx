import { ArrowUpCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { setText, undo, useDocument } from '../document/store.ts';
import { kernel } from '../kernel-client/client.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Busy, Button, Notice, toast } from '../ui/index.ts';
import { setView, useView } from './view.ts';

const TITLE = 'Upgrade to world 2';

function close(): void {
  setView({ upgrading: false });
}

export function UpgradeButton(): ReactNode {
  return (
    <Button icon={ArrowUpCircle} onClick={() => setView({ upgrading: true })}>
      {TITLE}
    </Button>
  );
}

export function UpgradeDialog(): ReactNode {
  const open = useView((view) => view.upgrading);
  const text = useDocument((state) => (open ? state.text : ''));
  const { value, busy, error } = useWorkerQuery(open ? () => kernel.design.upgrade(text) : null, [text]);
  const upgraded = !busy && value?.ok ? value.value : undefined;
  const failure = error ?? (!busy && value?.ok === false ? value.reason : null);
  const upgrade = (): void => {
    if (!upgraded) return;
    setText(upgraded.text);
    close();
    toast('This world is now world 2.', { tone: 'ok', action: { label: 'Undo', run: undo } });
  };
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" disabled={!upgraded} onClick={upgrade}>
        Upgrade
      </Button>
    </>
  );
  return (
    <Dialog
      open={open}
      onClose={close}
      title={TITLE}
      description="Comments and protocols stay, and Undo brings world 1 back."
      footer={footer}
    >
      {busy && <Busy label="Comparing the two formats…" />}
      {failure && <Notice tone="danger">{failure}</Notice>}
      {upgraded && (
        <section className="upgrade-changes stack" aria-label="What will behave differently">
          <h3>What will behave differently</h3>
          <ul>
            {upgraded.changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}
