import type { Dexie } from 'dexie';

/** Dexie gives the browser ten times its own version, and keeps the numbers between for repairs. */
const SCALE = 10;

export const NEWER_DATABASE =
  "A newer Delvewright has written this browser's data. Reload the page, or update Delvewright.";

/** Ask before using a database: Dexie would open a later release's, and add tables to it. */
export async function isNewer(database: Dexie): Promise<boolean> {
  const all = (await globalThis.indexedDB?.databases?.()) ?? [];
  const { version = 0 } = all.find(({ name }) => name === database.name) ?? {};
  return version >= (database.verno + 1) * SCALE;
}
