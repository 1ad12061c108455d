// The ways in which text reaches an output. Nothing is touched before the first write.
import { closeSync, constants, fsyncSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { warn } from '../io.ts';
import { writeOut } from '../stdout.ts';
import { unwritable } from './check.ts';
import { type Draft, draftFor, nameIfFree, numberFrom, suffixed, takeName } from './names.ts';
import { isSpent, type OutputKind } from './spent.ts';
import { fileBehind, isStream, keepsContent, ownStream, statOf, targetOf } from './target.ts';

/** A file up to this size is made in one go, so a process that is killed while it computes leaves no draft. */
const HELD_CHARACTERS = 4_000_000;

export interface Sink {
  write(text: string): void;
  close(): void;
}

/** Runs a write, and names the output if it fails. */
function onto<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Under a `.gz` name each write is a whole gzip member, so the file is valid gzip after every one. */
function encoded(path: string, text: string): string | Uint8Array {
  return /\.gz$/i.test(path) ? gzipSync(text) : text;
}

function appending(path: string, fd: number): Sink {
  return { write: (text) => onto(path, () => writeFileSync(fd, encoded(path, text))), close: () => closeSync(fd) };
}

function streamAt(path: string): Sink {
  if (fileBehind(path) && statOf(path)?.size)
    warn(`Warning: ${path} already has content, and is appended to. Cut the new part out before you open it.`);
  const own = ownStream(path);
  if (!own) return appending(path, openSync(path, constants.O_WRONLY | constants.O_APPEND));
  const write = own === process.stdout ? writeOut : own.write.bind(own);
  return { write: (text) => void write(encoded(path, text)), close: () => undefined };
}

/** Writes the start of a file aside, names it, and leaves it open. A file with a name is so never seen empty. */
function growing(path: string, file: string, start: string, name: (draft: Draft) => void): Sink {
  const draft = draftFor(file);
  try {
    writeFileSync(draft.fd, encoded(path, start));
    name(draft);
  } finally {
    rmSync(draft.path, { force: true });
  }
  return appending(path, draft.fd);
}

/** The files of one process's episodes, each written as it goes: `path`, and then `-2`, `-3` where those are free. */
export class EpisodeFiles {
  private number = 0;
  private stream: Sink | undefined;

  constructor(private readonly path: string) {}

  /** The next episode's file. It is made by the first write. */
  next(): Sink {
    let sink: Sink | undefined;
    return {
      write: (text) => {
        if (sink) sink.write(text);
        else sink = this.open(text);
      },
      close: () => sink?.close(),
    };
  }

  private open(start: string): Sink {
    return onto(this.path, () => {
      const { path } = this;
      const file = targetOf(path);
      const streamed = this.stream !== undefined || isStream(file);
      if (++this.number === 1)
        return streamed ? this.inStream(file, start) : growing(path, file, start, (draft) => takeName(draft, file));
      const first = streamed ? fileBehind(file) : path;
      if (!first) return this.inStream(file, start);
      return growing(path, first, start, (draft) => {
        this.number = numberFrom(draft, first, this.number);
      });
    });
  }

  private inStream(file: string, start: string): Sink {
    if (this.number === 2 && keepsContent(file))
      warn(
        `Warning: ${this.path} now gets a second episode, and a trajectory holds one. Split it before each header line to replay it, or give --out a file.`,
      );
    this.stream ??= streamAt(file);
    this.stream.write(start);
    return { write: this.stream.write, close: () => undefined };
  }
}

/** A file that takes its name only once it is whole. */
export class WholeFile implements Sink {
  private readonly file: string;
  private held = '';
  private start: string | undefined;
  private draft: Draft | undefined;
  private sink: Sink | undefined;

  constructor(
    private readonly path: string,
    private readonly kind: OutputKind,
  ) {
    this.file = onto(path, () => targetOf(path));
  }

  write(text: string): void {
    this.start ??= text;
    this.held += text;
    if (this.held.length > HELD_CHARACTERS) this.guarded(() => this.flush());
  }

  /** Replaces a file that the command could make again. Any other is moved aside. */
  close(): void {
    this.finish((draft) => {
      if (nameIfFree(draft, this.file)) return;
      fsyncSync(draft.fd);
      takeName(draft, this.file, (earlier) => isSpent(earlier, this.kind, this.start ?? ''));
    });
  }

  /** For work that was cut short, which replaces nothing. Returns where it went. */
  closeBeside(): string {
    let name = this.path;
    this.finish((draft) => {
      if (!nameIfFree(draft, this.file)) name = suffixed(this.file, `-${numberFrom(draft, this.file, 2)}`);
    });
    return name;
  }

  private finish(name: (draft: Draft) => void): void {
    this.guarded(() => {
      this.flush();
      if (this.draft) name(this.draft);
      this.sink?.close();
    });
  }

  private flush(): void {
    if (!this.sink && !isStream(this.file)) this.draft = draftFor(this.file);
    this.sink ??= this.draft ? appending(this.path, this.draft.fd) : streamAt(this.file);
    this.sink.write(this.held);
    this.held = '';
  }

  private guarded(write: () => void): void {
    try {
      onto(this.path, write);
    } catch (error) {
      if (this.draft) rmSync(this.draft.path, { force: true });
      throw error;
    }
  }
}

export function writeWhole(path: string, kind: OutputKind, text: string): void {
  const file = new WholeFile(path, kind);
  file.write(text);
  file.close();
}
