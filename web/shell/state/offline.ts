// A service worker keeps one whole version of the site. A newer one is fetched in the background,
// and waits until the user agrees or every tab is closed, so a page never mixes two versions.
import { signal } from '@preact/signals';

/** Moves every tab to the newer version, if one is waiting. */
export const update = signal<(() => void) | undefined>(undefined);

function offerWaiting({ waiting, active }: ServiceWorkerRegistration): void {
  if (waiting && active) update.value = () => waiting.postMessage({ type: 'SKIP_WAITING' });
}

export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  // The old version's files are gone by now. The address holds the run, so reloading loses nothing.
  serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) location.reload();
    controlled = true;
  });
  const registration = await serviceWorker.register('./sw.js');
  const watch = () => {
    offerWaiting(registration);
    registration.installing?.addEventListener('statechange', () => offerWaiting(registration));
  };
  registration.addEventListener('updatefound', watch);
  watch();
}
