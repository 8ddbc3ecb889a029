import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allIcons } from '../../node/icons';
import { fixtureTile } from './dressing';
import { TILES, WALL_SHAPES, wallTile } from './dungeon-tiles';
import { iconsNeeded } from './looks';

test('the games carry the same built-in tileset as the renderer', () => {
  const copies = readdirSync('content')
    .map((game) => `content/${game}/tilesets/dungeon`)
    .filter((copy) => existsSync(`${copy}.tsx`));
  expect(copies.length).toBeGreaterThan(1);
  for (const copy of copies) {
    expect(readFileSync(`${copy}.png`)).toEqual(readFileSync('src/lib/render/art/dungeon.png'));
    expect(readFileSync(`${copy}.tsx`)).toEqual(readFileSync('src/lib/render/art/dungeon.xml'));
  }
});

test('a wall joins a diagonal neighbor only between two sides', () => {
  expect(WALL_SHAPES).toHaveLength(47);
  expect(wallTile((dx, dy) => dx !== 0 && dy !== 0)).toBe(TILES.wall);
  expect(wallTile(() => true)).toBe(TILES.wall + 46);
});

test('a wide door is turned as its wall is', () => {
  const doorOver = (...cells) => ({ class: 'door', ...cells[0], cells });
  const down = doorOver({ x: 0, y: 1 }, { x: 0, y: 2 });
  expect(fixtureTile(down, (_, y) => y === 0 || y === 3)).toBe(TILES.sideDoor);
  const across = doorOver({ x: 1, y: 0 }, { x: 2, y: 0 });
  expect(fixtureTile(across, (x) => x === 0 || x === 3)).toBe(TILES.door);
});

test('a game needs its own icons, those of its difficulties, settings and placements, and defaults that exist', () => {
  const names = iconsNeeded({
    game: {
      difficulties: { hard: { 'monsters.rat.icon': 'bat' } },
      settings: [{ path: 'hero.icon', options: ['duck'] }],
    },
    maps: { hall: { objects: [{ override: { icon: 'cat' } }] } },
    definitions: { monsters: { rat: { icon: 'rat' } } },
  } as never);
  expect(names).toEqual(expect.arrayContaining(['bat', 'cat', 'duck', 'rat', 'swordman']));
  expect(names.filter((name) => !(name in allIcons()))).toEqual([]);
});
