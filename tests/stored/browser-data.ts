// A browser's storage as JSON, written and read below our own code, which is what is on trial.
import 'fake-indexeddb/auto';

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export const toJson = (data) =>
  JSON.stringify(data, (_, value) => {
    if (value instanceof Map) return { $map: [...value] };
    return value instanceof Uint8Array ? { $bytes: Buffer.from(value).toString('base64') } : value;
  });

export const fromJson = (text) =>
  JSON.parse(text, (_, value) => {
    if (value?.$map) return new Map(value.$map);
    return value?.$bytes ? new Uint8Array(Buffer.from(value.$bytes, 'base64')) : value;
  });

export async function dumpDatabase(name) {
  const database = await done(indexedDB.open(name));
  const stores = [];
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
    stores.push({ name, keyPath: store.keyPath, indexes, rows: await done(store.getAll()) });
  }
  database.close();
  return { name, version: database.version, stores };
}

export async function restoreDatabase({ name, version, stores }) {
  await done(indexedDB.deleteDatabase(name));
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(...index);
      for (const row of rows) store.add(row);
    }
  };
  (await done(request)).close();
}

/** A `localStorage` that keeps its items in `items`. */
export const storageOn = (items) => ({
  get length() {
    return Object.keys(items).length;
  },
  key: (index) => Object.keys(items)[index],
  getItem: (key) => items[key],
  setItem: (key, value) => void (items[key] = value),
  removeItem: (key) => void delete items[key],
});
