// A drag or a scrub asks faster than the worker answers. These hooks show every answer, also an overtaken one.

import { startTransition, useState } from 'react';
import type { Change, ForkProgress, ForkStep, ForkView, OnForkProgress, RunSpec } from '../../worker/forks.ts';
import { kernel } from '../kernel-client/client.ts';
import { useLongQuery, withdrawOn } from '../kernel-client/use-long-query.ts';
import { useWorkerQuery } from '../kernel-client/use-query.ts';
import { useSlow } from '../ui/use-pace.ts';
import { useFork } from './store.ts';

const SLOW_MS = 500;

interface Viewed {
  /** Of the last child that compiled. */
  readonly view: ForkView | undefined;
  readonly refusal: string | null;
  /** The answer for the latest change is a long time coming. */
  readonly slow: boolean;
  readonly progress: ForkProgress | null;
  /** These actions and this change have had their answer. */
  readonly answered: boolean;
}

export function useView(spec: RunSpec, change: Change): Viewed {
  const chosen = useFork((fork) => fork.shown);
  const [last, setLast] = useState<{ readonly view: ForkView; readonly path: string }>();
  const [answer, setAnswer] = useState<{ readonly spec: RunSpec; readonly change: Change }>();
  // What the worker chose to draw for a law stays while its value moves.
  const kept = last?.path === change.path ? last.view : undefined;
  const shown = {
    quantity: chosen.quantity ?? kept?.quantity.name ?? null,
    channel: chosen.channel ?? kept?.channel ?? null,
  };
  const {
    value: refusal,
    error,
    busy,
    progress,
  } = useLongQuery(
    async (signal, onProgress: OnForkProgress) => {
      withdrawOn(signal, kernel.forks.withdraw);
      const result = await kernel.forks.view(spec, change, shown, onProgress);
      if (!result) return null;
      setAnswer({ spec, change });
      if (result.ok) setLast({ view: result.value, path: change.path });
      return result.ok ? null : result.reason;
    },
    [spec, change, chosen],
  );
  const slow = useSlow(busy, SLOW_MS);
  const answered = error !== null || (answer?.spec === spec && answer.change === change);
  return { view: last?.view, refusal: error ?? refusal ?? null, slow, progress, answered };
}

export function useForkStep(
  view: ForkView,
  step: number,
): { readonly detail: ForkStep | null; readonly error: string | null } {
  const [detail, setDetail] = useState<ForkStep | null>(null);
  const { error } = useWorkerQuery(async () => {
    const answer = await kernel.forks.step(step, view.quantity.name);
    // The cursor and the charts of the whole run go first.
    startTransition(() => setDetail(answer));
  }, [view, step]);
  return { detail, error };
}
