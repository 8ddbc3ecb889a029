import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { decodeState } from './encoding';
import { MIGRATIONS } from './migrations';
import { STATE_FORMAT } from './state';

const savesOf = (release) =>
  Object.values(JSON.parse(readFileSync(`tests/fixtures/${release}/local-storage.json`, 'utf8')))
    .flatMap((text) => JSON.parse(text))
    .flatMap(({ state }) => state ?? []);

test('there is a migration to each format, and the stored saves run every one', () => {
  expect(MIGRATIONS).toHaveLength(STATE_FORMAT - 1);
  const spies = MIGRATIONS.map((_, index) => vi.spyOn(MIGRATIONS, index));
  for (const saved of readdirSync('tests/fixtures').flatMap(savesOf)) decodeState(saved);
  for (const spy of spies) expect(spy).toHaveBeenCalled();
  vi.restoreAllMocks();
});

test('charges that were kept by id go to one copy, wherever it is', () => {
  const old = JSON.parse(savesOf('0.1')[0]);
  const spent = { wand: 2, rod: 1 };
  old.belongings = {
    items: ['wand', 'cap', 'wand'],
    equipped: ['cap'],
    spent,
    identified: ['wand'],
  };
  old.floor.items = [{ ref: 'rod', x: 1, y: 1 }];
  old.floor.creatures[0].carried = ['wand'];
  const { hero, floor, identified } = decodeState(JSON.stringify(old));
  expect(hero.inventory).toEqual([
    { ref: 'wand', chargesUsed: 2 },
    { ref: 'cap' },
    { ref: 'wand' },
  ]);
  expect([hero.equipped, identified]).toEqual([['cap'], ['wand']]);
  expect(floor.items).toEqual([{ ref: 'rod', chargesUsed: 1, x: 1, y: 1 }]);
  expect(floor.creatures[0].inventory).toEqual([{ ref: 'wand' }]);
});
