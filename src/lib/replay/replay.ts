// A run as a small file that can be sent, watched and kept as a test.
import { decodeState, renamedState, StateError, type Destination, type Game } from '../engine';
import type { Bundle, Choices } from '../model/bundle';
import { isMap, type DataMap } from '../model/data';
import {
  renamesBetween,
  versionOf,
  type Renamer,
  type Renaming,
  type Versioned,
} from '../model/renames';
import { renamerSince } from '../names/renamers';
import { parseAction, printAction } from '../play/actions';
import { parseCommand, printCommand } from './commands';
import { hashForReplay } from './content-hash';
import { renamedEnding, renamedEntry, renamedOpening } from './renames';
import { isText, listOf, optional, shaped, type Test } from './shape';
import type { Entry, Tape } from './tape';

export const REPLAY_FORMAT = 1;

/** Goes up whenever the same content, seed and actions come to play differently. */
export const ENGINE_VERSION = 2;

export const REPLAY_ENDING = '.replay.json';

/** The map or the generator that a run tries by itself, outside the game's levels. */
export interface Subject {
  map?: string;
  generator?: string;
}

/** How a run began. */
export interface Opening extends Choices, Subject {
  seed: number;
  from?: Destination;
}

export interface Replay extends Versioned {
  format: number;
  engine: number;
  /** The hash of the content that it began on. */
  content: string;
  opening: Opening;
  /** The saved game that it went on from, if it did. */
  saved?: string;
  /** Words between spaces: actions, test commands such as `!give:sword`, and `!reload:HASH`. */
  actions: string;
  /** The state after the last reload. */
  reloaded?: string;
  /** In a test: how it must end, and a checksum of how things stand after each word. */
  expected?: DataMap;
  trace?: string;
}

/** Its message is for the user. */
export class ReplayError extends Error {}

const RELOAD = '!reload:';

function printEntry(entry: Entry): string {
  if (entry.type === 'reload') return RELOAD + entry.content();
  return entry.type === 'test' ? printCommand(entry) : printAction(entry);
}

/** The run up to the tape's position. */
export function replayOf(tape: Tape, opening: Opening): Replay {
  const { start, game, state } = tape;
  // Something may have been renamed during the run, and all of it is written with the last names.
  const since = ({ bundle }: Game): Renamer => renamerSince(bundle, game.bundle);
  const played = tape.entries.slice(0, tape.position).map((entry, position) => {
    const then = tape.gameAt(position);
    if (then === game) return entry;
    const hero = renamerSince(game.bundle, then.bundle)('heroes', state.hero.ref);
    return renamedEntry(entry, hero, since(then));
  });
  const entries = tape.isEdited ? [...played, tape.reloadEntry()] : played;
  return {
    format: REPLAY_FORMAT,
    engine: ENGINE_VERSION,
    content: hashForReplay(start.game.bundle),
    ...versionOf(game.bundle),
    opening,
    saved: tape.isFromSave ? renamedState(start.state, since(start.game)) : undefined,
    actions: entries.map(printEntry).join(' '),
    reloaded: entries.findLast((entry) => entry.type === 'reload')?.state,
  };
}

/** The same replay under other names. Its states must be valid. */
export function renamedReplay(replay: Replay, rename: Renamer): Replay {
  const { opening, saved, reloaded, expected } = replay;
  const hero = saved ? decodeState(saved).hero.ref : opening.hero;
  return {
    ...replay,
    opening: renamedOpening(opening, rename),
    saved: saved && renamedState(saved, rename),
    actions: entriesOf(replay)
      .map((entry) => printEntry(renamedEntry(entry, hero, rename)))
      .join(' '),
    reloaded: reloaded && renamedState(reloaded, rename),
    expected: expected && renamedEnding(expected, rename),
  };
}

/** The replay under the names that `bundle` has. A damaged one is left for playing to refuse. */
export function followedReplay(replay: Replay, bundle: Bundle): Replay {
  const { undone, done } = renamesBetween(replay, bundle);
  if (undone.length + done.length === 0 || hasDamagedState(replay)) return replay;
  return { ...renamedReplay(replay, renamerSince(replay, bundle)), ...versionOf(bundle) };
}

function isReadable(state: string): boolean {
  try {
    return Boolean(decodeState(state));
  } catch (error) {
    if (error instanceof StateError) return false;
    throw error;
  }
}

const hasDamagedState = ({ saved, reloaded }: Replay): boolean =>
  [saved, reloaded].some((text) => text && !isReadable(text));

/** @throws ReplayError */
export function entriesOf({ actions, reloaded }: Replay): Entry[] {
  const words = actions.match(/\S+/g) ?? [];
  const last = words.findLastIndex((word) => word.startsWith(RELOAD));
  return words.map((word, index) => {
    if (word.startsWith(RELOAD)) {
      const content = () => word.slice(RELOAD.length);
      return { type: 'reload', content, state: index === last ? reloaded : undefined };
    }
    const entry = parseCommand(word) ?? parseAction(word);
    if (!entry) throw new ReplayError(`Action ${index + 1}, "${word}", is not known.`);
    return entry;
  });
}

export const printReplay = (replay: Replay): string => `${JSON.stringify(replay, null, 2)}\n`;

const isPoint = (at: unknown): boolean => isMap(at) && [at.x, at.y].every(Number.isInteger);

const isDestination = (to: unknown): boolean =>
  isMap(to) &&
  isText(to.level) &&
  optional((floor) => Number.isSafeInteger(floor) && Number(floor) > 0)(to.floor) &&
  optional((at) => isText(at) || isPoint(at))(to.at);

const isOverrides = (list: unknown): boolean =>
  Array.isArray(list) && list.every((one) => isMap(one) && isText(one.path) && 'value' in one);

const isOpening = (opening: unknown): boolean =>
  isMap(opening) &&
  Number.isSafeInteger(opening.seed) &&
  [opening.difficulty ?? undefined, opening.hero, opening.map, opening.generator].every(
    optional(isText),
  ) &&
  optional(isOverrides)(opening.overrides) &&
  optional(isDestination)(opening.from);

export const isRenaming = shaped<Renaming>({
  kind: isText,
  from: isText,
  to: isText,
  in: optional(listOf(isText)),
});

const FIELDS: Record<Exclude<keyof Replay, 'format'>, Test> = {
  engine: Number.isInteger,
  content: isText,
  renames: optional(listOf(isRenaming)),
  opening: isOpening,
  saved: optional(isText),
  actions: isText,
  reloaded: optional(isText),
  expected: optional(isMap),
  trace: optional(isText),
};

/** @throws ReplayError */
export function readReplay(text: string): Replay {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new ReplayError('This is not a replay, or it has been cut short.');
  }
  if (!isMap(data) || typeof data.format !== 'number' || !('engine' in data)) {
    throw new ReplayError('This is not a replay.');
  }
  if (data.format > REPLAY_FORMAT) throw new ReplayError('A newer Delvewright made this replay.');
  const [faulty] = Object.entries(FIELDS).find(([key, isSound]) => !isSound(data[key])) ?? [];
  if (faulty) throw new ReplayError(`This replay's "${faulty}" is damaged.`);
  const replay = data as unknown as Replay;
  entriesOf(replay);
  return replay;
}
