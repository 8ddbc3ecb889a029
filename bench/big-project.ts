// A made-up project as large as a real game's, with no problems in it.
import { readFileSync } from 'node:fs';

export interface Size {
  /** A multiple of 500. */
  definitions?: number;
  maps?: number;
  /** The most definitions in one file. */
  perFile?: number;
}

const ICONS = ['rat', 'bat', 'wolf-head', 'spider-alt', 'snake', 'ogre'];
const COLORS = ['tan', 'tomato', 'orchid', 'khaki', 'skyblue'];
const [WIDTH, HEIGHT] = [40, 30];
const [FLOOR, WALL] = [1, 79];

/** Monsters come in families of this many, which extend their first. */
const FAMILY = 10;

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

const pick = (options: string[], n: number): string => options[n % options.length]!;

const founder = (n: number, items: number): string => `monster-${n}:
  name: Beast ${n}
  description: The first of its line, and no friend of anyone who carries a lamp.
  icon: ${pick(ICONS, n / FAMILY)}
  color: ${pick(COLORS, n / FAMILY)}
  hp: ${4 + (n % 97)}
  damage: 1d${2 + (n % 7)}+1
  accuracy: ${60 + (n % 37)}%
  xp: ${1 + (n % 53)}
  drops: [item-${n % items}]
  rules:
    - on: hurt
      if: [{ chance: 25% }]
      do: [{ heal: 1d2 }]
`;

const heir = (n: number, items: number): string => `monster-${n}:
  extends: monster-${n - (n % FAMILY)}
  hp: { times: 1.${n % FAMILY} } # tougher than its founder
  armor: ${n % 4}
  xp: ${2 + (n % 59)}
  drops: [{ item: item-${n % items}, chance: 50% }]
`;

const item = (n: number, statuses: number): string => `item-${n}:
  name: Trinket ${n}
  color: ${pick(COLORS, n)}
  rules:
    - on: use
      do: [{ heal: 2d${2 + (n % 5)} }, { status: status-${n % statuses} }]
`;

const npc = (n: number): string => `npc-${n}:
  dialogue:
    - say: Mind the stairs.
      choices: [Thanks.]
  trades:
    - { takes: [item-${n}], gives: [item-${n + 1}] }
`;

const status = (n: number): string => `status-${n}:\n  bonus: { armor: ${1 + (n % 3)} }\n`;

const generator = (n: number, each: number): string => `generator-${n}:
  monsters:
    count: 8
    table:
${range(each)
  .map((row) => `      - { ref: monster-${n * each + row}, weight: ${1 + (row % 5)} }\n`)
  .join('')}`;

type Placed = [name: string, ref?: string];

function object([name, ref]: Placed, index: number): string {
  const [x, y] = [2 + 2 * (index % 18), 2 + 2 * Math.floor(index / 18)];
  const tag = `  <object id="${index + 1}" type="${name}" x="${x * 16}" y="${y * 16}" width="16" height="16"`;
  if (!ref) return `${tag}/>`;
  return `${tag}>\n   <properties>\n    <property name="ref" value="${ref}"/>\n   </properties>\n  </object>`;
}

function layer(id: number, name: string, tileAt: (x: number, y: number) => number): string {
  const rows = range(HEIGHT).map((y) => range(WIDTH).map((x) => tileAt(x, y)));
  return ` <layer id="${id}" name="${name}" width="${WIDTH}" height="${HEIGHT}">
  <data encoding="csv">\n${rows.join(',\n')}\n</data>\n </layer>`;
}

const map = (objects: Placed[]): string => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="${WIDTH}" height="${HEIGHT}" tilewidth="16" tileheight="16" infinite="0" nextlayerid="4" nextobjectid="${objects.length + 1}">
 <tileset firstgid="1" source="../tilesets/dungeon.tsx"/>
${layer(1, 'Floor', (x, y) => FLOOR + ((x * 7 + y * 3) % 8))}
${layer(2, 'Walls', (x, y) => (x % (WIDTH - 1) && y % (HEIGHT - 1) ? 0 : WALL))}
 <objectgroup id="3" name="Objects">
${objects.map(object).join('\n')}
 </objectgroup>
</map>
`;

const game = (maps: number, generators: number): string => `format: 1
title: Big Game
hero: { hp: 500, damage: 1d6+2 }
levels:
${range(maps)
  .map((n) => `  - { id: hall-${n}, map: maps/map-${n}.tmx }\n`)
  .join('')}${range(generators)
  .map((n) => `  - { id: cave-${n}, generator: generator-${n}, floors: 2 }\n`)
  .join('')}difficulties:
  easy:
    hero.hp: { plus: 20 }
  normal: {}
  hard:
    monsters.*.hp: { times: 1.5 }
    monsters.monster-0.damage: { plus: 2 }
settings:
  - { path: generators.generator-0.width, label: Floor width, min: 30, max: 120 }
`;

/** By path. The game starts on `maps/map-0.tmx`, beside `monster-0` of `monsters/monsters-0.yaml`. */
export function bigProject({ definitions = 5000, maps = 100, perFile = 50 }: Size = {}): Record<
  string,
  string | Uint8Array
> {
  const share = (percent: number): number => (definitions * percent) / 100;
  const [monsters, items, npcs, statuses, generators] = [60, 30, 4, 5, 1].map(share) as [
    number,
    number,
    number,
    number,
    number,
  ];
  const entries = {
    monsters: range(monsters).map((n) => (n % FAMILY ? heir : founder)(n, items)),
    items: range(items).map((n) => item(n, statuses)),
    npcs: range(npcs).map(npc),
    statuses: range(statuses).map(status),
    generators: range(generators).map((n) => generator(n, monsters / generators)),
  };
  const yaml = Object.entries(entries).flatMap(([kind, texts]) =>
    range(Math.ceil(texts.length / perFile)).map((n) => [
      `${kind}/${kind}-${n}.yaml`,
      texts.slice(n * perFile, (n + 1) * perFile).join('\n'),
    ]),
  );
  const objectsOn = (n: number): Placed[] => [
    ['start'],
    ...range(10).map((i): Placed => ['monster', `monster-${(n * 10 + i) % monsters}`]),
    ...range(5).map((i): Placed => ['item', `item-${(n * 5 + i) % items}`]),
    ...range(npcs).flatMap((i): Placed[] => (i % maps === n ? [['npc', `npc-${i}`]] : [])),
    ['stairs'],
  ];
  const art = ['tilesets/dungeon.tsx', 'tilesets/dungeon.png'];
  return Object.fromEntries([
    ['game.yaml', game(maps, generators)],
    ...yaml,
    ...range(maps).map((n) => [`maps/map-${n}.tmx`, map(objectsOn(n))]),
    ...art.map((path) => [path, readFileSync(`content/blank/${path}`)]),
  ]);
}
