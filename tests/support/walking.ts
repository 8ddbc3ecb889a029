import { itemsOf } from '../../src/lib/engine/systems/inventory';
import { DIRECTIONS, distance, neighbor } from '../../src/lib/grid/directions';

/** The first step of a shortest way that keeps off bad ground, and out of doors that will not open. */
export function stepToward(world, goal) {
  const { terrain, state } = world;
  const canCross = (at) => {
    const cell = terrain.walls.cellAt(at);
    const door = terrain.shutDoorAt(at);
    return (
      !terrain.walls.blocked[cell] &&
      !terrain.groundAt(cell)?.avoided &&
      !terrain.fixturesAt(cell).some((fixture) => ['chest', 'lever'].includes(fixture.class)) &&
      !door?.sealed &&
      (!door?.key || itemsOf(state.hero).includes(door.key))
    );
  };
  const visited = new Set();
  const queue = [{ from: state.hero, first: undefined }];
  for (const { from, first } of queue) {
    for (const direction of DIRECTIONS) {
      const to = neighbor(from, direction);
      const cell = terrain.walls.cellAt(to);
      if (!terrain.walls.contains(to.x, to.y)) continue;
      if (visited.has(cell) || !terrain.isWithinReach(from, to)) continue;
      if (distance(to, goal) === 0) return first ?? direction;
      visited.add(cell);
      if (canCross(to)) queue.push({ from: to, first: first ?? direction });
    }
  }
}
