import type { Json, JsonObject } from '../../contract/json.ts';
import type { Point } from './space.ts';

/** One thing that did not hold. Steps count from 1. */
export interface Fault {
  readonly check: string;
  readonly message: string;
  readonly step?: number;
  /** For an action that was stopped: its operation and the check that stopped it. */
  readonly cause?: string;
  /** For the first fault of an author's case: the cause in words, and what to change in the world. */
  readonly title?: string;
  readonly advice?: string;
}

/** What a pass does not show. */
export interface Caution {
  readonly message: string;
  /** The place in the world of the limit that would stop the case, if that is the trouble. */
  readonly limit?: string;
}

/** All that is needed to run a case again. */
export interface CaseInputs {
  readonly document: JsonObject;
  readonly seed: number;
  readonly actions: readonly Json[];
}

/** What became of one counted item of a row. It passes if it has no faults. */
export interface Verdict {
  readonly row: string;
  readonly name: string;
  readonly faults: readonly Fault[];
  readonly caution?: Caution;
  /** Where the case lies in the parameter ranges. */
  readonly point?: Point;
  /** Kept for a failure that can be run again. */
  readonly trial?: CaseInputs;
}

export function verdict(
  row: string,
  name: string,
  faults: readonly Fault[],
  inputs?: CaseInputs,
  point?: Point,
): Verdict {
  const kept = inputs && faults.length > 0 && { document: inputs.document, seed: inputs.seed, actions: inputs.actions };
  return { row, name, faults, ...(point && { point }), ...(kept && { trial: kept }) };
}

/** No fault if the claim holds, and otherwise one. */
export function unless(holds: boolean, check: string, message: string, step?: number): Fault[] {
  return holds ? [] : [{ check, message, ...(step !== undefined && { step }) }];
}

export function near(a: number, b: number, absolute: number, relative = 1e-9): boolean {
  return Math.abs(a - b) <= absolute + relative * Math.max(Math.abs(a), Math.abs(b));
}
