import { toast } from '../ui/index.ts';

/** Fetching the whole app for offline use waits until the first world has had the network to itself. */
const DELAY_MS = 1500;

/** A new version never takes over an open tab, so an update cannot discard anything. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  const announce = (): void => {
    if (registration?.waiting && registration.active)
      toast('A new version is ready. It starts once you have closed every tab of the studio.');
  };
  announce();
  registration?.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', announce),
  );
}

export function keepForOffline(): void {
  if (import.meta.env.PROD) setTimeout(register, DELAY_MS);
}
