// The character that a shortcut goes by, on any keyboard layout. The editor uses this too.

export type Press = Pick<KeyboardEvent, 'key' | 'code'> &
  Partial<Pick<KeyboardEvent, 'shiftKey' | 'isTrusted'>>;

/** What a US keyboard has on the keys beside its letters, without Shift and with it. */
const SIGNS: Record<string, string> = { Comma: ',<', Period: '.>', Slash: '/?' };

const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;

/** The Greek layout has its question mark where Q would be. */
const isGreekQ = ({ key, code }: Press): boolean => code === 'KeyQ' && /^[;:\u037e]$/.test(key);

/**
 * The character typed, in lower case, so that shortcuts follow AZERTY and Dvorak. A layout for
 * another alphabet cannot type ours, so there a key stands for what a US keyboard has in its place.
 */
export function characterOf(press: Press): string {
  // A browser that fills in a form sends presses with no key.
  const { key = '', code, shiftKey } = press;
  if (!OTHER_ALPHABET.test(key) && !isGreekQ(press)) return key.toLowerCase();
  const inItsPlace = /^Key([A-Z])$/.exec(code)?.[1] ?? SIGNS[code]?.[shiftKey ? 1 : 0];
  return (inItsPlace ?? key).toLowerCase();
}

/** Also by the other alphabet's own letter, which a player may have chosen for a command. */
export const types = (press: Press, character: string | undefined): boolean =>
  character === characterOf(press) || character === press.key.toLowerCase();
