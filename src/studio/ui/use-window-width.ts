import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** Whether the window is narrower than `rem`, at the browser's own size of type. */
export function useNarrowerThan(rem: number): boolean {
  const media = useMemo(() => matchMedia(`(width < ${rem}rem)`), [rem]);
  const watch = useCallback(
    (onChange: () => void) => {
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [media],
  );
  return useSyncExternalStore(watch, () => media.matches);
}
