// What an output's path leads to, and what is there now.
import {
  closeSync,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { LIMITS } from '../../contract/limits.ts';
import { decodeBytes, isGzip, Unpacker } from '../../formats/bytes.ts';
import { type FileKind, fileKindOf, isCurves, kindOfValue } from '../../formats/file-kind.ts';
import { objectIn } from '../../formats/trajectory-lines.ts';

/** Room for a trajectory's header, which holds a whole world. */
const HEAD_BYTES = 2 * LIMITS.documentBytes;
const TAIL_BYTES = 256;

/** False if the call failed with this code, which says that another process was there first. */
export function unless(code: 'EEXIST' | 'ENOENT', call: () => void): boolean {
  try {
    call();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === code) return false;
    throw error;
  }
}

export function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

export function sameFile(a: Stats | undefined, b: Stats | undefined): boolean {
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino;
}

/** This process's stdout or stderr, if the path leads there. */
export function ownStream(path: string): NodeJS.WriteStream | undefined {
  const stats = statOf(path);
  if (sameFile(stats, fstatSync(1))) return process.stdout;
  return sameFile(stats, fstatSync(2)) ? process.stderr : undefined;
}

/** A device, a pipe or an open descriptor is written to where it is, and never replaced. */
export function isStream(path: string): boolean {
  const stats = statOf(path);
  return !!stats && (!stats.isFile() || !!ownStream(path) || /^\/(dev|proc\/\w+)\/fd\//.test(resolve(path)));
}

/** The absolute path with every symbolic link followed, also where the file or its folders are yet to be made. */
function followed(path: string): string {
  const here = dirname(path) === path ? realpathSync.native(path) : join(followed(dirname(path)), basename(path));
  if (!lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink()) return here;
  // This throws for links that go in a circle.
  statOf(here);
  const target = readlinkSync(here);
  return followed(isAbsolute(target) ? target : dirname(here) + sep + target);
}

/** The file that an open descriptor leads to, where the system tells its name. */
export function fileBehind(stream: string): string | undefined {
  const stats = statOf(stream);
  if (!stats?.isFile() || stats.nlink === 0) return undefined;
  const file = realpathSync.native(stream);
  return file.startsWith('/dev/fd/') ? undefined : file;
}

/** What is written here can be read back, as it cannot from a terminal or /dev/null. */
export function keepsContent(stream: string): boolean {
  return !statOf(stream)?.isCharacterDevice();
}

/** Whatever else is printed would end up in this output. */
export function isStdout(path: string): boolean {
  return ownStream(path) === process.stdout && keepsContent(path);
}

/** The stream, or the file itself, that a path names. */
export function targetOf(path: string): string {
  return isStream(path) ? path : followed(path);
}

/** A negative count takes the file's last bytes. A file that is not there has none. */
function bytesOf(path: string, count: number): Buffer {
  let fd = -1;
  if (
    !unless('ENOENT', () => {
      fd = openSync(path, 'r');
    })
  )
    return Buffer.alloc(0);
  try {
    const { size } = fstatSync(fd);
    const bytes = Buffer.alloc(Math.min(size, Math.abs(count)));
    return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, count < 0 ? size - bytes.length : 0));
  } finally {
    closeSync(fd);
  }
}

/** Undefined if the file does not start with text. */
export function firstLineAt(path: string): string | undefined {
  const head = decodeBytes(bytesOf(path, HEAD_BYTES), HEAD_BYTES, (piece) => piece.trimStart().includes('\n'));
  return head.ok ? head.value.trimStart().split('\n', 1)[0] : undefined;
}

/** Undefined if the file is not text, or too large for a document. */
export function documentAt(path: string): string | undefined {
  const whole = decodeBytes(bytesOf(path, HEAD_BYTES), LIMITS.documentBytes);
  return whole.ok ? whole.value : undefined;
}

/** The kind of a file's content, or null if it has none. */
export function kindAt(path: string): FileKind | null {
  const head = firstLineAt(path) ?? '';
  if (isCurves(head)) return 'curves';
  const firstLine = objectIn(head);
  if (firstLine?.schema_version) return kindOfValue(firstLine);
  const whole = documentAt(path);
  if (whole === undefined) return 'unknown';
  return whole.trim() === '' ? null : fileKindOf(whole);
}

/** The last bytes of a file's content. Gzip can only be read from its start, and gives what precedes any damage. */
function tailOf(path: string): Buffer {
  if (!isGzip(bytesOf(path, 1))) return bytesOf(path, -TAIL_BYTES);
  let tail = Buffer.alloc(0);
  try {
    for (const piece of new Unpacker().push(bytesOf(path, LIMITS.trajectoryBytes)))
      tail = Buffer.concat([tail, piece.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
  }
  return tail;
}

/** A trajectory that ends in a step or in its header, so that a process may still be writing it. */
export function isUnfinished(path: string): boolean {
  return !objectIn(tailOf(path).toString().trimEnd().split('\n').at(-1) ?? '')?.chain;
}
