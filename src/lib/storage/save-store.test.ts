import { describe, expect, test, vi } from 'vitest';
import { storageOn } from '../../../tests/stored/browser-data';
import { deletePlayData, dexieSaveStore } from './dexie-save-store';
import { journaledSaveStore } from './journaled-save-store';
import { webSaveStore } from './web-save-store';

const storage = storageOn({});

describe.each([
  ['in Dexie', dexieSaveStore],
  ['in web storage', (gameId) => webSaveStore(gameId, () => storage)],
])('a store %s', (_, open) => {
  test('keeps the last save of each run, until the run is scored or deleted', async () => {
    const store = open('runs');
    for (const [id, turn] of ['a1', 'a2', 'b1', 'c1']) await store.save({ id, turn });
    await store.finish({ id: 'b', won: true });
    await store.deleteSave('c');
    expect(await open('runs').saves()).toEqual([{ id: 'a', turn: '2' }]);
    expect(await open('runs').scores()).toEqual([{ id: 'b', won: true }]);
  });

  test('takes a record only if it follows from the one that it has', async () => {
    const store = open('tabs');
    const record = (writer, loaded, revision) => ({ id: 'a', stamp: { writer, loaded, revision } });
    expect([
      await store.save(record('first', 0, 1)),
      await store.save(record('second', 1, 3)),
      await store.save(record('second', 1, 2)),
      await store.save(record('first', 0, 9)),
      await store.finish(record('first', 0, 10)),
    ]).toEqual(['kept', 'kept', 'kept', 'superseded', 'superseded']);
    expect(await store.saves()).toEqual([record('second', 1, 3)]);
    await store.finish(record('second', 1, 4));
    expect(await store.save(record('third', 3, 4))).toBe('superseded');
    expect(await store.saves()).toEqual([]);
  });

  test('keeps games apart, whatever their names', async () => {
    await open('one/save').save({ id: 'a' });
    expect(await open('one').saves()).toEqual([]);
  });
});

test("deleting a game's play data leaves other games' alone", async () => {
  const [gone, kept] = ['gone', 'kept'].map(dexieSaveStore);
  for (const store of [gone, kept])
    await Promise.all([store.save({ id: 'a' }), store.finish({ id: 'b' })]);
  await deletePlayData('gone');
  expect([await gone.saves(), await gone.scores()]).toEqual([[], []]);
  expect([await kept.saves(), await kept.scores()]).toEqual([[{ id: 'a' }], [{ id: 'b' }]]);
});

test('a game with an id finds the saves under its title, and never changes them', async () => {
  const items = {};
  const open = () => storageOn(items);
  const old = webSaveStore('Rats', open);
  for (const id of 'abc') await old.save({ id, turn: 1 });
  await old.finish({ id: 'd' });
  const before = { ...items };
  const store = webSaveStore('game-1', open, ['Rats']);
  await store.save({ id: 'a', turn: 2 });
  await store.deleteSave('b');
  await store.finish({ id: 'c' });
  expect(await store.saves()).toEqual([{ id: 'a', turn: 2 }]);
  expect(await store.scores()).toEqual([{ id: 'c' }, { id: 'd' }]);
  expect(items).toMatchObject(before);
});

test('writes that a closing page cut short are made when the game is next opened', async () => {
  const items = {};
  const never = () => new Promise(() => {});
  const closing = journaledSaveStore({ save: never, finish: never }, 'cut', () => storageOn(items));
  await dexieSaveStore('cut').save({ id: 'b' });
  void closing.save({ id: 'a', turn: 5 });
  void closing.finish({ id: 'b' });
  const store = journaledSaveStore(dexieSaveStore('cut'), 'cut', () => storageOn(items));
  expect(await store.saves()).toEqual([{ id: 'a', turn: 5 }]);
  expect([await store.scores(), items]).toEqual([[{ id: 'b' }], {}]);
});

test('saving works again after the database has once failed to open', async () => {
  vi.resetModules();
  const store = (await import('./dexie-save-store')).dexieSaveStore('flaky');
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('The disk is busy.', 'SecurityError');
  });
  await expect(store.save({ id: 'a' })).rejects.toThrow('The disk is busy.');
  await store.save({ id: 'a' });
  expect(await store.saves()).toEqual([{ id: 'a' }]);
});
