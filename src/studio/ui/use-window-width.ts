import { useCallback, useSyncExternalStore } from 'react';

/** Whether the window is narrower than `rem`, at the browser's own size of type. */
export function useNarrowerThan(rem: number): boolean {
  const query = `(width < ${rem}rem)`;
  const watch = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(watch, () => matchMedia(query).matches);
}
