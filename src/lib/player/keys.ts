import type { Direction } from '../grid/directions';

/** Each command's character. Its name is also the text key of its label. */
export const SHORTCUTS = {
  pickUp: 'g',
  wait: '.',
  inventory: 'i',
  look: 'x',
  explore: 'o',
  toStairs: '>',
  trade: 't',
  restart: 'r',
  glyphs: 'v',
  sound: 'm',
  help: '?',
  quit: 'q',
} as const;

export type Command = keyof typeof SHORTCUTS;

const COMMANDS = new Map<string, Command>([
  ...Object.entries(SHORTCUTS).map(([command, key]) => [key, command as Command] as const),
  [',', 'pickUp'],
  [' ', 'wait'],
]);

const POSITIONS: Record<Direction, string[]> = {
  n: ['ArrowUp', 'Numpad8', 'KeyK'],
  ne: ['PageUp', 'Numpad9', 'KeyU'],
  e: ['ArrowRight', 'Numpad6', 'KeyL'],
  se: ['PageDown', 'Numpad3', 'KeyN'],
  s: ['ArrowDown', 'Numpad2', 'KeyJ'],
  sw: ['End', 'Numpad1', 'KeyB'],
  w: ['ArrowLeft', 'Numpad4', 'KeyH'],
  nw: ['Home', 'Numpad7', 'KeyY'],
};

type Key = Pick<KeyboardEvent, 'key' | 'code'>;

/** Commands go by the character typed, so that they follow the keyboard's layout. */
export const commandOf = ({ key, code }: Key): Command | undefined =>
  code === 'Numpad5' ? 'wait' : COMMANDS.get(key.toLowerCase());

/** Movement goes by where a key is, so that its shape is the same on every layout. */
export const directionOf = ({ code }: Key): Direction | undefined =>
  (Object.keys(POSITIONS) as Direction[]).find((way) => POSITIONS[way].includes(code));

/** From 0, for the keys 1 to 9 above the letters. Those of the numpad move. */
export function numberOf({ code }: Key): number | undefined {
  return /^Digit[1-9]$/.test(code) ? Number(code.at(-1)) - 1 : undefined;
}

/** Whether the key belongs to the browser, or to the page around the game. */
export const isReserved = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);

export function claim(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
