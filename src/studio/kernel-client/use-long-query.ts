import { useLayoutEffect, useRef, useState } from 'react';
import { type Query, useWorkerQuery } from './use-query.ts';

type Ask<T, Progress> = (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<T>;

export interface LongQuery<T, Progress> extends Query<T> {
  /** Null until the work proves slow. */
  readonly progress: Progress | null;
}

/** Tells the worker when its work is no longer wanted. A worker that is lost has none left to withdraw. */
export function withdrawOn(signal: AbortSignal, withdraw: () => Promise<void>): void {
  signal.addEventListener('abort', () => withdraw().catch(() => undefined));
}

/** `useWorkerQuery` for work that may take long. Its signal is aborted when the inputs change or the screen is left. */
export function useLongQuery<T, Progress>(
  ask: Ask<T, Progress> | null,
  inputs: readonly unknown[],
): LongQuery<T, Progress> {
  const [progress, setProgress] = useState<Progress | null>(null);
  const inHand = useRef<AbortController>(null);
  // In the phase in which the next question is asked, or that one would be aborted.
  useLayoutEffect(() => () => inHand.current?.abort(), [ask === null, ...inputs]);

  async function asked(work: Ask<T, Progress>): Promise<T> {
    const controller = new AbortController();
    inHand.current = controller;
    try {
      // Progress comes by a channel of its own, and so may come after the answer.
      return await work(controller.signal, (now) => inHand.current === controller && setProgress(now));
    } finally {
      inHand.current = null;
      setProgress(null);
    }
  }

  return { ...useWorkerQuery(ask && (() => asked(ask)), inputs), progress };
}
