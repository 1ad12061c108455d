import { startTransition, useEffect, useState } from 'react';

/** `value`, once `ready` has been on screen for a frame. Diagnostics then never wait for the drawing beside them. */
export function useAfterPaint<T>(value: T, ready: boolean): T {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    if (!ready || value === shown) return undefined;
    const frame = requestAnimationFrame(() => startTransition(() => setShown(value)));
    return () => cancelAnimationFrame(frame);
  }, [value, ready, shown]);
  return shown;
}
