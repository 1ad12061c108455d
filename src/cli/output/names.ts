// Gives files their names. Each step is one that the system makes whole or not at all, so processes may race.
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { warn } from '../io.ts';
import { statOf, unless } from './target.ts';

/** A file that is being written, under a hidden name in the folder where it belongs. */
export interface Draft {
  readonly path: string;
  readonly fd: number;
}

/** `run.jsonl` with `-2` is `run-2.jsonl`, and `run.jsonl.gz` is `run-2.jsonl.gz`. */
export function suffixed(path: string, suffix: string): string {
  return path.replace(/(?<=[^/\\])(\.[^./\\]*)?(\.gz)?$/i, (extension) => suffix + extension);
}

/** It takes the permissions of the file whose place it is to take, which may be keeping laws secret. */
export function draftFor(file: string): Draft {
  mkdirSync(dirname(file), { recursive: true });
  const path = join(dirname(file), `.chemworld-${randomUUID()}.part`);
  const mode = statOf(file)?.mode;
  const fd = openSync(path, 'wx', mode);
  if (mode !== undefined && statSync(path).mode !== mode) fchmodSync(fd, mode);
  return { path, fd };
}

function reserve(name: string): boolean {
  return unless('EEXIST', () => closeSync(openSync(name, 'wx')));
}

/** Gives the draft this name, unless anything has it. */
export function nameIfFree({ path }: Draft, name: string): boolean {
  try {
    if (!unless('EEXIST', () => linkSync(path, name))) return false;
  } catch {
    // The disk has no hard links.
    if (!reserve(name)) return false;
    renameSync(path, name);
    return true;
  }
  unlinkSync(path);
  return true;
}

/** Gives the draft the first free name of `run-N.jsonl`, counting from `first`, and returns that N. */
export function numberFrom(draft: Draft, path: string, first: number): number {
  let number = first;
  while (!nameIfFree(draft, suffixed(path, `-${number}`))) number++;
  return number;
}

/** Moves what has the name to one that is this process's alone. Whoever has it open goes on writing into it there. */
function moveAside(file: string): string {
  let number = 1;
  while (!reserve(suffixed(file, `.earlier-${number}`))) number++;
  const name = suffixed(file, `.earlier-${number}`);
  try {
    unless('ENOENT', () => renameSync(file, name));
  } catch (error) {
    rmSync(name);
    throw error;
  }
  return name;
}

/**
 * Gives the draft this name. Whatever had it keeps a free one, unless it is empty or spent. It is judged only after
 * the move, since until then another process may put something else under the name.
 */
export function takeName(draft: Draft, file: string, isSpent: (earlier: string) => boolean = () => false): void {
  const moved: string[] = [];
  while (!nameIfFree(draft, file)) moved.push(moveAside(file));
  for (const name of moved) {
    if (lstatSync(name).size === 0 || isSpent(name)) rmSync(name);
    else warn(`What was in ${file} is now in ${name}.`);
  }
}
