import { Dexie, type Table } from 'dexie';
import { isNewer, NEWER_DATABASE } from './newer-database';
import type { SavedGame, SaveStore, Score } from './save-store';

type Rows<T> = Table<{ gameId: string; record: T }, [gameId: string, id: string]>;

const KEYS = '[gameId+record.id], gameId';

// A database apart from the projects, since playing never changes a project.
const database = new Dexie('delvewright-play') as Dexie & {
  saves: Rows<SavedGame>;
  scores: Rows<Score>;
};
database.version(1).stores({ saves: KEYS, scores: KEYS });

const { saves, scores } = database;

async function inTransaction<T>(work: () => Promise<T>): Promise<T> {
  if (!database.isOpen() && (await isNewer(database))) throw new Error(NEWER_DATABASE);
  return database.transaction('rw', saves, scores, work);
}

export function dexieSaveStore(gameId: string): SaveStore {
  const list = <T>(rows: Rows<T>): Promise<T[]> =>
    inTransaction(async () => (await rows.where({ gameId }).toArray()).map((row) => row.record));
  return {
    saves: () => list(saves),
    scores: () => list(scores),
    save: (record) => inTransaction(async () => void (await saves.put({ gameId, record }))),
    deleteSave: (id) => inTransaction(() => saves.delete([gameId, id])),
    finish: (record) =>
      inTransaction(async () => {
        await scores.put({ gameId, record });
        await saves.delete([gameId, record.id]);
      }),
  };
}

/** Deletes all of a game's saves and scores. */
export const deletePlayData = (gameId: string): Promise<void> =>
  inTransaction(async () => {
    await saves.where({ gameId }).delete();
    await scores.where({ gameId }).delete();
  });
