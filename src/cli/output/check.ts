// Refuses an output before any work is done, and without touching it. One that is stdout gets that to itself.
import { accessSync, constants, lstatSync, mkdtempSync, rmdirSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { type FileKind, nameOfKind } from '../../formats/file-kind.ts';
import { Exit, leaveStdoutToOutput } from '../io.ts';
import { isStdout, isStream, kindAt, ownStream, sameFile, statOf, targetOf, unless } from './target.ts';

/** The files that a command reads. A name that is no file, such as a bundled world's, is passed over. */
export type Inputs = readonly (string | undefined)[];

/** Throws unless a file can be made in this folder, or in the nearest one above it that exists. */
function tryFolder(folder: string): void {
  let nearest = folder;
  while (!statOf(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  accessSync(nearest, constants.W_OK | constants.X_OK);
  // Root passes that test everywhere, also in /proc, where nothing can be made.
  if (((statOf(nearest)?.mode ?? 0) & 0o222) === 0) rmdirSync(mkdtempSync(join(nearest, '.chemworld-')));
}

function faultOf(path: string, kind: FileKind, inputs: Inputs): string | undefined {
  const file = targetOf(path);
  const stats = statOf(file);
  if (stats?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) return 'This is a folder. Name a file.';
  const input = stats?.isFile() && inputs.find((one) => one && sameFile(stats, statOf(one)));
  if (input) return `The output is an input of this command${input === path ? '' : `, ${input}`}. Choose another name.`;
  if (ownStream(file)) return undefined;
  unless('ENOENT', () => accessSync(file, constants.W_OK));
  if (isStream(file)) return undefined;
  tryFolder(dirname(file));
  const found = kindAt(file);
  if (found === null || found === kind) return undefined;
  return `This is ${nameOfKind(found)}, and ${nameOfKind(kind)} would replace it. Choose another name, or delete it first.`;
}

/** A client that starts a server seldom says in which folder, so a relative path is spelled out. */
export function unwritable(path: string, error: unknown): Exit {
  const [code, words] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (!code) throw error;
  const where = isAbsolute(path) ? '' : ` In full it is ${resolve(path)}; give an absolute path to write elsewhere.`;
  return new Exit(`${path}: This cannot be written: ${words} (${code}).${where}`);
}

export function checkOutput(path: string, kind: FileKind, inputs: Inputs): void {
  let fault: string | undefined;
  try {
    fault = faultOf(path, kind, inputs);
  } catch (error) {
    throw unwritable(path, error);
  }
  if (fault) throw new Exit(`${path}: ${fault}`);
  if (isStdout(path)) leaveStdoutToOutput();
}

/** For files of one folder. Once one that is not there yet has passed, so would any other. */
export function checkOutputs(paths: readonly string[], kind: FileKind, inputs: Inputs): void {
  const isNew = (path: string): boolean => !lstatSync(path, { throwIfNoEntry: false });
  let takesNewFiles = false;
  for (const path of paths) {
    if (takesNewFiles && isNew(path)) continue;
    checkOutput(path, kind, inputs);
    takesNewFiles ||= isNew(path);
  }
}
