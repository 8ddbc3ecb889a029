// Earlier states that a game can go back to.
import { decodeState, encodeState } from './encoding';
import type { GameState } from './state';

/** Without the snapshots that the state holds itself, which would otherwise pile up. */
export const snapshot = (state: GameState): string =>
  encodeState({
    ...state,
    checkpoint: null,
    entrance: null,
    modes: state.modes.filter(({ type }) => type !== 'dialogue'),
  });

/** The state to go on with. Time and luck run on, so that the same end need not follow. */
export function restored(state: GameState, saved: string): GameState {
  const { turn, random, checkpoint, entrance, isPaced } = state;
  const earlier = decodeState(saved);
  const isSameFloor = earlier.floor.depth === state.floor.depth;
  return {
    ...earlier,
    isInvulnerable: state.isInvulnerable,
    // Named, so that laying this over the present state takes away what the earlier one lacked.
    picks: earlier.picks,
    daytime: earlier.daytime,
    isPaced,
    drawn: state.drawn,
    turn,
    random,
    checkpoint,
    entrance: isSameFloor ? entrance : entrance && saved,
  };
}

/** Lets `change` work on each of the earlier states that `state` holds. */
export function changeSnapshots(state: GameState, change: (earlier: GameState) => void): void {
  for (const key of ['checkpoint', 'entrance'] as const) {
    const saved = state[key];
    if (saved === null) continue;
    const earlier = decodeState(saved);
    change(earlier);
    state[key] = encodeState(earlier);
  }
}
