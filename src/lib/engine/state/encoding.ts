// The one canonical text of a state: what is saved, and what is hashed.
import { isMap } from '../../model/data';
import { hashText } from '../../model/hash';
import { LIMITS } from '../../model/limits';
import { STATE_FORMAT, type GameState } from './state';

/** Lengths of the alternating runs of 0 and 1, starting with 0. */
function toRuns(bits: Uint8Array): number[] {
  const runs = [0];
  for (const bit of bits) {
    if (bit === runs.length % 2) runs.push(0);
    runs[runs.length - 1]!++;
  }
  return runs;
}

function fromRuns(runs: number[]): Uint8Array {
  const cells = runs.reduce((sum, run) => sum + run, 0);
  if (!(cells <= LIMITS.levelCells)) throw new RangeError();
  const bits = new Uint8Array(cells);
  let at = 0;
  runs.forEach((run, index) => bits.fill(index % 2, at, (at += run)));
  return bits;
}

export function encodeState(state: GameState): string {
  return JSON.stringify(state, (_, value: unknown) => {
    if (value instanceof Uint8Array) return { $runs: toRuns(value) };
    if (!isMap(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** A saved state that this release cannot go on with. */
export class StateError extends Error {
  constructor(readonly reason: 'damaged' | 'newer' | 'levelGone') {
    super(reason);
  }
}

/** @throws StateError */
export function decodeState(text: string): GameState {
  let state: unknown;
  try {
    // Told by its key, since `$runs` is also a name that a designer may give.
    state = JSON.parse(text, (key, value: unknown) =>
      key === 'seen' && isMap(value) && Array.isArray(value.$runs)
        ? fromRuns(value.$runs as number[])
        : value,
    );
  } catch {
    throw new StateError('damaged');
  }
  if (!isMap(state) || typeof state.format !== 'number') throw new StateError('damaged');
  if (state.format > STATE_FORMAT) throw new StateError('newer');
  return state as unknown as GameState;
}

export const hashState = (state: GameState): string => hashText(encodeState(state));
