// Checks a file's hash chain link by link, so that one edit does not blind the replay to the next.

import type { StepRecord } from '../formats/record.ts';
import type { Edition } from '../kernel/editions/edition.ts';

/** `mends`: it holds, and shows that in the lines before it only the hashes were wrong. */
export type Link = 'holds' | 'mends' | 'fails';

export class ChainCheck {
  /** The last line's hash as its content gives it, and as the file has it. */
  private due: string;
  private written: unknown;

  /** Starts from the hash of the header. */
  constructor(
    private readonly edition: Edition,
    due: string,
    written: unknown,
  ) {
    this.due = due;
    this.written = written;
  }

  /** Takes the next step as it was replayed, and the hash that the file gives it. */
  step(replayed: StepRecord, written: unknown): Link {
    if (written === replayed.hash) return this.follow(written, replayed.hash, undefined);
    const after = (chain: unknown): string => this.edition.record(String(chain), replayed).hash;
    return this.follow(written, after(this.due), after(this.written));
  }

  closing(written: unknown): Link {
    return this.follow(written, this.due, this.written);
  }

  private follow(written: unknown, afterDue: string, afterWritten: unknown): Link {
    const wasWrong = this.due !== this.written;
    const link = written === afterWritten ? 'holds' : written !== afterDue ? 'fails' : wasWrong ? 'mends' : 'holds';
    this.due = link === 'fails' ? afterDue : String(written);
    this.written = written;
    return link;
  }
}
