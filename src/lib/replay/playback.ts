import { startGame, StateError, type Game } from '../engine';
import type { Bundle } from '../model/bundle';
import { own, type DataMap } from '../model/data';
import { difficultiesOf } from '../model/resolve';
import { hashForReplay } from './content-hash';
import { ENGINE_VERSION, entriesOf, ReplayError, type Replay } from './replay';
import { fitted, Tape } from './tape';

/** @throws ReplayError if the content lacks what the replay begins with. */
export function refuseMissing(bundle: Bundle, { opening, saved }: Replay): void {
  const { difficulty, hero, from } = opening;
  const levels = (bundle.game.levels ?? []) as DataMap[];
  const missing =
    (difficulty && !difficultiesOf(bundle).includes(difficulty) && `difficulty "${difficulty}"`) ||
    (hero && !own(bundle.definitions.heroes ?? {}, hero) && `hero "${hero}"`) ||
    (from && !saved && !levels.some(({ id }) => id === from.level) && `level "${from.level}"`);
  if (missing)
    throw new ReplayError(`This replay needs the ${missing}, which the game does not have.`);
}

/**
 * Plays a whole replay on `game`, calling `watch` at the start and after each of its words.
 * @throws ReplayError
 */
export function playBack(game: Game, replay: Replay, watch?: (tape: Tape) => void): Tape {
  refuseMissing(game.bundle, replay);
  const { opening, saved, reloaded } = replay;
  try {
    const state = saved ? fitted(game, saved) : startGame(game, opening.seed, opening.from);
    const tape = new Tape(game, state, saved !== undefined);
    watch?.(tape);
    for (const entry of entriesOf(replay)) {
      tape.append(entry);
      watch?.(tape);
    }
    return tape;
  } catch (error) {
    if (error instanceof StateError && error.reason === 'levelGone') {
      throw new ReplayError('This replay is on a level that the game no longer has.');
    }
    if (error instanceof ReplayError || (!saved && !reloaded)) throw error;
    throw new ReplayError('The saved game within this replay is damaged, or from a newer release.');
  }
}

/** Why a replay may not play as it did, if there is any reason. */
export function caveatsOn(replay: Replay, bundle: Bundle): string[] {
  const reloads = entriesOf(replay).filter((entry) => entry.type === 'reload');
  const isSame = (reloads.at(-1)?.content() ?? replay.content) === hashForReplay(bundle);
  return [
    replay.engine !== ENGINE_VERSION &&
      `This replay was made with version ${replay.engine} of the engine, and this is ${ENGINE_VERSION}.`,
    !isSame && 'This replay was made on other content, so it may go differently.',
    isSame &&
      reloads.length > 0 &&
      'The content was edited during this run. What came before the last edit may go differently.',
  ].filter((caveat) => caveat !== false);
}
