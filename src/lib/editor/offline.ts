import { dev } from '$app/environment';

/** A browser refuses this over plain HTTP and in some private windows. The editor then needs its host. */
export function keepForOffline(): void {
  if (!dev) navigator.serviceWorker?.register('./service-worker.js').catch(() => {});
}
