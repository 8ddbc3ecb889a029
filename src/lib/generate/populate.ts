import { FOUR_WAYS } from '../grid/directions';
import { DistanceField } from '../grid/distance-field';
import type { Grid } from '../grid/grid';
import type { DataMap } from '../model/data';
import { toMillionths } from '../model/decimal';
import { completeObject, type MapObject, type ObjectClass } from '../model/level-map';
import type { Random } from '../model/random';
import type { FloorPlan } from './plan';
import type { Spawns } from './spec';

/** Monsters keep this many steps from the start, while there is room elsewhere. */
const SAFE_STEPS = 8;

/** Places the start, the stairs, monsters and items, each on a cell of its own. */
export function populate(
  grid: Grid,
  plan: FloorPlan,
  stream: (pass: string) => Random,
): MapObject[] {
  const field = new DistanceField(grid, FOUR_WAYS);
  const start = stream('start').pick(grid.openCells())!;
  const byDistance = [...field.aimAt(start).reachable()];
  // No shortest path runs through the farthest cell, so stairs there never cut anything off.
  const stairs = byDistance.at(-1)!;
  const near = byDistance.filter((cell) => field.knownStepsFrom(cell) <= SAFE_STEPS);
  const far = byDistance.slice(near.length);

  const taken = new Set([start, stairs]);
  const isFree = (cell: number): boolean => !taken.has(cell);
  const objects: MapObject[] = [];
  const add = (name: ObjectClass, cell: number, properties?: DataMap): number =>
    objects.push(
      completeObject(name, { id: objects.length + 1, ...grid.pointOf(cell) }, properties),
    );
  add('start', start);
  add('stairs', stairs);

  function place(name: 'monster' | 'item', spawns: Spawns, pools: number[][]): void {
    const [where, what] = [stream(`${name} cells`), stream(`${name} table`)];
    const anywhere = (): number => {
      for (;;) {
        const cell = where.take(pools.find((pool) => pool.length > 0)!)!;
        if (isFree(cell)) return cell;
      }
    };
    const put = (ref: string, cell: number): void => {
      taken.add(cell);
      add(name, cell, { ref });
    };
    for (const { ref, at } of spawns.always) {
      put(ref, at === 'stairs' ? field.aimAt(stairs).reachable().find(isFree)! : anywhere());
    }
    const table = spawns.table.map(({ ref, weight }) => ({
      ref,
      weight: toMillionths(weight) || 1,
    }));
    for (let i = 0; i < spawns.count; i++) {
      put(what.weighted(table, (entry) => entry.weight)!.ref, anywhere());
    }
  }

  place('monster', plan.monsters, [far, near]);
  place('item', plan.items, [byDistance]);
  return objects;
}
