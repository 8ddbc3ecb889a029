// Which key does what, and how a player changes that.
import { characterOf, types, type Press } from './characters';

/** With a `code` it goes by position on the keyboard; without, by the character that is its label. */
export interface Key {
  label: string;
  code?: string;
}

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

function labelOf(code: string): string {
  if (code.startsWith('Key')) return code.slice(3).toLowerCase();
  return ARROWS[code.replace('Arrow', '')] ?? code.replace('Numpad', 'Num ');
}

const at = (...codes: string[]): Key[] => codes.map((code) => ({ label: labelOf(code), code }));
const typed = (...labels: string[]): Key[] => labels.map((label) => ({ label }));

const SHARED = { inventory: typed('i'), sound: typed('m'), help: typed('?') };

/** Commands go by the character typed, so that they follow the keyboard's layout. */
export const COMMANDS = {
  pickUp: typed('g', ','),
  wait: [...typed('.'), ...at('Space', 'Numpad5')],
  rest: typed('s'),
  look: typed('x'),
  explore: typed('o'),
  toStairs: typed('>'),
  toUpstairs: typed('<'),
  trade: typed('t'),
  undo: [...typed('z'), ...at('Backspace')],
  restart: typed('r'),
  glyphs: typed('v'),
  ...SHARED,
  quit: typed('q'),
};

/** Movement goes by where a key is, so that its shape is the same on every layout. */
export const STEPS = {
  n: at('KeyK', 'ArrowUp', 'Numpad8'),
  s: at('KeyJ', 'ArrowDown', 'Numpad2'),
  w: at('KeyH', 'ArrowLeft', 'Numpad4'),
  e: at('KeyL', 'ArrowRight', 'Numpad6'),
  nw: at('KeyY', 'Home', 'Numpad7'),
  ne: at('KeyU', 'PageUp', 'Numpad9'),
  sw: at('KeyB', 'End', 'Numpad1'),
  se: at('KeyN', 'PageDown', 'Numpad3'),
};

export const SIDE_CONTROLS = {
  left: at('KeyA', 'ArrowLeft'),
  right: at('KeyD', 'ArrowRight'),
  jump: at('Space', 'ArrowUp', 'KeyW'),
  down: at('KeyS', 'ArrowDown'),
  talk: at('KeyE', 'Enter'),
  swing: at('KeyX', 'KeyF'),
};

/** An action's first key can be changed. Where a layout gives a key two meanings, the earlier wins. */
const SCHEMES = { grid: { ...COMMANDS, ...STEPS }, side: { ...SIDE_CONTROLS, ...SHARED } };

export type Scheme = keyof typeof SCHEMES;
export type KeyAction = keyof typeof SCHEMES.grid | keyof typeof SCHEMES.side;

/** The keys that a player has put in the place of the usual ones. */
export type Chosen = Partial<Record<KeyAction, Key>>;

const usualKeys = (scheme: Scheme): Partial<Record<KeyAction, Key[]>> => SCHEMES[scheme];

export const actionsOf = (scheme: Scheme): KeyAction[] =>
  Object.keys(SCHEMES[scheme]) as KeyAction[];

const matches = (key: Key | undefined, press: Press): boolean =>
  key?.code === undefined ? types(press, key?.label) : key.code === press.code;

export const mainKey = (scheme: Scheme, chosen: Chosen, action: KeyAction): Key =>
  chosen[action] ?? usualKeys(scheme)[action]![0]!;

/** The keys of the `unused` actions are left to their other meanings. */
export function actionFor(
  scheme: Scheme,
  chosen: Chosen,
  press: Press,
  unused: KeyAction[] = [],
): KeyAction | undefined {
  const actions = actionsOf(scheme).filter((action) => !unused.includes(action));
  const meanings = [
    ...actions.map((action) => ({ action, key: chosen[action] })),
    ...actions.flatMap((action) => {
      const usual = usualKeys(scheme)[action]!;
      return usual.slice(chosen[action] ? 1 : 0).map((key) => ({ action, key }));
    }),
  ].filter(({ key }) => matches(key, press));
  // With Shift a key types another character, such as ">", which keeps its own meaning.
  const character = characterOf(press);
  const isSymbol = press.shiftKey && character === character.toUpperCase();
  return (meanings.find(({ key }) => isSymbol && !key!.code) ?? meanings[0])?.action;
}

/** Those that work the menus, the abilities and the answers in a talk. */
export const isFixed = ({ key, code, shiftKey }: Press): boolean =>
  ['Escape', 'Enter', 'Tab'].includes(key) || (/^Digit[1-9]$/.test(code) && !shiftKey);

function keyFor(action: KeyAction, { key, code, shiftKey }: Press): Key {
  const isCharacter = [...key].length === 1 && key !== ' ' && !code.startsWith('Numpad');
  if (!isCharacter) return { label: labelOf(code), code };
  const label = key.toLowerCase();
  return action in COMMANDS || shiftKey ? { label } : { label, code };
}

/** Gives an action the key pressed. An action that had that key gets this one's in exchange. */
export function rebound(scheme: Scheme, chosen: Chosen, action: KeyAction, press: Press): Chosen {
  const holder = actionFor(scheme, chosen, press);
  const isTaken = holder && matches(mainKey(scheme, chosen, holder), press);
  return {
    ...chosen,
    ...(isTaken && { [holder]: mainKey(scheme, chosen, action) }),
    [action]: keyFor(action, press),
  };
}

/** What can be used of choices read from storage. */
export function chosenIn(scheme: Scheme, stored: unknown): Chosen {
  const keys: Record<string, Partial<Key> | null | undefined> = Object(stored);
  return Object.fromEntries(
    actionsOf(scheme).flatMap((action) =>
      typeof keys[action]?.label === 'string' ? [[action, keys[action]]] : [],
    ),
  );
}
