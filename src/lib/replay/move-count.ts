// The moves made on a level, which a player holds against its `par`.
import type { GameEvent } from '../engine';

export interface MoveCount {
  moves: number;
  /** The moves on coming to this floor, which is where a restart leads back to. */
  atEntrance: number;
}

export const NO_MOVES: MoveCount = { moves: 0, atEntrance: 0 };

/** After an action that took `turns`, and stayed within the level. */
export function countAfter(
  { moves, atEntrance }: MoveCount,
  turns: number,
  events: readonly GameEvent[],
): MoveCount {
  if (events.some(({ type }) => type === 'restarted')) return { moves: atEntrance, atEntrance };
  const hasArrived = events.some(({ type }) => type === 'arrived');
  return { moves: moves + turns, atEntrance: hasArrived ? moves + turns : atEntrance };
}
