import { useMemo } from 'react';

/** The earlier object while its content is the same. Every reply of the worker is a fresh copy, and charts redraw on those. */
export function useStable<T>(value: T): T {
  const content = JSON.stringify(value);
  return useMemo(() => value, [content]);
}
