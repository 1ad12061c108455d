// Redrawing everything for each key or each move of a drag would take several frames. These let the lesser parts follow.
import { useEffect, useEffectEvent, useState } from 'react';

/** The value once it has stood still for a while. */
export function useRested<T>(value: T, pause_ms: number): T {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), pause_ms);
    return () => clearTimeout(timer);
  }, [value, pause_ms]);
  return rested;
}

/** It has been busy for a while, and still is. */
export function useSlow(busy: boolean, after_ms: number): boolean {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!busy) return undefined;
    const timer = setTimeout(() => setSlow(true), after_ms);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [busy, after_ms]);
  return slow && busy;
}

/** The value a moment later, also while it keeps changing. */
export function useTrailing<T>(value: T, delay_ms: number): T {
  const [trailing, setTrailing] = useState(value);
  const catchUp = useEffectEvent(() => setTrailing(value));
  const behindSince = trailing === value ? null : trailing;
  useEffect(() => {
    if (behindSince === null) return undefined;
    const timer = setTimeout(() => catchUp(), delay_ms);
    return () => clearTimeout(timer);
  }, [behindSince, delay_ms]);
  return trailing;
}
