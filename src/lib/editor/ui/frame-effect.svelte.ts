import { flushSync } from 'svelte';

/**
 * As `$effect`, but it runs with the next frame: once for any number of changes, and never on the
 * way from a key to its problems. It runs at once whenever `isUrgent` says so.
 */
export function frameEffect(draw: () => void, isUrgent: () => boolean): void {
  let frame = $state(0);
  let drawn = 0;
  let request: number | undefined;

  function next(): void {
    request = undefined;
    frame++;
    flushSync();
  }

  $effect(() => {
    const isDue = frame !== drawn;
    drawn = frame;
    if (isUrgent() || isDue) draw();
    else request ??= requestAnimationFrame(next);
  });

  $effect(() => () => request !== undefined && cancelAnimationFrame(request));
}
