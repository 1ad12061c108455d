import { useState } from 'react';
import type { Json } from '../../contract/json.ts';
import type { Validation } from '../../contract/reply.ts';
import { ok, type Result } from '../../contract/result.ts';
import type { Audience, BenchProgress, Overview, RunSpec, StepView } from '../../worker/bench.ts';
import type { FormCard } from '../../worker/bench-card.ts';
import { kernel } from '../kernel-client/client.ts';
import { type LongQuery, useLongQuery, withdrawOn } from '../kernel-client/use-long-query.ts';
import { type Query, useWorkerQuery } from '../kernel-client/use-query.ts';

function unwrapped<T>({ value, busy, error }: Query<Result<T> | undefined>): Query<T> {
  if (value?.ok === false) return { value: undefined, busy, error: busy ? null : value.reason };
  return { value: value?.value, busy, error };
}

export function useTask(worldText: string): Query<FormCard> {
  return unwrapped(useWorkerQuery(() => kernel.runs.task(worldText), [worldText]));
}

/** With what it was asked for by, which is an earlier request while the next is being run. */
export interface ShownRun extends Overview {
  readonly spec: RunSpec;
  readonly audience: Audience;
}

/**
 * Marks and chart series. They are asked for again only when `spec` changes, so keep it memoised.
 * The view of `step` comes with them, so that an action reaches the screen in one answer and one frame.
 * A long run tells its progress, and is given up when `spec` changes or the screen is left.
 */
export function useRun(
  spec: RunSpec | null,
  audience: Audience = 'evaluator',
  step?: number,
  vessel?: string,
): LongQuery<ShownRun, BenchProgress> {
  const query = useLongQuery<Result<ShownRun> | undefined, BenchProgress>(
    spec &&
      (async (signal, onProgress) => {
        withdrawOn(signal, kernel.bench.withdraw);
        const run = await kernel.bench.open(spec, audience, step, vessel, onProgress);
        return run?.ok ? ok({ ...run.value, spec, audience }) : run;
      }),
    [spec, audience, vessel],
  );
  return { ...unwrapped(query), progress: query.progress };
}

/** Asks by the run's id, which spares sending its actions. A run that the worker has let go is made again. */
export async function askAbout<T>(
  { id, spec }: ShownRun,
  ask: (id: string) => Promise<T | undefined>,
): Promise<T | undefined> {
  const answer = await ask(id);
  if (answer !== undefined) return answer;
  const remade = await kernel.bench.remake(spec);
  return remade === undefined ? undefined : ask(remade);
}

/** A scrub asks faster than the worker answers, so an overtaken answer is shown too. */
export function useStepView(run: ShownRun | undefined, step: number, vessel?: string): Query<StepView | undefined> {
  const ask = (shown: ShownRun): Promise<StepView | undefined> =>
    askAbout(shown, (id) => kernel.bench.step(id, step, shown.audience, vessel));
  const given = run?.view?.step === step ? run.view : undefined;
  const [latest, setLatest] = useState(given);
  if (given && given !== latest) setLatest(given);
  const query = useWorkerQuery(run && !given ? async () => setLatest(await ask(run)) : null, [run, step]);
  return { ...query, value: run && (given ?? latest) };
}

/** What preflight and the preconditions would say of `action`, were it submitted after `step`. */
export function useValidation(run: ShownRun | undefined, step: number, action: Json): Validation | undefined {
  const ask = (id: string): Promise<Validation | undefined> => kernel.bench.validate(id, step, action);
  const inputs = [run, step, JSON.stringify(action)];
  return useWorkerQuery(run ? () => askAbout(run, ask) : null, inputs).value;
}
