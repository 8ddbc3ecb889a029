import type { Direction, Point } from '../../grid/directions';

export type Action =
  | { type: 'step'; direction: Direction }
  | { type: 'wait' | 'pickup' | 'leave' | 'restart' | 'next' }
  | { type: 'talk' | 'swing' | 'defend' | 'flee' | 'timed' | 'untimed' }
  /**
   * `copy` counts the hero's copies of the item from 1.
   * Whatever needs aiming and has no `aim` goes at the nearest foe. In a battle, `target` aims it.
   */
  | { type: 'use' | 'throw'; item: string; copy?: number; aim?: Point; target?: number }
  | { type: 'ability'; ability: string; aim?: Point }
  | { type: 'drop'; item: string; copy?: number }
  /** `trade` counts from 1. `trader` is a creature's id, to pick among several neighbors. `ware` is what the hero sells. */
  | { type: 'trade'; trade: number; trader?: number; ware?: string; copy?: number }
  /** `choice` counts the answers on offer from 1. Any other action ends a talk, as `leave` does. */
  | { type: 'choose'; choice: number }
  /** Holds `keys`, a sum of `KEYS`, in a side view. It is the same as that many holds of one step. */
  | { type: 'hold'; keys: number; steps: number }
  /** `target` counts the living of the side that it is for, from 1. With no `move`, the first. */
  | { type: 'move'; move?: string; target?: number }
  /** While on, each move in a battle waits for `timed` or `untimed` before it lands. */
  | { type: 'timing'; isOn: boolean }
  | { type: 'level'; choice: string };

export type ItemAction = Extract<Action, { item: string }>;
