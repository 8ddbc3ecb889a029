// A game of one small room, for trying a single definition.
import { errorsApartFromLevels } from '../../content/blocking';
import type { Checked } from '../../content/checker';
import type { Problem } from '../../content/problem';
import { FORMAT } from '../../engine';
import type { Bundle } from '../../model/bundle';
import { isMap, type DataMap } from '../../model/data';
import { isEquipment } from '../../model/definitions/items';
import type { Kind } from '../../model/fields';
import { completeObject, type LevelMap, type ObjectClass } from '../../model/level-map';
import type { Place } from '../workspace/place';

const ARENA_KINDS = [
  'monsters',
  'items',
  'npcs',
  'statuses',
  'terrain',
  'heroes',
  'moves',
  'scenes',
] as const satisfies Kind[];

export type ArenaKind = (typeof ARENA_KINDS)[number];

export const isArenaKind = (kind: string): kind is ArenaKind =>
  (ARENA_KINDS as readonly string[]).includes(kind);

export interface Bout {
  kind: ArenaKind;
  id: string;
  /** Empty for the game's own. */
  hero: string;
  /** Carried on top of the hero's own, and worn where they can be. */
  equipment: string[];
  /** A monster beside whatever is being tried. */
  opponent: string;
  /** With any, the bout opens with a battle against them. Allies among them fight for the hero. */
  party: string[];
}

export const ARENA_LEVEL = 'arena';

const ROWS = [
  '###########',
  '#.........#',
  '#..#...#..#',
  '#.........#',
  '#..#...#..#',
  '#.........#',
  '###########',
];

/** Enough of an item to try it more than once. */
const SUPPLY = 3;

const WIDTH = ROWS[0]!.length;

/** Round the pillars, for whoever patrols. */
const BEAT = [
  { x: 9, y: 1 },
  { x: 9, y: 5 },
  { x: 1, y: 5 },
  { x: 1, y: 1 },
  { x: 9, y: 1 },
];

/** The terrain on trial lies between the hero and the opponent, with a way round it. */
const PATCH = [2, 3, 4].flatMap((y) => [4, 5, 6].map((x) => y * WIDTH + x));

/** Seen from the side: a floor, a ledge and a platform. */
const SIDE_ROWS = [...Array<string>(7).fill('#............#'), '#...........##', '##############'];

function sideRoomFor({ kind, id }: Bout): LevelMap {
  const width = SIDE_ROWS[0]!.length;
  const height = SIDE_ROWS.length;
  const objects = [completeObject(FORMAT, 'start', { id: 1, x: 2, y: height - 2 })];
  if (kind === 'npcs')
    objects.push(completeObject(FORMAT, 'npc', { id: 2, x: 5, y: height - 2 }, { ref: id }));
  const row = (y: number): number[] => [6, 7, 8].map((x) => y * width + x);
  const terrain = kind === 'terrain' ? { [id]: row(height - 2) } : {};
  return { width, height, rows: SIDE_ROWS, objects, terrain, platforms: row(height - 4) };
}

function roomFor({ kind, id, opponent, party }: Bout): LevelMap {
  const things: [ObjectClass, number, number, DataMap?][] = [['start', 2, 3]];
  if (kind === 'npcs') things.push(['npc', 3, 3, { ref: id }]);
  if (kind === 'monsters' && party.length === 0) things.push(['monster', 7, 3, { ref: id }]);
  if (opponent !== '') things.push(['monster', 8, things.length > 1 ? 5 : 3, { ref: opponent }]);
  const objects = things.map(([name, x, y, properties], index) =>
    completeObject(FORMAT, name, { id: index + 1, x, y }, properties),
  );
  objects.push(
    completeObject(FORMAT, 'path', { id: objects.length + 1, ...BEAT[0]!, cells: BEAT }),
  );
  const terrain = kind === 'terrain' ? { [id]: PATCH } : {};
  return { width: WIDTH, height: ROWS.length, rows: ROWS, objects, terrain };
}

export function arenaBundle({ bundle, content }: Checked, bout: Bout): Bundle {
  const { kind, id, hero, equipment, party } = bout;
  const isWorn = (item: string): boolean => isEquipment(content.items[item]!);
  const extra = [
    ...equipment,
    ...(kind === 'items' ? Array<string>(isWorn(id) ? 1 : SUPPLY).fill(id) : []),
  ];
  const { items, wears, moves } = content.heroes[hero] ?? content.hero;
  const snapshot = {
    items: [...items, ...extra.filter((item) => !isWorn(item))],
    wears: [...wears, ...extra.filter(isWorn)],
    moves: kind === 'moves' ? [...new Set([id, ...moves])] : moves,
  };
  const opening: DataMap[] = [
    ...(kind === 'statuses' ? [{ status: { ref: id } }] : []),
    ...(kind === 'scenes' ? [{ scene: { ref: id } }] : []),
    ...(party.length > 0 ? [{ battle: { party } }] : []),
  ];
  const rules = [{ on: 'enter', do: opening }];
  const backdrop = content.levels.find((level) => level.backdrop)?.backdrop;
  const heroes = bundle.definitions.heroes ?? {};
  return {
    ...bundle,
    game: {
      ...bundle.game,
      intro: '',
      death: 'permanent',
      settings: [],
      levels: [
        { id: ARENA_LEVEL, map: ARENA_LEVEL, fog: false, rules, ...(backdrop && { backdrop }) },
      ],
      hero: { ...(isMap(bundle.game.hero) ? bundle.game.hero : {}), ...snapshot },
    },
    definitions: {
      ...bundle.definitions,
      heroes: hero ? { ...heroes, [hero]: { ...heroes[hero], ...snapshot } } : heroes,
    },
    maps: { [ARENA_LEVEL]: (content.movement === 'side' ? sideRoomFor : roomFor)(bout) },
  };
}

/** The errors in what a bout uses. Those of the game's levels do not count. */
export function errorsOf(
  { catalog, problems }: Checked,
  { kind, id, equipment, opponent, party }: Bout,
): Problem[] {
  const named = [
    [kind, id],
    ...[opponent, ...party].map((monster) => ['monsters', monster]),
    ...equipment.map((item) => ['items', item]),
  ] as [Kind, string][];
  return errorsApartFromLevels(
    catalog,
    problems,
    named.map(([to, ref]) => ({ to, id: ref, path: [] })),
  );
}

export interface ArenaPlace {
  type: 'arena';
  kind: ArenaKind;
  id: string;
}

/** The arena for the definition at a place, if it is one that can be tried there. */
export const arenaOf = (place: Place): ArenaPlace | undefined =>
  place.type === 'definition' && isArenaKind(place.kind)
    ? { type: 'arena', kind: place.kind, id: place.id }
    : undefined;
