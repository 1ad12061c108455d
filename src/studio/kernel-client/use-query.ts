import { useLayoutEffect, useMemo, useState } from 'react';
import { messageOf } from '../ui/format.ts';
import { useGeneration } from './client.ts';
import { LatestOnly } from './latest.ts';

export interface Query<T> {
  /** The last answer. While `busy`, it is for earlier input. */
  readonly value: T | undefined;
  readonly busy: boolean;
  readonly error: string | null;
}

interface Settled<T> {
  readonly question: object | null;
  readonly value?: T;
  readonly error?: string;
}

/** Asks whenever `inputs` change or the worker is replaced. A late reply for older input is dropped. */
export function useWorkerQuery<T>(ask: (() => Promise<T>) | null, inputs: readonly unknown[]): Query<T> {
  const generation = useGeneration();
  const [line] = useState(() => new LatestOnly<T>());
  const [settled, setSettled] = useState<Settled<T>>({ question: null });
  const question = useMemo(() => ask && { ask }, [generation, ask === null, ...inputs]);

  // Asked before the browser paints, so that the worker and the page work at the same time.
  useLayoutEffect(() => {
    if (!question) return undefined;
    return line.submit({
      ask: question.ask,
      onAnswer: (answer) =>
        setSettled(
          'value' in answer ? { question, value: answer.value } : { question, error: messageOf(answer.error) },
        ),
    });
  }, [line, question]);

  if (!question) return { value: undefined, busy: false, error: null };
  const busy = settled.question !== question;
  return { value: settled.value, busy, error: busy ? null : (settled.error ?? null) };
}
