// The ways in which text reaches an output. Nothing is touched before the first write.
import { closeSync, constants, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { FileKind } from '../../formats/file-kind.ts';
import { unwritable } from './check.ts';
import { type Draft, draftFor, nameIfFree, numberFrom, suffixed, takeName } from './names.ts';
import { isStream, isUnfinished, kindAt, ownStream, targetOf } from './target.ts';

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

function appending(path: string, fd: number): Sink {
  return { write: (text) => onto(path, () => writeFileSync(fd, text)), close: () => closeSync(fd) };
}

function streamAt(path: string): Sink {
  const own = ownStream(path);
  if (own) return { write: (text) => void own.write(text), close: () => undefined };
  return appending(path, openSync(path, constants.O_WRONLY | constants.O_APPEND));
}

/** Writes the start of a file aside, names it, and leaves it open. A file with a name is so never seen empty. */
function growing(path: string, file: string, start: string, name: (draft: Draft) => void): Sink {
  const draft = draftFor(file);
  try {
    writeFileSync(draft.fd, start);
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
      if (this.stream || isStream(file)) {
        this.stream ??= streamAt(file);
        this.stream.write(start);
        return { write: this.stream.write, close: () => undefined };
      }
      if (++this.number === 1) return growing(path, file, start, (draft) => takeName(draft, file));
      return growing(path, path, start, (draft) => {
        this.number = numberFrom(draft, path, this.number);
      });
    });
  }
}

/** A file that takes its name only once it is whole. */
export class WholeFile implements Sink {
  private readonly file: string;
  private held = '';
  private draft: Draft | undefined;
  private sink: Sink | undefined;

  constructor(
    private readonly path: string,
    private readonly kind: FileKind,
  ) {
    this.file = onto(path, () => targetOf(path));
  }

  write(text: string): void {
    this.held += text;
    if (this.held.length > HELD_CHARACTERS) this.guarded(() => this.flush());
  }

  /** Replaces a file of its own kind. Any other that has come meanwhile is moved aside, and so is a run in progress. */
  close(): void {
    this.finish((draft) => {
      if (nameIfFree(draft, this.file)) return;
      fsyncSync(draft.fd);
      const found = kindAt(this.file);
      const spent = found === null || (found === this.kind && !(found === 'trajectory' && isUnfinished(this.file)));
      if (spent) renameSync(draft.path, this.file);
      else takeName(draft, this.file);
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

export function writeWhole(path: string, kind: FileKind, text: string): void {
  const file = new WholeFile(path, kind);
  file.write(text);
  file.close();
}
