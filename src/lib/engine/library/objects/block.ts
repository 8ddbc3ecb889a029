import type { Point } from '../../../grid/directions';
import { keyOfObject, type MapObject } from '../../../model/level-map';
import { defineObject, when } from '../../core/object';
import type { World } from '../../core/world';
import { relocate } from '../../systems/movement';
import { isSwitched } from '../../systems/switches';

function isClear(world: World, at: Point): boolean {
  const { game, floor, terrain } = world;
  const cell = terrain.walls.cellAt(at);
  const bears = (fixture: MapObject): boolean =>
    game.classOf(fixture).bearsBlocks?.(isSwitched(floor, fixture)) ?? false;
  return (
    !terrain.barriers.isBlocked(at.x, at.y) &&
    !world.isOccupied(cell) &&
    !terrain.stops(cell, false) &&
    terrain.fixturesAt(cell).every(bears)
  );
}

const fields = { when } as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    block: typeof fields;
  }
}

export const block = defineObject('block', {
  help: 'Solid, and pushed ahead by a step into it.',
  fields,
  isSolid: true,
  givesWay: true,
  isPushed: true,
  pressesPlates: true,
  glyph: '0',
  tile: () => 'block',
  footprint: () => ({
    needs: [{ what: 'position' }],
    adds: [{ what: 'object' }, { what: 'position', of: 'hero', onFoot: true }],
  }),
  blocksBodies: () => true,
  /** It goes straight only. */
  interact(world, block) {
    const { floor, terrain } = world;
    const { hero } = world.state;
    const cell = terrain.walls.cellAt(block);
    const to = { x: 2 * block.x - hero.x, y: 2 * block.y - hero.y };
    const canFollow =
      !terrain.walls.blocked[cell] && !terrain.stops(cell, world.statsOf(hero).flies);
    const isStraight = to.x === hero.x || to.y === hero.y;
    if (!canFollow || !isStraight || !isClear(world, to)) return false;
    floor.moved = { ...floor.moved, [keyOfObject(block)]: to };
    world.reshape();
    relocate(world, hero, block.x, block.y);
    return true;
  },
});
