import { useCallback, useEffect, useRef, useState } from 'react';
import { messageOf } from '../ui/format.ts';
import type { JobControl } from './pool.ts';

interface JobState {
  readonly running: boolean;
  readonly done: number;
  readonly total: number;
  readonly error: string | null;
}

export interface Job extends JobState {
  /** Cancels the job before it. Gives undefined if the work is cancelled or fails. */
  start<T>(work: (control: Required<JobControl>) => Promise<T>): Promise<T | undefined>;
  cancel(): void;
}

const IDLE: JobState = { running: false, done: 0, total: 0, error: null };

/** Long work with progress and cancel. It is cancelled when its component goes. */
export function useJob(): Job {
  const [state, setState] = useState(IDLE);
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);

  const cancel = useCallback(() => {
    controller.current?.abort();
    setState(IDLE);
  }, []);

  const start: Job['start'] = useCallback(async (work) => {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    const report = (change: Partial<JobState>): void => {
      if (!signal.aborted) setState((before) => ({ ...before, ...change }));
    };
    report({ ...IDLE, running: true });
    try {
      const value = await work({ signal, onProgress: (done, total) => report({ done, total }) });
      report({ running: false });
      return signal.aborted ? undefined : value;
    } catch (error) {
      report({ running: false, error: messageOf(error) });
      return undefined;
    }
  }, []);

  return { ...state, start, cancel };
}
