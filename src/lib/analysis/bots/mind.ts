import type { Action } from '../../engine/core/actions';
import type { World } from '../../engine/core/world';
import type { Temper } from './tempers';

/** What each part of a bot may ask of the whole. */
export interface Mind {
  readonly world: World;
  readonly temper: Temper;
  /** Whether the quest can do without it. */
  canSpare(item: string): boolean;
  canSpend(stat: string): boolean;
  /** Whether having it does the quest no harm. */
  mayTake(item: string): boolean;
  /** Whether the game has lately turned this down. */
  wasRefused(action: Action): boolean;
}
