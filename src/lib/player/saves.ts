// Going on from a save, on content that may have changed since.
import {
  decodeState,
  fitState,
  FORMAT,
  StateError,
  step,
  type Game,
  type GameState,
} from '../engine';
import { own } from '../model/data';
import { hashText } from '../model/hash';
import { outlineOf, type Outlines } from '../model/outline';
import { renamerFor, renamesBetween } from '../model/renames';
import { nameFromId } from '../model/resolve';
import { renamerSince } from '../names/renamers';
import { renamedMap } from '../names/values';
import { changedParts, hashContent, hashOf } from '../play/fingerprint';
import { testCommand } from '../replay/commands';
import { renamedOpening } from '../replay/renames';
import { PLAY_DATA_FORMAT, type SavedGame } from '../storage/save-store';
import type { PlayableGame } from './playable-game';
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
  /** Whether all of the save could be fitted to the content. */
  isWhole: boolean;
}

/** An early save has no outlines, but tells which of its maps have changed in nothing but names. */
function outlinesBehind(
  saved: SavedGame,
  state: GameState,
  { bundle, content }: PlayableGame,
): Outlines {
  const back = renamerFor(renamesBetween(bundle, saved).undone);
  const levels = new Set([state.floor, ...state.left].map(({ level }) => level));
  return Object.fromEntries(
    content.levels.flatMap(({ id, map: path = '' }) => {
      const map = own(bundle.maps, path);
      if (!map || !levels.has(back('levels', id))) return [];
      const then = renamedMap(FORMAT, map, back);
      const hash = saved.content?.parts[`maps.${back('files', path)}`];
      return hash === undefined || hash === hashOf(then)
        ? [[back('levels', id), outlineOf(then)]]
        : [];
    }),
  );
}

function open(playable: PlayableGame, saved: SavedGame): Opened {
  if (saved.format > PLAY_DATA_FORMAT) throw new StateError('newer');
  const state = decodeState(saved.state);
  if (saved.checksum && saved.checksum !== hashText(saved.state)) throw new StateError('damaged');
  const rename = renamerSince(saved, playable.bundle);
  const wanted = renamedOpening(saved.choices, rename);
  const choices = playable.fit(wanted);
  const game = playable.game(choices);
  const outlines = saved.outlines ?? outlinesBehind(saved, state, playable);
  const lost = fitState(game, state, { rename, outlines });
  step(game, state, testCommand('resume'));
  const isRefitted =
    choices.difficulty !== wanted.difficulty || choices.overrides.length < wanted.overrides.length;
  const isWhole = lost.length === 0 && !isRefitted;
  const notes = [
    ...noteOnLost(game, lost),
    ...noteOnChanges(game, saved, lost.length > 0),
    ...(isRefitted ? [game.say('choicesGone')] : []),
    ...(isWhole ? [] : [game.say('saveKept')]),
  ];
  return { choices, game, state, notes, isWhole };
}

/** @throws StateError */
export function openSave(playable: PlayableGame, saved: SavedGame): Opened {
  try {
    return open(playable, saved);
  } catch (error) {
    throw error instanceof StateError ? error : new StateError('damaged');
  }
}
