import { givesRates } from '../../formats/foreign-kind.ts';
import { kernel } from '../kernel-client/client.ts';
import { openWorld, receiveWorld } from '../library/session.ts';
import { fileStem, messageOf, toast } from '../ui/index.ts';
import { useFlags } from './flags.ts';
import { carriesContent, readView } from './fragment.ts';
import { type Delivery, deliver, deliverAll } from './inbox.ts';
import { goTo, mayShow, showView, useRoute, writeAddress } from './route.ts';

const DELIVERED_AS = {
  trajectory: 'trajectory',
  peer_trajectory: 'peer-trajectory',
  fork: 'fork-study',
  peer_fork: 'peer-fork',
  lesson: 'lesson',
  mechanism: 'mechanism',
  measurements: 'measurements',
  actions: 'actions',
} as const;

const PASTED = 'The pasted text';

function refuse(name: string, reason: string, text?: string): void {
  const mend = (): void => {
    openWorld(text ?? '', name);
    goTo('design');
  };
  const mendable = text !== undefined && !useFlags.getState().student;
  toast(`${name} was not opened. ${reason}`, {
    tone: 'danger',
    action: mendable ? { label: 'Mend as a world', run: mend } : undefined,
  });
}

async function openFile(file: File): Promise<Delivery[]> {
  const found = await kernel.files.identify(file);
  if (!found.ok) {
    refuse(file.name, found.reason, found.text);
    return [];
  }
  const { kind, text, title, child } = found;
  if (kind !== 'world') return [{ kind: DELIVERED_AS[kind], name: file.name, file, text }];
  const stem = file.name.replace(/(\.(json|jsonc|ya?ml|gz))+$/i, '');
  // A fork child's title is its parent's, unless it was renamed.
  const byFile = child && file.name !== PASTED && fileStem(stem) !== fileStem(title ?? '');
  await receiveWorld(text, byFile ? stem : title || stem);
  if (['replay', 'learn'].includes(useRoute.getState().screen)) goTo('run');
  return [];
}

/** Several files with a trajectory among them are a class's hand-ins, whatever the others are. */
async function areHandIns(files: readonly File[]): Promise<boolean> {
  if (files.length < 2 || !mayShow('replay')) return false;
  for (const file of files) {
    const found = await kernel.files.identify(file).catch(() => undefined);
    if (found?.ok && (found.kind === 'trajectory' || found.kind === 'peer_trajectory')) return true;
  }
  return false;
}

/** Opens each world, and hands every other kind of file to its screen. A refused file changes nothing. */
export async function openFiles(files: readonly File[]): Promise<void> {
  if (await areHandIns(files))
    return deliverAll(files.map((file) => ({ kind: 'trajectory', name: file.name, file, text: '' })));
  const deliveries: Delivery[] = [];
  for (const file of files) {
    try {
      deliveries.push(...(await openFile(file)));
    } catch (error) {
      refuse(file.name, messageOf(error));
    }
  }
  deliverAll(deliveries);
}

/** Opens what a fragment carries. Its content leaves the address, so that a reload keeps later edits. */
export async function openLink(fragment: string): Promise<void> {
  const view = readView(fragment);
  const link = await kernel.files.readLink(fragment);
  if (!link.ok) {
    refuse('The link', link.reason);
    return writeAddress();
  }
  const { kind, name, text, run } = link.value;
  const bench = view.student || !run ? null : await import('../run/visiting.ts');
  if (view.student) showView(view);
  if (kind === 'world') await receiveWorld(text, name);
  if (kind === 'world' && run) bench?.receiveRun(run);
  showView(view);
  if (kind !== 'world') deliver(kind, name, text);
  return writeAddress();
}

/** Pasted text is a share link, a document, a reaction with its rate, or else none of the studio's business. */
export async function openPasted(text: string): Promise<void> {
  const fragment = /^\s*https?:[^\s#]*(#\S*)\s*$/.exec(text)?.[1];
  if (fragment && carriesContent(fragment)) await openLink(fragment);
  else if (/^\s*[{[]|\n./.test(text) || givesRates(text)) await openFiles([new File([text], PASTED)]);
}
