import { describe, expect, test } from 'vitest';
import { storageOn } from '../../../tests/stored/browser-data';
import { deletePlayData, dexieSaveStore } from './dexie-save-store';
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
