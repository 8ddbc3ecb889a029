import { DIRECTIONS, type Direction, type Point } from '../grid/directions';

export type Action =
  | { type: 'step'; direction: Direction }
  | { type: 'wait' | 'pickup' | 'restart' }
  /** Whatever needs aiming and has no `aim` goes at the nearest foe. */
  | { type: 'use' | 'throw'; item: string; aim?: Point }
  | { type: 'ability'; ability: string; aim?: Point }
  | { type: 'drop'; item: string }
  /** `trade` counts from 1. `trader` is a creature's id, to pick among several neighbors. */
  | { type: 'trade'; trade: number; trader?: number }
  /** `choice` counts the answers on offer from 1. Any other action ends a talk, as `leave` does. */
  | { type: 'choose'; choice: number }
  | { type: 'leave' };

const PLAIN = ['wait', 'pickup', 'leave', 'restart'] as const;

export const ACTION_FORMS = [
  ...DIRECTIONS,
  ...PLAIN,
  ...['use:ID[:X:Y]', 'throw:ID[:X:Y]', 'ability:ID[:X:Y]', 'drop:ID', 'trade:N', 'choose:N'],
];

/** Reads the short form that `run` and replays use, such as `ne`, `use:potion` or `throw:dart:4:7`. */
export function parseAction(text: string): Action | undefined {
  const direction = DIRECTIONS.find((name) => name === text);
  if (direction) return { type: 'step', direction };
  const plain = PLAIN.find((name) => name === text);
  if (plain) return { type: plain };

  const [, type, id = '', x, y] =
    /^(\w+):([^:]+)(?::(\d+):(\d+))?$/.exec(text.normalize('NFC')) ?? [];
  const aimed = x !== undefined && { aim: { x: Number(x), y: Number(y) } };
  if (type === 'use' || type === 'throw') return { type, item: id, ...aimed };
  if (type === 'ability') return { type, ability: id, ...aimed };
  if (aimed) return undefined;
  if (type === 'drop') return { type, item: id };
  if (!/^[1-9]\d*$/.test(id)) return undefined;
  if (type === 'trade') return { type, trade: Number(id) };
  return type === 'choose' ? { type, choice: Number(id) } : undefined;
}
