// Actions as text, for the command line and replays.
import type { Action } from '../engine';
import { DIRECTIONS } from '../grid/directions';
import { LIMITS } from '../model/limits';
import { KEYS } from '../physics/body';

const PLAIN = [
  ...(['wait', 'pickup', 'leave', 'restart', 'next'] as const),
  ...(['talk', 'swing', 'defend', 'flee', 'timed', 'untimed'] as const),
];

const NO_KEYS = 'idle';

export const ACTION_FORMS = [
  ...DIRECTIONS,
  ...PLAIN,
  ...['use:ID[:X:Y]', 'throw:ID[:X:Y]', 'ability:ID[:X:Y]', 'drop:ID', 'trade:N', 'choose:N'],
  ...['use:ID.COPY', 'throw:ID.COPY', 'drop:ID.COPY', 'sell:ID[.COPY]:N'],
  ...[...Object.keys(KEYS), NO_KEYS, 'right+jump'].map((keys) => `${keys}:STEPS`),
  ...['attack[:N]', 'move:ID[:N]', 'use:ID:N', 'timing:on', 'timing:off', 'level:ID'],
];

const ordinal = (text = ''): number | undefined =>
  /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;

function parseHold(names: string, steps: number | undefined): Action | undefined {
  const keys = Object.entries(KEYS).filter(([name]) => names.split('+').includes(name));
  const isKnown = names === NO_KEYS || keys.length === names.split('+').length;
  if (!isKnown || !steps || steps > LIMITS.heldSteps) return undefined;
  return { type: 'hold', keys: keys.reduce((sum, [, key]) => sum + key, 0), steps };
}

/** No id has a dot in it, so `sword.2` is the second sword. */
function parseItem(text: string): { item: string; copy?: number } | undefined {
  const [item = '', number, more] = text.split('.');
  const copy = ordinal(number);
  if (number === undefined) return { item };
  return copy && item && more === undefined ? { item, copy } : undefined;
}

function parseSale(id: string, number?: string, trader?: string): Action | undefined {
  const { item: ware, copy } = parseItem(id) ?? {};
  const trade = ordinal(number);
  if (!ware || !trade) return undefined;
  return {
    type: 'trade',
    trade,
    ware,
    ...(copy && { copy }),
    ...(trader && { trader: Number(trader) }),
  };
}

const withCopy = (id: string, copy?: number): string => (copy ? `${id}.${copy}` : id);

function parseWithId(type: string, id: string): Action | undefined {
  const number = ordinal(id);
  switch (type) {
    case 'use':
    case 'throw':
    case 'drop': {
      const picked = parseItem(id);
      return picked && { type, ...picked };
    }
    case 'ability':
      return { type, ability: id };
    case 'move':
      return { type, move: id };
    case 'level':
      return { type, choice: id };
    case 'timing':
      return id === 'on' || id === 'off' ? { type, isOn: id === 'on' } : undefined;
    case 'attack':
      return number ? { type: 'move', target: number } : undefined;
    case 'trade':
      return number ? { type, trade: number } : undefined;
    case 'choose':
      return number ? { type, choice: number } : undefined;
    default:
      return parseHold(type, number);
  }
}

/** Reads the short form that `run` and replays use, such as `ne`, `use:potion` or `right+jump:20`. */
export function parseAction(text: string): Action | undefined {
  const direction = DIRECTIONS.find((name) => name === text);
  if (direction) return { type: 'step', direction };
  const plain = PLAIN.find((name) => name === text);
  if (plain) return { type: plain };
  if (text === 'attack') return { type: 'move' };

  const [, type = '', id = '', first, second] =
    /^([\w+]+):([^:]+)(?::(\d+))?(?::(\d+))?$/.exec(text.normalize('NFC')) ?? [];
  if (type === 'sell') return parseSale(id, first, second);
  const action = parseWithId(type, id);
  if (!action || first === undefined) return action;
  const isItem = action.type === 'use' || action.type === 'throw';
  if (second !== undefined) {
    const aim = { x: Number(first), y: Number(second) };
    return isItem || action.type === 'ability' ? { ...action, aim } : undefined;
  }
  if (action.type === 'trade') return { ...action, trader: Number(first) };
  const target = ordinal(first);
  return target && (isItem || (action.type === 'move' && type === 'move'))
    ? { ...action, target }
    : undefined;
}

function wordsOf(action: Action): (string | number | undefined)[] {
  switch (action.type) {
    case 'step':
      return [action.direction];
    case 'use':
    case 'throw':
      return [
        action.type,
        withCopy(action.item, action.copy),
        action.aim?.x ?? action.target,
        action.aim?.y,
      ];
    case 'ability':
      return [action.type, action.ability, action.aim?.x, action.aim?.y];
    case 'drop':
      return [action.type, withCopy(action.item, action.copy)];
    case 'trade':
      return action.ware === undefined
        ? [action.type, action.trade, action.trader]
        : ['sell', withCopy(action.ware, action.copy), action.trade, action.trader];
    case 'choose':
    case 'level':
      return [action.type, action.choice];
    case 'hold': {
      const names = Object.entries(KEYS).flatMap(([name, key]) => (action.keys & key ? name : []));
      return [names.join('+') || NO_KEYS, action.steps];
    }
    case 'move':
      return [action.move === undefined ? 'attack' : 'move', action.move, action.target];
    case 'timing':
      return [action.type, action.isOn ? 'on' : 'off'];
    default:
      return [action.type];
  }
}

/** Undoes `parseAction`. */
export const printAction = (action: Action): string =>
  wordsOf(action)
    .filter((word) => word !== undefined)
    .join(':');

/** Adds to a recording, in which keys that stay held are one action. */
export function appendAction(actions: Action[], action: Action): void {
  const last = actions.at(-1);
  const steps =
    action.type === 'hold' && last?.type === 'hold' && last.keys === action.keys
      ? last.steps + action.steps
      : Infinity;
  if (last?.type === 'hold' && steps <= LIMITS.heldSteps)
    actions[actions.length - 1] = { ...last, steps };
  else actions.push(action);
}
