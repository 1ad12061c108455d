// The line protocol of `chemworld serve`.
import { isObject, type Json, type JsonObject } from '../contract/json.ts';
import { LIMITS } from '../contract/limits.ts';
import type { Session } from '../contract/reply.ts';
import { type Failure, fail, ok, type Result } from '../contract/result.ts';
import { SealedSession } from '../study/sealed/session.ts';
import { type LongLine, tooLong } from './input-lines.ts';

function needsAction(method: string): Failure {
  return fail(`${method} needs "params": {"action": …}.`);
}

function sealedCall(session: SealedSession, method: Json, params: JsonObject): Result<object> {
  const { action, actions, rationale, stop_on_failure } = params;
  switch (method) {
    case 'describe':
      return ok(session.describe());
    case 'reset':
      return session.open();
    case 'validate':
      return action === undefined ? needsAction(method) : session.validate(action);
    case 'step':
      return action === undefined ? needsAction(method) : session.step(action, rationale);
    case 'recipe':
      return session.recipe(actions, { rationale, stop_on_failure });
    case 'usage':
      return session.usage(params);
    case 'finish':
      return session.finish();
    case 'questions':
      return session.questions();
    case 'submit':
      return session.submit(params);
    default:
      return fail('"method" must be describe, reset, validate, step, recipe, usage, finish, questions or submit.');
  }
}

export function call(session: Session, { method, params = null }: JsonObject): Result<object> {
  if (params !== null && !isObject(params)) return fail('"params" must be an object.');
  if (session instanceof SealedSession) return sealedCall(session, method, params ?? {});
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
      return action === undefined ? needsAction(method) : session[method](action);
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
