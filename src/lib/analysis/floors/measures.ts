// What can be counted of a finished floor.
import type { Walking } from '../../content/maps/map-walker';
import { FORMAT } from '../../engine';
import { dangerOf, mightOf } from '../../generate/danger';
import type { FloorNotes } from '../../generate/floor';
import { lacks } from '../../grid/flood';
import { Grid } from '../../grid/grid';
import { own, type Data } from '../../model/data';
import type { MonsterDefinition } from '../../model/definitions/creatures';
import { isFloorKey } from '../../model/floor-keys';
import { overlay } from '../../model/inherit';
import { objectsOfClass, SOLID, type LevelMap, type MapObject } from '../../model/level-map';
import { routeOf } from './route';

/** Those that every floor has. */
const BASIC_MEASURES = {
  open: { label: 'Open area', help: 'Cells that are not solid.' },
  rooms: { label: 'Rooms', help: 'Separate spaces that are at least three cells wide each way.' },
  loops: {
    label: 'Loops',
    help: 'Masses of rock that can be walked round. A lone pillar is none.',
  },
  deadEnds: { label: 'Blind corridors', help: 'Cells with only one way out.' },
  steps: { label: 'Steps to stairs', help: 'From the start, by way of the keys that it takes.' },
  monsters: {
    label: 'Monsters',
    help: 'Those that it starts with: placed, in vaults, or summoned at once.',
  },
  danger: { label: 'Danger', help: "The sum of the monsters' danger, boosts included." },
  loot: { label: 'Loot', help: "Items on the ground and in chests, without the floor's keys." },
} as const;

export const MEASURES = {
  ...BASIC_MEASURES,
  pools: { label: 'Pool area', help: 'Cells that pools and lakes cover.' },
  bridges: { label: 'Bridge area', help: 'Cells of bridges over lakes.' },
  vaults: { label: 'Vaults', help: 'Vaults that were set into the floor.' },
  locks: { label: 'Locked doors', help: "Doors that take a key, vaults' included." },
  secretDoors: { label: 'Secret doors', help: 'Doors that pass for walls.' },
  branches: { label: 'Branches', help: 'Ways into other levels, apart from the stairs.' },
  npcs: { label: 'Characters', help: "Characters and shops, vaults' included." },
  followers: { label: 'Followers', help: 'Monsters that are placed with a leader.' },
  onTerrain: { label: 'In habitats', help: 'Monsters that start on some terrain.' },
  outOfDepth: { label: 'Out of depth', help: "Monsters from a deeper floor's table." },
  sureSupplies: { label: 'Sure supplies', help: 'What only "atLeastEvery" has put there.' },
} as const;

export type Measure = keyof typeof MEASURES;
export type Measures = Record<Measure, number>;

export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

/** The measures worth showing: the basic ones, and any other that one of these floors has. */
export const measuresOf = (floors: readonly Measures[]): Measure[] =>
  MEASURE_NAMES.filter((name) => name in BASIC_MEASURES || floors.some((floor) => floor[name] > 0));

/** How many groups of touching cells are marked. Clears the marks. */
function countGroups(marks: Uint8Array, width: number): number {
  let groups = 0;
  for (let first = marks.indexOf(1); first >= 0; first = marks.indexOf(1, first), groups++) {
    marks[first] = 0;
    for (const stack = [first]; stack.length > 0;) {
      const cell = stack.pop()!;
      for (let row = cell - width; row <= cell + width; row += width) {
        for (let next = row - 1; next <= row + 1; next++) {
          if (marks[next]) stack.push(next);
          marks[next] = 0;
        }
      }
    }
  }
  return groups;
}

function measureShape(solid: Uint8Array, width: number) {
  const middles = new Uint8Array(solid.length);
  let open = 0;
  let links = 0;
  let squares = 0;
  let deadEnds = 0;
  let pillars = 0;
  for (let cell = width + 1; cell < solid.length - width - 1; cell++) {
    const east = solid[cell + 1]!;
    const south = solid[cell + width]!;
    const southeast = solid[cell + width + 1]!;
    const sides = east + south + solid[cell - 1]! + solid[cell - width]!;
    const corners =
      southeast + solid[cell + width - 1]! + solid[cell - width - 1]! + solid[cell - width + 1]!;
    const isClear = lacks(sides + corners, 15);
    const isOpen = 1 - solid[cell]!;
    open += isOpen;
    links += isOpen * (2 - east - south);
    squares += isOpen & lacks(east | south | southeast, 1);
    deadEnds += isOpen & lacks(sides ^ 3, 7);
    pillars += isClear & solid[cell]!;
    middles[cell] = isClear & isOpen;
  }
  // By Euler's formula, for one connected area: each cycle that is not a filled square goes round rock.
  const loops = links - open + 1 - squares - pillars;
  return { open, rooms: countGroups(middles, width), loops, deadEnds };
}

/** The items that an object holds or is. */
export function lootOf(object: MapObject): string[] {
  if ('items' in object) return object.items;
  if (object.class !== 'item' || isFloorKey(object.ref)) return [];
  return Array<string>(object.count).fill(object.ref);
}

function measureFeatures({ objects, width, terrain = {}, dressing }: LevelMap) {
  const count = (test: (object: MapObject) => boolean): number => objects.filter(test).length;
  const { pools = [], vaults = [] } = dressing ?? {};
  const laid = new Set(Object.values(terrain).flat());
  return {
    pools: pools.reduce((sum, { cells }) => sum + cells.length, 0),
    bridges: pools.reduce((sum, { bridges }) => sum + (bridges?.cells.length ?? 0), 0),
    vaults: vaults.length,
    locks: count((one) => one.class === 'door' && one.key !== undefined),
    secretDoors: count((one) => one.class === 'secret-door'),
    branches: count((one) => one.class === 'exit'),
    npcs: count((one) => one.class === 'npc'),
    followers: count((one) => one.class === 'monster' && one.leader !== undefined),
    onTerrain: count((one) => one.class === 'monster' && laid.has(one.y * width + one.x)),
  };
}

/** Gives a way to measure floors, which remembers what it works out about monsters. */
export function measurer(
  monsters: Readonly<Record<string, MonsterDefinition>>,
  walking: Walking,
): (map: LevelMap, notes?: FloorNotes) => Measures {
  const dangers = new Map<string, number>();
  function dangerAsPlaced({ ref, override }: MapObject<'monster'>): number {
    const key = ref + JSON.stringify(override);
    const plain = own(monsters, ref);
    if (plain && !dangers.has(key)) {
      const changed = overlay(FORMAT.kinds.monsters, plain as Data, override, FORMAT.vocabulary);
      const placed = changed as MonsterDefinition;
      const growth = placed.danger === undefined ? 1 : mightOf(placed) / mightOf(plain) || 1;
      dangers.set(key, Math.round(dangerOf(placed) * (Number.isFinite(growth) ? growth : 1)));
    }
    return dangers.get(key) ?? 0;
  }
  return (map, notes) => {
    const placed = objectsOfClass(map, 'monster');
    return {
      ...measureShape(Grid.fromRows(map.rows, SOLID).blocked, map.width),
      steps: routeOf(map, walking).length - 1,
      monsters: placed.length,
      danger: placed.reduce((sum, one) => sum + dangerAsPlaced(one), 0),
      loot: map.objects.flatMap(lootOf).length,
      ...measureFeatures(map),
      outOfDepth: notes?.outOfDepth ?? 0,
      sureSupplies: notes?.sureSupplies ?? 0,
    };
  };
}
