// Where the maps of a world touch, and can be walked between.
import { DIRECTIONS, DX, DY, isAt } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import { memoize } from '../../model/memoize';
import { placesInWorld, type Point } from '../../tiled';
import type { LevelName } from './class-mapping';
import type { MapUnit } from './map-unit';
import type { SideFile } from './side-files';

type Edge = MapObject<'edge'>;

/** By the path of a map. */
export type Edges = ReadonlyMap<string, readonly Edge[]>;

/** A level in a world, whose top left cell lies at that pixel. */
interface Laid extends Point {
  id: string;
  unit: MapUnit;
}

const NORTH = 0;
const STRAIGHT = [NORTH, 2, 4, 6];

/** The runs of open cells on one side of a map that have an open cell of `other` beyond them. */
const runsToward = memoize(
  (unit: MapUnit, other: MapUnit, direction: number, shiftX: number, shiftY: number): Point[][] => {
    const { grid } = unit.play!.solid;
    const isAcross = DY[direction] !== 0;
    const x = DX[direction]! > 0 ? grid.width - 1 : 0;
    const y = DY[direction]! > 0 ? grid.height - 1 : 0;
    const runs: Point[][] = [[]];
    for (let index = 0; index < (isAcross ? grid.width : grid.height); index++) {
      const cell = isAcross ? { x: index, y } : { x, y: index };
      const isOpen =
        !grid.isBlocked(cell.x, cell.y) &&
        !other.play!.solid.grid.isBlocked(cell.x + shiftX, cell.y + shiftY);
      if (isOpen) runs.at(-1)!.push(cell);
      else if (runs.at(-1)!.length > 0) runs.push([]);
    }
    return runs.filter((run) => run.length > 0);
  },
);

function edgesToward(from: Laid, to: Laid): Omit<Edge, 'id'>[] {
  const { map, conventions } = from.unit.resolved!;
  const { tileWidth, tileHeight } = map;
  const theirs = to.unit.resolved!.map;
  if (from === to || tileWidth !== theirs.tileWidth || tileHeight !== theirs.tileHeight) return [];
  const x = Math.floor((from.x - to.x) / tileWidth + 0.5);
  const y = Math.floor((from.y - to.y) / tileHeight + 0.5);
  const own = from.unit.play!.solid.grid;
  const other = to.unit.play!.solid.grid;
  if (x > other.width || y > other.height || -x > own.width || -y > own.height) return [];
  // A body that jumped up into another map would only fall out of it again.
  const directions = STRAIGHT.filter((one) => one !== NORTH || !conventions?.isSideView);
  return directions.flatMap((direction) => {
    const dx = x + DX[direction]!;
    const dy = y + DY[direction]!;
    const side = DIRECTIONS[direction] as Edge['side'];
    return runsToward(from.unit, to.unit, direction, dx, dy).map(
      (cells) => ({ class: 'edge', ...cells[0]!, cells, to: to.id, side, dx, dy }) as const,
    );
  });
}

export function edgesOf(
  maps: ReadonlyMap<string, MapUnit>,
  levels: readonly LevelName[],
  ...worlds: SideFile[]
): Edges {
  const edges = new Map<string, Edge[]>();
  const levelOf = new Map(levels.toReversed().map(({ id, map }) => [map, id]));
  for (const { path, root } of worlds) {
    const laid = [...(root ? placesInWorld(root, path, maps.keys()) : [])].flatMap(
      ([map, { x, y }]): Laid | [] => {
        const id = levelOf.get(map);
        const unit = maps.get(map);
        if (id === undefined || !unit?.play) return [];
        const { area } = unit.play.solid;
        const { tileWidth, tileHeight } = unit.resolved!.map;
        return { id, unit, x: x + area.x * tileWidth, y: y + area.y * tileHeight };
      },
    );
    for (const from of laid) {
      const { file, resolved } = from.unit;
      const found = edges.get(file) ?? [];
      for (const edge of laid.flatMap((to) => edgesToward(from, to)))
        // Two worlds may both say so.
        if (!found.some((one) => one.side === edge.side && isAt(one, edge)))
          found.push({ ...edge, id: resolved!.map.nextObjectId + found.length });
      if (found.length > 0) edges.set(file, found);
    }
  }
  return edges;
}
