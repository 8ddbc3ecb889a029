import type { SavedGame, SaveStore, Score } from './save-store';

type Shelf = 'save' | 'score';

/**
 * A store on `localStorage`, small enough for an exported game. Pages opened from disk may share
 * one storage, so each key names its game. `open` is called on each use, since it may be refused.
 */
export function webSaveStore(gameId: string, open: () => Storage = () => localStorage): SaveStore {
  const keyOf = (shelf: Shelf, id: string): string =>
    `delvewright/${encodeURIComponent(gameId)}/${shelf}/${id}`;

  function list<T>(shelf: Shelf): T[] {
    const storage = open();
    const prefix = keyOf(shelf, '');
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index)!);
    return keys
      .filter((key) => key.startsWith(prefix))
      .map((key) => {
        const id = key.slice(prefix.length);
        try {
          return { ...JSON.parse(storage.getItem(key)!), id } as T;
        } catch {
          // Still listed, so that the player is told of it and can delete it.
          return { id } as T;
        }
      });
  }

  return {
    saves: async () => list<SavedGame>('save'),
    scores: async () => list<Score>('score'),
    save: async (game) => open().setItem(keyOf('save', game.id), JSON.stringify(game)),
    deleteSave: async (id) => open().removeItem(keyOf('save', id)),
    async finish(score) {
      // The save goes first: that makes room for the score in a full storage.
      open().removeItem(keyOf('save', score.id));
      open().setItem(keyOf('score', score.id), JSON.stringify(score));
    },
  };
}
