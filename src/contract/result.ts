/** An expected failure as a value. `reason` is a sentence for the person who must mend it. */
export interface Failure {
  readonly ok: false;
  readonly reason: string;
  /** A stable name for the reason, where a record may come to hold it. */
  readonly code?: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(reason: string, code?: string): Failure {
  return { ok: false, reason, ...(code && { code }) };
}
