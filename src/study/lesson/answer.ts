// What a student did, which is all that is stored. Every verdict is worked out again from it by the kernel.
import type { Json } from '../../contract/json.ts';

export interface PlannedExperiment {
  readonly protocol: readonly Json[];
  /** The student's prediction that this experiment will tell the two worlds apart. */
  readonly expectsToTell: boolean;
}

export interface Answer {
  /** The ids of the choices picked, the number of a step, or `parent` or `child`. */
  readonly picked?: readonly string[];
  readonly actions?: readonly Json[];
  /** Hand-ins and browser storage have them under this name. */
  readonly trials?: readonly PlannedExperiment[];
  /** How often the question was begun again. Each time, what is hidden is drawn anew. */
  readonly retries?: number;
}

/** All the answers as they stood when the question at `from` was begun again, which took it and the later ones back. */
export interface TakenBack {
  readonly from: number;
  readonly answers: readonly Answer[];
}

export interface Work {
  /** The student's own random number, from which hidden things are drawn. */
  readonly draw: number;
  readonly answers: readonly Answer[];
  /** Oldest first. They count towards the marks. */
  readonly takenBack?: readonly TakenBack[];
}

export interface Verdict {
  readonly right: boolean;
  readonly headline: string;
  /** What the kernel did, in words. */
  readonly evidence: string;
}

/** Four significant digits, which is as many as a sentence needs. */
export function rounded(value: number): string {
  return String(Number(value.toPrecision(4)));
}
