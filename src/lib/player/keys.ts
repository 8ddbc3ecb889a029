// Reading key presses, by the keys that this player has chosen.
import type { Direction } from '../grid/directions';
import { actionFor, COMMANDS, mainKey, SIDE_CONTROLS, STEPS } from './bindings';
import type { KeyAction, Scheme } from './bindings';
import type { Press } from './characters';
import { preferences } from './preferences.svelte';

/** Its name is also the text key of its label. */
export type Command = keyof typeof COMMANDS;

/** On a German keyboard `z` is where a step is, and stays that step in a game with no undo. */
function meaningOf<T extends object>(
  press: Press,
  scheme: Scheme,
  among: T,
  hasUndo = false,
): keyof T | undefined {
  // A gamepad's presses are made up, from the usual keys.
  const chosen = press.isTrusted === false ? {} : preferences.keys[scheme];
  const action = actionFor(scheme, chosen, press, hasUndo ? [] : ['undo']);
  return action && action in among ? (action as keyof T) : undefined;
}

export const commandOf = (
  press: Press,
  scheme: Scheme = 'grid',
  hasUndo = false,
): Command | undefined => meaningOf(press, scheme, COMMANDS, hasUndo);

export const directionOf = (press: Press): Direction | undefined => meaningOf(press, 'grid', STEPS);

export const controlOf = (press: Press): keyof typeof SIDE_CONTROLS | undefined =>
  meaningOf(press, 'side', SIDE_CONTROLS);

/** What is printed on the key for an action. */
export const keyLabel = (action: KeyAction, scheme: Scheme = 'grid'): string =>
  mainKey(scheme, preferences.keys[scheme], action).label;

/** From 0, for the keys 1 to 9 above the letters. Those of the numpad move. */
export function numberOf({ code }: Press): number | undefined {
  return /^Digit[1-9]$/.test(code) ? Number(code.at(-1)) - 1 : undefined;
}

/** Whether the key belongs to the browser, or to the page around the game. */
export const isReserved = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);

export function claim(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
