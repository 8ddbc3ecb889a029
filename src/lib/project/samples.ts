import { bytesToHex } from '@noble/hashes/utils.js';
import { textFile } from '../content/encoding';
import { GAME_FILE, isGameFile, textOf, type Files } from '../content/files';
import { setValue } from './yaml/edit';
import { EditError } from './yaml/target';

/** The folder in content/ that a project with no sample starts from. */
export const BLANK_SAMPLE = 'blank';

/** The folders in content/ that hold the least of each kind of game. The rest are whole games. */
export const STARTERS = [
  { name: BLANK_SAMPLE, title: 'Dungeon', help: 'A drawn entrance, then generated floors.' },
  { name: 'roguelike', title: 'Roguelike', help: 'Hunger, unknown potions and cursed gear.' },
  { name: 'quest', title: 'Quest', help: 'A key, a locked door and someone to talk to.' },
  { name: 'side-view', title: 'Side view', help: 'Jumps, a pit and turn-based battles.' },
  { name: 'puzzle', title: 'Puzzle', help: 'Crates and ice, with undo and par.' },
  { name: 'data', title: 'Data alone', help: 'Tables with your own fields, for any engine.' },
];

export const isStarter = (name: string): boolean => STARTERS.some((it) => it.name === name);

export function withTitle(sample: Files, title: string): Files {
  const game = setValue(textOf(sample.get(GAME_FILE))!, ['title'], title);
  return new Map(sample).set(GAME_FILE, textFile(game));
}

/** A word for `id` in game.yaml that no other game has. `random` is any 8 random bytes. */
export const gameIdFrom = (random: Uint8Array): string => `game-${bytesToHex(random)}`;

/** A copy that is a game of its own, and shares no saves with the one that it came from. */
export function withGameId(files: Files, random: Uint8Array): Files {
  const [path, file] = [...files].find(([one]) => isGameFile(one)) ?? [];
  if (!path || !file || !('text' in file)) return files;
  try {
    const text = setValue(file.text, ['id'], gameIdFrom(random));
    return new Map(files).set(path, { ...file, text });
  } catch (error) {
    // A project whose game.yaml cannot be read can still be copied.
    if (error instanceof EditError) return files;
    throw error;
  }
}
