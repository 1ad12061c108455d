// A folder that the user picked or dropped. A browser lends it to one page, until that is reloaded.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Contents } from '../../../worker/evaluations.ts';
import { kernel } from '../../kernel-client/client.ts';
import { answered } from '../calls.ts';

export interface Folder {
  readonly name: string;
  /** By its path in the folder. */
  file(path: string): Promise<File | undefined>;
}

export interface Listing extends Contents {
  /** Those that the plan names. None has been read. */
  readonly files: ReadonlyMap<string, File>;
  readonly stamp: string;
}

/** The files of the folder that this page last verified, or was given again. */
export const useLent = create<Pick<Listing, 'files' | 'stamp'> | null>(() => null);

export function pickedFolder(files: readonly File[]): Folder {
  const [name] = files[0].webkitRelativePath.split('/');
  const byPath = new Map(files.map((file) => [file.webkitRelativePath.slice(name.length + 1).normalize(), file]));
  return { name, file: async (path) => byPath.get(path.normalize()) };
}

function droppedFolder(root: FileSystemDirectoryEntry): Folder {
  return {
    name: root.name,
    file: (path) =>
      new Promise((resolve) => {
        const none = (): void => resolve(undefined);
        root.getFile(path, {}, (entry) => (entry as FileSystemFileEntry).file(resolve, none), none);
      }),
  };
}

/** Takes a folder that is dropped anywhere on the page. Files go their usual way. */
export function useFolderDrop(onFolder: (folder: Folder) => void): void {
  useEffect(() => {
    const drop = (event: DragEvent): void => {
      const entries = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry());
      const root = entries.find((entry) => entry?.isDirectory);
      if (!root) return;
      event.preventDefault();
      onFolder(droppedFolder(root as FileSystemDirectoryEntry));
    };
    addEventListener('drop', drop, { capture: true });
    return () => removeEventListener('drop', drop, { capture: true });
  }, [onFolder]);
}

/** The page waits for the disk when it asks for a file's size. */
const FILES_AT_A_TIME = 50;

/** By a message, since a hidden tab's timers are slowed. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  });
}

export async function listingOf(folder: Folder): Promise<Listing> {
  const planPath = await kernel.evaluations.planFile();
  const planFile = await folder.file(planPath);
  if (!planFile)
    throw new Error(`“${folder.name}” has no ${planPath}. Choose a folder that “chemworld evaluate” wrote.`);
  const contents = await answered(kernel.evaluations.contents(planFile));
  const paths = [...new Set(contents.runs.flatMap((run) => run.paths))];
  const files = new Map<string, File>();
  let [bytes, changed] = [0, 0];
  for (let start = 0; start < paths.length; start += FILES_AT_A_TIME) {
    const some = paths.slice(start, start + FILES_AT_A_TIME);
    for (const [i, file] of (await Promise.all(some.map(folder.file))).entries()) {
      if (!file) continue;
      files.set(some[i], file);
      bytes += file.size;
      changed = Math.max(changed, file.lastModified);
    }
    await nextTask();
  }
  return { ...contents, files, stamp: [contents.id, files.size, bytes, changed].join() };
}
