import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { filesOf } from '../../../tests/support/projects';
import { DAY_MS, openDatabase } from './database';
import { ProjectLibrary } from './project-library';
import { KEPT, BrowserSnapshotStore } from './snapshot-store';

const fresh = () => openDatabase(crypto.randomUUID());
const labelsOn = async (snapshotStore) => (await snapshotStore.list()).map(({ label }) => label);

test("the first release's database opens, with its projects", async () => {
  const old = new Dexie('first');
  old.version(1).stores({ projects: 'id', files: '[project+path], project' });
  const file = { text: 'title: Old', encoding: 'utf-8', bom: false };
  await old.table('projects').add({ id: 'p', format: 1, revision: 3, changedAt: 1 });
  await old.table('files').add({ project: 'p', path: 'game.yaml', revision: 3, file });
  old.close();

  const database = openDatabase('first');
  const store = new ProjectLibrary(database).store('p');
  const { files, revisions } = await store.load();
  expect([...files]).toEqual([['game.yaml', file]]);
  expect(await store.changesSince(revisions)).toEqual([]);
  expect(await store.changesSince(new Map())).toMatchObject([{ path: 'game.yaml', revision: 3 }]);
  const snapshotStore = new BrowserSnapshotStore(database, 'p');
  expect(await snapshotStore.filesOf(await snapshotStore.take(files, 'Opened'))).toEqual(files);
});

test('a deleted project can be brought back until it expires', async () => {
  const library = new ProjectLibrary(fresh());
  const id = await library.create(filesOf({ 'a.yaml': 'a' }));
  await library.setDeleted(id, true);
  await expect(library.store(id).commit([])).rejects.toThrow('was deleted');
  expect(await library.expired(Date.now() + 29 * DAY_MS)).toEqual([]);
  expect(await library.expired(Date.now() + 31 * DAY_MS)).toEqual([id]);
  await library.setDeleted(id, false);
  expect(await library.expired(Date.now() + 31 * DAY_MS)).toEqual([]);
});

test('snapshots share what they have alike, and an automatic one never repeats the last', async () => {
  const database = fresh();
  const snapshotStore = new BrowserSnapshotStore(database, 'p');
  const version = (text) => filesOf({ 'a.yaml': text, 'art.png': Uint8Array.of(1, 2) });
  const first = await snapshotStore.take(version('one'), 'First');
  await snapshotStore.take(version('one'), 'Same');
  await snapshotStore.take(version('two'), 'Second');
  expect([await labelsOn(snapshotStore), await database.contents.count()]).toEqual([
    ['Second', 'First'],
    3,
  ]);
  await snapshotStore.delete(first);
  expect(await database.contents.count()).toBe(2);
  await snapshotStore.putBack(first, version('one'));
  expect((await snapshotStore.filesOf(first)).get('a.yaml').text).toBe('one');
  await expect(snapshotStore.filesOf({ ...first, format: 2 })).rejects.toThrow(
    'A newer Delvewright',
  );
});

test('old automatic snapshots thin out to one a day, and named ones stay', async () => {
  const snapshotStore = new BrowserSnapshotStore(fresh(), 'p');
  const take = (label, time, isNamed) =>
    snapshotStore.take(filesOf({ a: label }), label, { time, isNamed });
  await take('morning', 1);
  await take('named', 2, true);
  await take('evening', 3);
  for (let n = 0; n < KEPT.latest; n++) await take(`next day ${n}`, DAY_MS + n);
  expect((await labelsOn(snapshotStore)).slice(KEPT.latest)).toEqual(['named', 'morning']);
});
