import { claim, directionOf, isReserved } from './keys';

/** An attachment. The page around an embedded game must not jump when a screen changes. */
export function takeFocus(element: HTMLElement): void {
  if (!element.closest('[data-passive]')) element.focus({ preventScroll: true });
}

/** A key handler for a list: up and down move among its `data-row` buttons. */
export function moveAmongRows(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  // The arrows work a list whatever else they have been bound to.
  const direction = { ArrowUp: 'n', ArrowDown: 's' }[event.key] ?? directionOf(event);
  if (isReserved(event) || (direction !== 'n' && direction !== 's')) return;
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-row]')];
  const index = rows.findIndex((row) => row.closest('li')!.contains(event.target as Node));
  const next = direction === 's' ? index + 1 : Math.max(0, index) - 1;
  rows.at(next % rows.length)?.focus();
  claim(event);
}
