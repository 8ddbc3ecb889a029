// The locked, sealed and secret doors of generated floors. Most lead only to loot, and a plan that
// kept track of them all would have a state for each set of them that the hero may have opened.
import FlatQueue from 'flatqueue';
import { cellsUnder, objectsOfClass, SOLID, type MapObject } from '../../../model/level-map';
import { hasStairsBack } from '../../../model/level-order';
import { getOrInsert } from '../../../model/memoize';
import type { FloorMap, Host, Model } from '../model';

/** In steps. A way goes round a door if it can, and through any number of them before over what may stop it. */
const COSTS = { door: 1e4, obstacle: 1e8 };

export class SideRooms {
  /** By floor, the doors that are not known to be needed. */
  private readonly doors = new Map<FloorMap, Set<Host>>();
  private readonly paid = new Map<string, boolean>();

  /** `doors` are those of `hosts` that stand in the way on a generated floor. */
  constructor(
    private readonly model: Model,
    private readonly hosts: readonly Host[],
    doors: readonly Host[],
  ) {
    for (const host of doors)
      if (host.spot) getOrInsert(this.doors, host.spot.floor, () => new Set()).add(host);
  }

  has(host: Host): boolean {
    return !!host.spot && !!this.doors.get(host.spot.floor)?.has(host);
  }

  /** Whether whatever it uses up is there to be had again, so that opening it can lose no game. */
  isPaidFor({ operators }: Host): boolean {
    return operators
      .flatMap(({ removes }) => removes)
      .every(({ what, id }) => what === 'item' && id !== undefined && this.isProvided(id));
  }

  /** The doors that the hero must pass to get to all that `counts`. */
  doorsBefore(counts: (host: Host) => boolean): Host[] {
    return [...this.doors].flatMap(([floor, doors]) => {
      const shut = [...doors].filter((door) => !counts(door));
      const goals = this.hosts.filter((host) => host.spot?.floor === floor && counts(host));
      return shut.length > 0 ? this.doorsOnWays(floor, shut, goals) : [];
    });
  }

  /** Whether only doors of generated floors ask for it, and each such floor keeps a key for each. */
  private isProvided(key: string): boolean {
    return getOrInsert(this.paid, key, () => {
      const askers = this.hosts.filter(({ operators }) =>
        operators.some(({ needs, removes }) =>
          [...needs, ...removes].some(({ what, id }) => what === 'item' && id === key),
        ),
      );
      return askers.every((host) => {
        if (!host.spot || !this.has(host)) return false;
        const { floor } = host.spot;
        const { level, map } = floor;
        const keys = objectsOfClass(map, 'item').filter(
          ({ ref, when }) => ref === key && when.length === 0,
        );
        const staysInReach = hasStairsBack(level) || !this.model.isComeBackTo(level);
        return (
          staysInReach && keys.length >= askers.filter(({ spot }) => spot?.floor === floor).length
        );
      });
    });
  }

  private doorsOnWays({ map }: FloorMap, shut: Host[], goals: Host[]): Host[] {
    const { width, rows } = map;
    const cellsOf = (object: MapObject): number[] =>
      cellsUnder(object).map(({ x, y }) => y * width + x);
    const placesOf = ({ spot }: Host): number[] => (spot ? cellsOf(spot.object) : []);
    const tolls = new Float64Array(width * map.height).fill(1);
    for (const cell of Object.values(map.terrain ?? {}).flat()) tolls[cell] = COSTS.obstacle;
    for (const object of map.objects) {
      const { isSolid, givesWay, isWayOut } = this.model.game.classOf(object);
      if ((isSolid && !givesWay) || isWayOut || object.class === 'npc')
        for (const cell of cellsOf(object)) tolls[cell] = COSTS.obstacle;
    }
    const doorAt = new Map(shut.flatMap((door) => placesOf(door).map((cell) => [cell, door])));
    for (const cell of doorAt.keys()) tolls[cell] = COSTS.door;

    const cameFrom = new Int32Array(tolls.length).fill(-1);
    const queue = new FlatQueue<number>();
    const [start = 0] = objectsOfClass(map, 'start').flatMap(cellsOf);
    cameFrom[start] = start;
    queue.push(start, 0);
    for (let cost; (cost = queue.peekValue()) !== undefined;) {
      const cell = queue.pop() ?? start;
      for (const next of [cell - width, cell + 1, cell + width, cell - 1]) {
        if (cameFrom[next] !== -1) continue;
        cameFrom[next] = cell;
        // What stands in a wall is worked from beside it.
        if (rows[Math.floor(next / width)]?.[next % width] !== SOLID)
          queue.push(next, cost + (tolls[next] ?? 1));
      }
    }
    const passed = new Set<number>();
    for (const goal of goals.flatMap(placesOf))
      for (let cell = goal; cell >= 0 && !passed.has(cell); cell = cameFrom[cell] ?? -1)
        passed.add(cell);
    return [...doorAt].flatMap(([cell, door]) => (passed.has(cell) ? door : []));
  }
}
