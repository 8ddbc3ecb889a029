import { answerInstead, type RunRecord, type SavedGame, type SaveStore } from './save-store';
import type { Score, Written } from './save-store';

type Section = 'save' | 'score' | 'deleted';

export const keysUnder = (storage: Storage, prefix: string): string[] =>
  Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '').filter((key) =>
    key.startsWith(prefix),
  );

/**
 * A store on `localStorage`, small enough for an exported game. Pages opened from disk may share
 * one storage, so each key names its game. `open` is called on each use, since it may be refused.
 * What is under `formerIds` is read too, but never changed: it may be another game's.
 */
export function webSaveStore(
  gameId: string,
  open: () => Storage = () => localStorage,
  formerIds: readonly string[] = [],
): SaveStore {
  const owners = [...new Set([gameId, ...formerIds])];
  const keyOf = (section: Section, id: string, owner = gameId): string =>
    `delvewright/${encodeURIComponent(owner)}/${section}/${id}`;

  function read<T>(section: Section, id: string, among = owners): T | undefined {
    const text = among.map((owner) => open().getItem(keyOf(section, id, owner))).find(Boolean);
    try {
      return text ? ({ ...JSON.parse(text), id } as T) : undefined;
    } catch {
      // Still listed, so that the player is told of it and can delete it.
      return { id } as T;
    }
  }

  const isOver = (id: string): boolean => Boolean(read('deleted', id) ?? read('score', id));
  const saveOf = (id: string) => read<SavedGame>('save', id, isOver(id) ? [gameId] : owners);

  function idsOn(section: Section): string[] {
    const prefixes = owners.map((owner) => keyOf(section, '', owner));
    const ids = prefixes.flatMap((prefix) =>
      keysUnder(open(), prefix).map((key) => key.slice(prefix.length)),
    );
    return [...new Set(ids)];
  }

  function write(section: Section, record: RunRecord): Written {
    const { id } = record;
    const answer = answerInstead(record, saveOf(id), read<Score>('score', id));
    if (answer) return answer;
    // The save goes first: that makes room for the score in a full storage.
    if (section === 'score') open().removeItem(keyOf('save', id));
    open().setItem(keyOf(section, id), JSON.stringify(record));
    return 'kept';
  }

  return {
    saves: async () => idsOn('save').flatMap((id) => saveOf(id) ?? []),
    scores: async () => idsOn('score').flatMap((id) => read<Score>('score', id) ?? []),
    save: async (game) => write('save', game),
    finish: async (score) => write('score', score),
    async deleteSave(id) {
      open().removeItem(keyOf('save', id));
      if (saveOf(id)) open().setItem(keyOf('deleted', id), '{}');
    },
  };
}
