import { Dexie, type Table } from 'dexie';
import { isNewer, NEWER_DATABASE } from './newer-database';
import { answerInstead, type RunRecord, type SavedGame, type SaveStore } from './save-store';
import type { Score, Written } from './save-store';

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
  // After a failure Dexie stays closed until it is told otherwise.
  if (database.hasFailed()) await database.open();
  return database.transaction('rw', saves, scores, work);
}

export function dexieSaveStore(gameId: string): SaveStore {
  const list = <T>(rows: Rows<T>): Promise<T[]> =>
    inTransaction(async () => (await rows.where({ gameId }).toArray()).map((row) => row.record));
  const write = (record: RunRecord, work: () => Promise<unknown>): Promise<Written> =>
    inTransaction(async () => {
      const save = await saves.get([gameId, record.id]);
      const score = await scores.get([gameId, record.id]);
      const answer = answerInstead(record, save?.record, score?.record);
      if (!answer) await work();
      return answer ?? 'kept';
    });
  return {
    saves: () => list(saves),
    scores: () => list(scores),
    save: (record) => write(record, () => saves.put({ gameId, record })),
    deleteSave: (id) => inTransaction(() => saves.delete([gameId, id])),
    finish: (record) =>
      write(record, async () => {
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
