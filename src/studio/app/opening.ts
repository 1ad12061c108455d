// The ways in for files, links and pasted text. What opens them loads with the first that comes.
import { carriesContent, readView } from './fragment.ts';
import { showView } from './route.ts';

export async function openFiles(files: readonly File[]): Promise<void> {
  await (await import('./open-files.ts')).openFiles(files);
}

export async function openPasted(text: string): Promise<void> {
  await (await import('./open-files.ts')).openPasted(text);
}

/** Shows what a fragment points at. */
export async function followFragment(fragment: string): Promise<void> {
  if (carriesContent(fragment)) await (await import('./open-files.ts')).openLink(fragment);
  else showView(readView(fragment));
}
