// A player's saves and scores as a file, to carry them to another browser or another copy of the game.
import { isMap } from '../model/data';
import { PLAY_DATA_FORMAT, type SavedGame, type Score } from '../storage/save-store';
import type { TextKey } from '../text/english';
import { isReadable, type Archive } from './archive.svelte';
import { newId } from './run.svelte';

interface SavesFile {
  format: number;
  /** The game's `id`, if it has one. */
  game?: string;
  saves: SavedGame[];
  scores: Score[];
}

export async function printSaves(archive: Archive, game: string | undefined): Promise<string> {
  const saves = (await archive.saves()).filter(isReadable);
  const file: SavesFile = { format: PLAY_DATA_FORMAT, game, saves, scores: await archive.scores() };
  return JSON.stringify(file);
}

const isRecords = (list: unknown): boolean =>
  Array.isArray(list) &&
  list.every(
    (one: unknown) =>
      isMap(one) && /^[\w-]{1,100}$/.test(String(one.id ?? '')) && isReadable(one as never),
  );

function parsed(text: string): SavesFile | undefined {
  try {
    const file = JSON.parse(text) as SavesFile;
    return isRecords(file.saves) && isRecords(file.scores) ? file : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Adds what the archive lacks, and replaces nothing: a run that has ended stays so, and another
 * save of a run is put beside the one that is there. Returns what to say if the file is refused.
 */
export async function addSaves(
  archive: Archive,
  text: string,
  game: string | undefined,
): Promise<TextKey | undefined> {
  const file = parsed(text);
  if (!file) return 'notSaves';
  if (file.format > PLAY_DATA_FORMAT) return 'saveNewer';
  if (file.game !== undefined && file.game !== game) return 'savesOfOtherGame';
  const saves = await archive.saves();
  const ended = new Set((await archive.scores()).map(({ id }) => id));
  const isPlayedHere = (id: string): boolean => saves.some((save) => save.id === id);
  for (const score of file.scores)
    if (!ended.has(score.id) && !isPlayedHere(score.id)) await archive.finish(score);
  for (const save of file.saves) {
    if (ended.has(save.id) || saves.some(({ state }) => state === save.state)) continue;
    await archive.save(isPlayedHere(save.id) ? { ...save, id: newId() } : save);
  }
  return undefined;
}
