import { useCallback, useLayoutEffect, useRef } from 'react';

/** One function that calls the latest `handler`, for a memoised child. React's effect events may not be passed down. */
export function useSteadyHandler<Args extends unknown[], Reply>(
  handler: (...args: Args) => Reply,
): (...args: Args) => Reply {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
