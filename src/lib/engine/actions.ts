import { DIRECTIONS, type Direction } from '../grid/directions';

export type Action =
  | { type: 'step'; direction: Direction }
  | { type: 'wait' }
  | { type: 'pickup' }
  | { type: 'use'; item: string }
  | { type: 'drop'; item: string }
  /** `trade` counts from 1. `trader` is a creature's id, to pick among several neighbors. */
  | { type: 'trade'; trade: number; trader?: number };

export const ACTION_FORMS = [...DIRECTIONS, 'wait', 'pickup', 'use:ID', 'drop:ID', 'trade:N'];

/** Reads the short form that `run` and replays use, such as `ne` or `use:potion`. */
export function parseAction(text: string): Action | undefined {
  const direction = DIRECTIONS.find((name) => name === text);
  if (direction) return { type: 'step', direction };
  if (text === 'wait' || text === 'pickup') return { type: text };
  const [, type, argument = ''] = /^(\w+):(.+)$/.exec(text) ?? [];
  if (type === 'use' || type === 'drop') return { type, item: argument.normalize('NFC') };
  if (type === 'trade' && /^[1-9]\d*$/.test(argument)) return { type, trade: Number(argument) };
  return undefined;
}
