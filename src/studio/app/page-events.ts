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

function onPaste(event: ClipboardEvent): void {
  if (!event.clipboardData || isForControl(event)) return;
  // A spreadsheet copies a picture of its cells beside their text.
  const text = event.clipboardData.getData('text/plain');
  const files = [...event.clipboardData.files].filter(({ type }) => !(text && type.startsWith('image/')));
  void (files.length > 0 ? openFiles(files) : openPasted(text));
}

function showDropHint(shown: boolean): void {
  document.documentElement.toggleAttribute('data-dropping', shown);
}

function onDragOver(event: DragEvent): void {
  if (!carriesFiles(event)) return;
  showDropHint(!event.defaultPrevented);
  event.preventDefault();
}

function onDrop(event: DragEvent): void {
  showDropHint(false);
  if (!carriesFiles(event) || event.defaultPrevented) return;
  event.preventDefault();
  void openFiles([...(event.dataTransfer?.files ?? [])]);
}

const RELOAD = { label: 'Reload', run: (): void => location.reload() };

/** A browser remembers a module that failed to load, so only a reload can try again. */
function offerReload(): void {
  toast('A part of the studio could not be loaded. Check the connection, then reload.', {
    tone: 'warn',
    action: RELOAD,
  });
}

/** A screen keeps a drop, a paste or a key for itself by preventing its default. */
export function listenToPage(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('click', dropEcho, { capture: true });
  addEventListener('paste', onPaste);
  addEventListener('dragover', onDragOver);
  addEventListener('dragleave', () => showDropHint(false));
  addEventListener('drop', onDrop);
  addEventListener('vite:preloadError', offerReload);
  addEventListener('popstate', () => followFragment(location.hash));
}
