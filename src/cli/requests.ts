// The line protocol of `chemworld serve`.
import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Session } from '../contract/reply.ts';
import { fail, ok, type Result } from '../contract/result.ts';
import { type LongLine, tooLong } from './input-lines.ts';

export function call(session: Session, { method, params = null }: JsonObject): Result<object> {
  if (params !== null && !isObject(params)) return fail('"params" must be an object.');
  const { seed = null, action } = params ?? {};
  switch (method) {
    case 'describe':
      return ok(session.describe());
    case 'reset':
      if (seed === null) return ok(session.reset());
      return Number.isSafeInteger(seed) && Number(seed) >= 0
        ? ok(session.reset(Number(seed)))
        : fail('A seed is a whole number from 0 up.');
    case 'validate':
    case 'step':
      return action === undefined ? fail(`${method} needs "params": {"action": …}.`) : session[method](action);
    default:
      return fail('"method" must be describe, reset, validate or step.');
  }
}

function parsed(line: string | LongLine): Result<JsonObject> {
  if (typeof line !== 'string') return fail(tooLong(LIMITS.documentBytes));
  try {
    const request: Json = JSON.parse(line);
    return isObject(request) ? ok(request) : fail('A request is an object with "method" and "params".');
  } catch (error) {
    return fail(`The line is not JSON. ${(error as Error).message}`);
  }
}

/** The reply to one line. A request's `id`, if it has one, is given back. */
export function answer(session: Session, line: string | LongLine): object {
  const request = parsed(line);
  const result = request.ok ? call(session, request.value) : request;
  const id = request.ok && typeof request.value.id !== 'object' ? request.value.id : undefined;
  return result.ok ? { id, result: result.value } : { id, error: result.reason };
}
