import { Dexie, type Table } from 'dexie';
import type { SavedGame, SaveStore, Score } from './save-store';

type Rows<T> = Table<{ gameId: string; record: T }, [gameId: string, id: string]>;

const KEYS = '[gameId+record.id], gameId';

// A database apart from the projects, since playing never changes a project.
const database = new Dexie('delvewright-play') as Dexie & {
  saves: Rows<SavedGame>;
  scores: Rows<Score>;
};
database.version(1).stores({ saves: KEYS, scores: KEYS });

export function dexieSaveStore(gameId: string): SaveStore {
  const { saves, scores } = database;
  const list = async <T>(rows: Rows<T>): Promise<T[]> =>
    (await rows.where({ gameId }).toArray()).map((row) => row.record);
  return {
    saves: () => list(saves),
    scores: () => list(scores),
    async save(record) {
      await saves.put({ gameId, record });
    },
    deleteSave: (id) => saves.delete([gameId, id]),
    finish: (record) =>
      database.transaction('rw', saves, scores, async () => {
        await scores.put({ gameId, record });
        await saves.delete([gameId, record.id]);
      }),
  };
}

/** Deletes all of a game's saves and scores. */
export function deletePlayData(gameId: string): Promise<void> {
  const { saves, scores } = database;
  return database.transaction('rw', saves, scores, async () => {
    await saves.where({ gameId }).delete();
    await scores.where({ gameId }).delete();
  });
}
