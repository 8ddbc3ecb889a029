import type { Action } from '../../engine/core/actions';
import type { World } from '../../engine/core/world';
import { DIRECTIONS, DX, DY } from '../../grid/directions';

const STEPS = DIRECTIONS.map((direction): Action => ({ type: 'step', direction }));

export const WAIT: Action = { type: 'wait' };

/** The step from the hero onto a cell, if that is next to it. */
export function stepOnto(
  { terrain: { walls }, state: { hero } }: World,
  cell: number,
): Action | undefined {
  const x = cell % walls.width;
  const [dx, dy] = [x - hero.x, (cell - x) / walls.width - hero.y];
  for (let way = 0; way < 8; way++) if (DX[way] === dx && DY[way] === dy) return STEPS[way];
  return undefined;
}
