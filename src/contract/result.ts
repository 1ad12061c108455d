/** An expected failure as a value. `reason` is a sentence for the person who must mend it. */
export interface Failure {
  readonly ok: false;
  readonly reason: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(reason: string): Failure {
  return { ok: false, reason };
}
