// The way through a floor: to the stairs if they can be reached, and otherwise to the nearest key first.
import { MapWalker, type Walking } from '../../content/maps/map-walker';
import { PASSAGE } from '../../grid/region';
import { own } from '../../model/data';
import { objectsOfClass, type LevelMap, type MapObject } from '../../model/level-map';
import { memoizeOne } from '../../model/memoize';

const walkerFor = memoizeOne((walking: Walking) => new MapWalker(walking));

/** Every cell of the walk, the start first. It keeps off `avoided` terrain if it can. */
export function routeOf(map: LevelMap, walking: Walking, isWary = !walking.flies): number[] {
  const walker = walkerFor(walking);
  const cellOf = ({ x, y }: MapObject): number => y * map.width + x;
  const avoided = Object.entries(map.terrain ?? {}).flatMap(([ref, cells]) =>
    isWary && own(walking.terrain, ref)?.avoided ? cells : [],
  );
  // What opens a door in some other way is not followed, so that door counts as open.
  let locks = objectsOfClass(map, 'door').flatMap((door) => {
    const key = door.key && objectsOfClass(map, 'item').find(({ ref }) => ref === door.key);
    return key ? { door, key: cellOf(key) } : [];
  });
  const [stairs = -1] = objectsOfClass(map, 'stairs').map(cellOf);
  const route = objectsOfClass(map, 'start').slice(0, 1).map(cellOf);
  if (stairs < 0) return route;
  const passages = walker.passagesOf(map, (one) => !locks.some(({ door }) => door === one));
  for (const cell of avoided) passages.cells[cell] = PASSAGE.blocked;
  passages.cells[stairs] = PASSAGE.open;
  for (let [here = stairs] = route; here !== stairs;) {
    const region = walker.regionFrom(passages, here);
    const keys = locks.map(({ key }) => key).sort((a, b) => region.stepsTo(a) - region.stepsTo(b));
    const goal = [stairs, ...keys].find((cell) => region.has(cell));
    // A vault may put its stairs beyond ground that is better kept off.
    if (goal === undefined) return avoided.length > 0 ? routeOf(map, walking, false) : route;
    for (const direction of region.pathTo(goal))
      route.push((here += passages.barriers.offsets[direction] ?? 0));
    for (const { door, key } of locks) if (key === goal) walker.open(passages, door);
    locks = locks.filter(({ key }) => key !== goal);
  }
  return route;
}
