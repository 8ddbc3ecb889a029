// The one canonical text of a state: what is saved, and what is hashed.
import { isMap } from '../../model/data';
import { Misfit } from './codec';
import { MIGRATIONS } from './migrations';
import { gameState, STATE_FORMAT, type GameState } from './state';

/** A saved state that this release cannot go on with. */
export class StateError extends Error {
  constructor(readonly reason: 'damaged' | 'newer' | 'levelGone') {
    super(reason);
  }
}

export const encodeState = (state: GameState): string => JSON.stringify(gameState.write(state));

function read(text: string): GameState {
  const json: unknown = JSON.parse(text);
  if (!isMap(json) || typeof json.format !== 'number' || json.format < 1) throw new Misfit();
  if (json.format > STATE_FORMAT) throw new StateError('newer');
  const migrated = MIGRATIONS.slice(json.format - 1).reduce((old, migrate) => migrate(old), json);
  return gameState.read({ ...migrated, format: STATE_FORMAT });
}

/** Reads a state of this or any earlier format, and checks every field. @throws StateError */
export function decodeState(text: string): GameState {
  try {
    const state = read(text);
    for (const saved of [state.checkpoint, state.entrance]) {
      const earlier = saved === null ? undefined : read(saved);
      if (earlier && (earlier.checkpoint ?? earlier.entrance) !== null) throw new Misfit();
    }
    return state;
  } catch (error) {
    throw error instanceof Misfit || error instanceof SyntaxError
      ? new StateError('damaged')
      : error;
  }
}
