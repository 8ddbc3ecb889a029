// Keeps the panes and the browser's address, history and links in step.
import { afterNavigate, goto } from '$app/navigation';
import { page } from '$app/state';
import type { Panes, Shown } from './panes.svelte';

/** Gives what writes the panes into the address. Moves in quick succession make one entry. */
export function urlWriter(panes: () => Panes, isOpen: () => boolean): (replace: boolean) => void {
  let wanted: { replace: boolean } | undefined;

  async function write(): Promise<void> {
    const mine = wanted;
    if (!mine || !isOpen()) return;
    await goto(panes().urlOf(panes().place), {
      replaceState: mine.replace,
      keepFocus: true,
      noScroll: true,
      state: { panes: panes().shown },
    });
    if (wanted === mine) wanted = undefined;
  }

  return (replace) => {
    // A navigation cancels the one under way, whose entry must not be lost.
    const mine = (wanted = { replace: replace && (wanted?.replace ?? true) });
    queueMicrotask(() => wanted === mine && void write());
  };
}

/** Call while a component is being set up. */
export function followUrl(panes: Panes): void {
  panes.arriveAt(panes.placeAt(page.url.hash));
  afterNavigate(({ type }) => {
    if (type === 'goto' || type === 'enter') return;
    panes.arriveAt(panes.placeAt(page.url.hash), (page.state as { panes?: Shown }).panes);
  });
}

/** A link to a place opens it. With Ctrl it opens in a new tab, and with Shift to the right. */
export function followLink(panes: Panes, event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const place = link && panes.placeAt(link.href);
  if (!place || event.defaultPrevented) return;
  event.preventDefault();
  if (event.shiftKey) panes.add(place, 'right');
  else if (event.ctrlKey || event.metaKey) panes.add(place, 'tab');
  else panes.open(place);
}
