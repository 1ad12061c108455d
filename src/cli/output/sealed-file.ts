// The file of a sealed run. After every write it is a whole trajectory: new steps go over the closing line, and a new
// closing line follows them.
import { closeSync, fsyncSync, ftruncateSync, readFileSync, renameSync, rmSync, type Stats, writeSync } from 'node:fs';
import { LIMITS } from '../../contract/limits.ts';
import { ok, type Result } from '../../contract/result.ts';
import { decodeBytes, tooLarge } from '../../formats/bytes.ts';
import { lineOf, readTrajectory, type Trajectory } from '../../formats/trajectory.ts';
import { objectIn } from '../../formats/trajectory-lines.ts';
import type { Run } from '../../study/run.ts';
import { draftFor, takeName } from './names.ts';
import { sameFile, statOf } from './target.ts';

/** Room for one more step of any size, and for a closing line with a submission. */
const SPARE_BYTES = 4_000_000;
const NEWLINE = 0x0a;

function writeAt(fd: number, bytes: Buffer, position: number): number {
  for (let done = 0; done < bytes.length; ) done += writeSync(fd, bytes, done, bytes.length - done, position + done);
  return position + bytes.length;
}

/** Without a last line that a killed process left half written. */
function wholeLines(bytes: Buffer): Buffer {
  const end = bytes.lastIndexOf(NEWLINE) + 1;
  const last = bytes.subarray(end).toString();
  return end > 0 && last.startsWith('{') && !objectIn(last) ? bytes.subarray(0, end) : bytes;
}

/** Claim the file first. Nothing is touched before the first `write`. */
export class SealedFile {
  private fd: number | undefined;
  private known: Stats | undefined;
  private steps = 0;
  private closing = Buffer.alloc(0);
  private closingAt = 0;

  constructor(
    private readonly file: string,
    private readonly limitBytes: number = LIMITS.trajectoryBytes,
  ) {}

  /** Another step might make it larger than a reader takes. */
  get full(): boolean {
    return this.closingAt + SPARE_BYTES > this.limitBytes;
  }

  /** What the file holds already, if anything. */
  read(): Result<Trajectory | undefined> {
    this.known = statOf(this.file);
    if (!this.known?.size) return ok(undefined);
    if (this.known.size > this.limitBytes) return tooLarge(this.limitBytes);
    const text = decodeBytes(wholeLines(readFileSync(this.file)), this.limitBytes);
    if (!text.ok) return text;
    return text.value.trim() === '' ? ok(undefined) : readTrajectory(text.value);
  }

  /**
   * Once the episode has `ended`, the closing line may be all that says so, and no kill may tear it. The file is then
   * made anew and takes its name in one move.
   */
  write(run: Run, ended: boolean): void {
    const closing = Buffer.from(lineOf(run.closing));
    if (closing.equals(this.closing)) return;
    if (this.fd === undefined || ended) this.replace(run, closing);
    else this.extend(this.fd, run, closing);
    this.steps = run.records.length;
    this.closing = closing;
  }

  private extend(fd: number, { records }: Run, closing: Buffer): void {
    const steps = Buffer.from(records.slice(this.steps).map(lineOf).join(''));
    const length = steps.length + closing.length;
    // Blank lines cover what is left of a longer closing line, until it is cut off.
    const blank = Buffer.alloc(Math.max(0, this.closing.length - length), NEWLINE);
    try {
      writeAt(fd, Buffer.concat([steps, closing, blank]), this.closingAt);
    } catch (error) {
      ftruncateSync(fd, writeAt(fd, this.closing, this.closingAt));
      throw error;
    }
    if (blank.length > 0) ftruncateSync(fd, this.closingAt + length);
    this.closingAt += steps.length;
  }

  private replace({ header, records }: Run, closing: Buffer): void {
    const draft = draftFor(this.file);
    try {
      const end = [header, ...records].reduce((at, line) => writeAt(draft.fd, Buffer.from(lineOf(line)), at), 0);
      writeAt(draft.fd, closing, end);
      fsyncSync(draft.fd);
      // What a command that is not sealed has put there meanwhile is moved aside.
      if (sameFile(this.known, statOf(this.file))) renameSync(draft.path, this.file);
      else takeName(draft, this.file);
      this.closingAt = end;
    } finally {
      rmSync(draft.path, { force: true });
    }
    if (this.fd !== undefined) closeSync(this.fd);
    this.fd = draft.fd;
    this.known = statOf(this.file);
  }
}
