// Going on from a save, on content that may have changed since.
import { decodeState, StateError } from '../engine/encoding';
import { changedParts, hashContent } from '../engine/fingerprint';
import type { Game } from '../engine/game';
import { resumeGame } from '../engine/play';
import { reconcile } from '../engine/reconcile';
import type { GameState } from '../engine/state';
import { hashText } from '../model/hash';
import { nameFromId } from '../model/resolve';
import { PLAY_DATA_FORMAT, type SavedGame } from '../storage/save-store';
import type { Edition } from './edition';
import type { NewGame } from './new-game';

/** A path such as `monsters.rat-king` or `maps.maps/gate.tmx`, in a player's words. */
function nameAt(game: Game, path: string): string {
  if (path === 'hero') return game.say('theHero');
  const id = path.slice(path.indexOf('.') + 1);
  const level = path.startsWith('maps.') && game.content.levels.find(({ map }) => map === id);
  return level ? game.say('mapOf', { level: nameFromId(level.id) }) : nameFromId(id);
}

const namesAt = (game: Game, paths: string[]): string =>
  paths.map((path) => nameAt(game, path)).join(', ');

export const noteOnLost = (game: Game, paths: string[]): string[] =>
  paths.length > 0 ? [game.say('contentGone', { names: namesAt(game, paths) })] : [];

function noteOnChanges(game: Game, { content }: SavedGame, hasLost: boolean): string[] {
  if (!content || content.whole === hashContent(game.bundle)) return [];
  const changed = changedParts(content, game);
  if (changed.length > 0) return [game.say('contentChanged', { names: namesAt(game, changed) })];
  return hasLost ? [] : [game.say('contentChangedElsewhere')];
}

export interface Opened {
  choices: NewGame;
  game: Game;
  state: GameState;
  /** What has changed since the save was made. */
  notes: string[];
}

function open(edition: Edition, saved: SavedGame): Opened {
  if (saved.format > PLAY_DATA_FORMAT) throw new StateError('newer');
  const state = decodeState(saved.state);
  if (saved.checksum && saved.checksum !== hashText(saved.state)) throw new StateError('damaged');
  const choices = edition.fit(saved.choices);
  const game = edition.game(choices);
  const lost = reconcile(state, game);
  resumeGame(game, state);
  const isRefitted =
    choices.difficulty !== saved.choices.difficulty ||
    choices.overrides.length < saved.choices.overrides.length;
  const notes = [
    ...noteOnLost(game, lost),
    ...noteOnChanges(game, saved, lost.length > 0),
    ...(isRefitted ? [game.say('choicesGone')] : []),
  ];
  return { choices, game, state, notes };
}

/** @throws StateError */
export function openSave(edition: Edition, saved: SavedGame): Opened {
  try {
    return open(edition, saved);
  } catch (error) {
    throw error instanceof StateError ? error : new StateError('damaged');
  }
}
