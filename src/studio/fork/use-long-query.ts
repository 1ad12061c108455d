import { useLayoutEffect, useRef, useState } from 'react';
import type { ForkProgress, OnForkProgress } from '../../worker/forks.ts';
import { type Query, useWorkerQuery } from '../kernel-client/use-query.ts';

type Ask<T> = (signal: AbortSignal, onProgress: OnForkProgress) => Promise<T>;

/** `useWorkerQuery` for work that may take long. Its signal is aborted when the inputs change or the screen is left. */
export function useLongQuery<T>(
  ask: Ask<T> | null,
  inputs: readonly unknown[],
): Query<T> & { readonly progress: ForkProgress | null } {
  const [progress, setProgress] = useState<ForkProgress | null>(null);
  const inHand = useRef<AbortController>(null);
  // In the phase in which the next question is asked, or that one would be aborted.
  useLayoutEffect(() => () => inHand.current?.abort(), [ask === null, ...inputs]);

  async function asked(work: Ask<T>): Promise<T> {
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
