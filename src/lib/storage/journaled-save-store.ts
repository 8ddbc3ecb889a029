import type { SavedGame, SaveStore, Score, Written } from './save-store';
import { keysUnder } from './web-save-store';

type Entry = { save: SavedGame } | { score: Score };

/**
 * A page that is closing finishes no write to a database or a server. So each is first noted in
 * `localStorage`, which is written at once, and what is still noted there is made up for later.
 */
export function journaledSaveStore(
  store: SaveStore,
  gameId: string,
  open: () => Storage = () => localStorage,
): SaveStore {
  const prefix = `delvewright:unwritten:${encodeURIComponent(gameId)}:`;

  /** Where that storage is refused or full, the store itself may still work. */
  function inJournal<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(open());
    } catch {
      return undefined;
    }
  }

  async function write(entry: Entry): Promise<Written> {
    const { id, stamp } = 'save' in entry ? entry.save : entry.score;
    const key = `${prefix}${id}:${stamp?.writer}`;
    const text = JSON.stringify(entry);
    inJournal((storage) => storage.setItem(key, text));
    const written = await ('save' in entry ? store.save(entry.save) : store.finish(entry.score));
    inJournal((storage) => storage.getItem(key) === text && storage.removeItem(key));
    return written;
  }

  async function catchUp(): Promise<void> {
    for (const key of inJournal((storage) => keysUnder(storage, prefix)) ?? []) {
      const entry = inJournal((storage) => JSON.parse(storage.getItem(key) ?? '') as Entry);
      if (entry) await write(entry);
    }
  }

  return {
    saves: () => catchUp().then(() => store.saves()),
    scores: () => catchUp().then(() => store.scores()),
    save: (save) => write({ save }),
    finish: (score) => write({ score }),
    deleteSave: (id) => catchUp().then(() => store.deleteSave(id)),
  };
}
