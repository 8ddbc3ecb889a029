// One text for all the states of a game that have the same future.
import { mentions } from '../../model/footprint';
import { memoize } from '../../model/memoize';
import { footprintIn } from '../core/footprints';
import type { Game } from '../core/game';
import { decodeState } from '../state/encoding';
import type { Floor } from '../state/floor';
import { gameState, type GameState } from '../state/state';
import { timeOfDay } from '../systems/daylight';

/** Lines, trades and moves are on offer by luck that is fixed for each turn, so there the turn counts. */
const hasLuckyOffers = memoize(({ library, content }: Game): boolean => {
  const lines = Object.values(content.npcs).flatMap(({ dialogue, trades }) => [
    ...dialogue,
    ...dialogue.flatMap(({ choices }) => choices),
    ...trades,
  ]);
  const conditions = [
    ...lines.flatMap((line) => line.if),
    ...Object.values(content.moves).flatMap((move) => [...move.if, ...move.reaches]),
  ];
  return mentions(footprintIn(library, { if: conditions }).needs, 'luck');
});

/** A search meets the same few snapshots again and again. */
const MOST_SNAPSHOTS = 64;
const snapshots = new Map<string, GameState>();

function decoded(saved: string): GameState {
  let state = snapshots.get(saved);
  if (!state) {
    if (snapshots.size === MOST_SNAPSHOTS) snapshots.clear();
    snapshots.set(saved, (state = decodeState(saved)));
  }
  return state;
}

function hourOf(game: Game, daytime: GameState['daytime'], turn: number): string {
  if (!daytime && game.content.daylight.night === undefined) return '';
  const { isNight, left } = timeOfDay({ game, state: { daytime, turn } });
  return `${isNight ? 'n' : 'd'}${left}`;
}

const idsOn = ({ creatures }: Floor): number[] => creatures.map(({ id }) => id);

function placeIn({ hero, floor, left }: GameState, id: number): string {
  if (id === hero.id) return 'h';
  const place = idsOn(floor).indexOf(id);
  if (place >= 0) return String(place);
  return left.flatMap(idsOn).includes(id) ? `#${id}` : 'gone';
}

/** Time runs on when a game goes back to a snapshot, so that is keyed at the present turn too. */
function keyAt(game: Game, state: GameState, now: number): string {
  const fields = gameState.key?.(state, { now, placeOf: (id) => placeIn(state, id) });
  // In a side view, a creature's id decides on which steps it thinks.
  const ids =
    game.content.movement === 'side' ? [state.nextId, [state.floor, ...state.left].map(idsOn)] : '';
  return `${fields}|${hourOf(game, state.daytime, now)}|${ids}|`;
}

/**
 * Two states of a game with the same key answer the same actions and the same luck alike. It leaves
 * out the random stream, what the hero has seen, and the turn and the creatures' ids where nothing
 * hangs on those.
 */
export function searchKey(game: Game, state: GameState): string {
  const { turn, checkpoint, entrance } = state;
  let key = keyAt(game, state, turn);
  if (checkpoint !== null) key += `c${keyAt(game, decoded(checkpoint), turn)}`;
  if (entrance !== null) key += `e${keyAt(game, decoded(entrance), turn)}`;
  return hasLuckyOffers(game) ? key + turn : key;
}
