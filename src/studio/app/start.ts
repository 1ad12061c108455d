import { useDocument } from '../document/store.ts';
import { startSaving } from '../library/saving.ts';
import { openBlankWorld, openLastWorld, recallHome } from '../library/session.ts';
import { startKeeping } from '../storage/kept.ts';
import { readNote, writeNote } from '../storage/notes.ts';
import { messageOf, toast } from '../ui/index.ts';
import { useFlags } from './flags.ts';
import { readView } from './fragment.ts';
import { keepForOffline } from './offline.ts';
import { followFragment } from './opening.ts';
import { listenToPage } from './page-events.ts';
import { showView, useRoute } from './route.ts';

function report(error: unknown): void {
  toast(messageOf(error), { tone: 'danger' });
}

function nothingOpen(): boolean {
  return useDocument.getState().opened === 0;
}

/** Opens what the address carries, or else the world last used. */
async function openFirstWorld(fragment: string): Promise<void> {
  await Promise.all([startSaving(), startKeeping()]);
  await followFragment(fragment).catch(report);
  if (nothingOpen()) await openLastWorld().catch(report);
  if (nothingOpen()) openBlankWorld();
}

export async function start(): Promise<void> {
  const fragment = location.hash;
  useFlags.subscribe(({ presenter }) => {
    document.documentElement.dataset.presenter = String(presenter);
    writeNote('sessionStorage', 'presenter', presenter);
  });
  useFlags.setState({ presenter: readNote('sessionStorage', 'presenter') === true });
  useDocument.subscribe((now, before) => {
    document.title = `${now.name} · ChemWorld Studio`;
    if (before.opened > 0 && now.opened !== before.opened) useRoute.setState({ steps: {} });
  });
  showView(readView(fragment));
  recallHome();
  addEventListener('unhandledrejection', ({ reason }) => {
    if (!['AbortError', 'Canceled'].includes(reason?.name)) report(reason);
  });

  const ready = openFirstWorld(fragment);
  listenToPage(ready);
  await ready;
  keepForOffline();
}
