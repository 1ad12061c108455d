import { dropEcho } from '../ui/double-click.ts';
import { carriesFiles } from '../ui/files.tsx';
import { historyKeyOf, isForControl } from '../ui/keys.ts';
import { toast } from '../ui/toast.tsx';
import { redoOnScreen, undoOnScreen } from './history.ts';
import { followFragment, openFiles, openPasted } from './opening.ts';

function onKeyDown(event: KeyboardEvent): void {
  const step = historyKeyOf(event);
  if (!step || isForControl(event)) return;
  event.preventDefault();
  if (step === 'redo') redoOnScreen();
  else undoOnScreen();
}

function onPaste(event: ClipboardEvent, ready: Promise<void>): void {
  if (!event.clipboardData || isForControl(event)) return;
  // A spreadsheet copies a picture of its cells beside their text.
  const text = event.clipboardData.getData('text/plain');
  const files = [...event.clipboardData.files].filter(({ type }) => !(text && type.startsWith('image/')));
  void ready.then(() => (files.length > 0 ? openFiles(files) : openPasted(text)));
}

function showDropHint(shown: boolean): void {
  document.documentElement.toggleAttribute('data-dropping', shown);
}

function onDragOver(event: DragEvent): void {
  if (!carriesFiles(event)) return;
  showDropHint(!event.defaultPrevented);
  event.preventDefault();
}

function onDrop(event: DragEvent, ready: Promise<void>): void {
  showDropHint(false);
  if (!carriesFiles(event) || event.defaultPrevented) return;
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  void ready.then(() => openFiles(files));
}

const RELOAD = { label: 'Reload', run: (): void => location.reload() };

/** A browser remembers a module that failed to load, so only a reload can try again. */
function offerReload(): void {
  toast('A part of the studio could not be loaded. Check the connection, then reload.', {
    tone: 'warn',
    action: RELOAD,
  });
}

/** A screen keeps a drop, a paste or a key for itself by preventing its default. What arrives early waits for `ready`. */
export function listenToPage(ready: Promise<void>): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('click', dropEcho, { capture: true });
  addEventListener('paste', (event) => onPaste(event, ready));
  addEventListener('dragover', onDragOver);
  addEventListener('dragleave', () => showDropHint(false));
  addEventListener('drop', (event) => onDrop(event, ready));
  addEventListener('vite:preloadError', offerReload);
  addEventListener('popstate', () => {
    const fragment = location.hash;
    void ready.then(() => followFragment(fragment));
  });
}
