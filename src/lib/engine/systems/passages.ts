// What each cell of the floor is to the hero, for those who plan walks. Creatures are left out.
import type { Point } from '../../grid/directions';
import { PASSAGE, type Passages } from '../../grid/region';
import { cellsUnder, type MapObject } from '../../model/level-map';
import { memoize } from '../../model/memoize';
import type { Game } from '../core/game';
import type { World } from '../core/world';
import type { Ground } from './ground';
import { itemsOf } from './inventory';

function passageOver(game: Game, ref: string, flies: boolean): number {
  const { blocksFlying, blocksWalking, rules } = game.definition('terrain', ref);
  if (flies ? blocksFlying : blocksWalking) return PASSAGE.blocked;
  return !flies && rules.length > 0 ? PASSAGE.eventful : 0;
}

const ofGround = memoize((ground: Ground, game: Game, flies: boolean): Uint8Array => {
  const cells = ground.walls.blocked.slice();
  for (const [cell, ref] of ground.terrain) cells[cell] ||= passageOver(game, ref, flies);
  return cells;
});

export function isInert(world: World, fixture: MapObject): boolean {
  const spec = world.game.classOf(fixture);
  const hook =
    spec.interact ?? spec.cross ?? spec.arrive ?? spec.notice ?? spec.turn ?? spec.update;
  return spec.isInert?.(world, fixture) ?? hook === undefined;
}

/** The caller may change the `cells` that it gets. */
export function passagesOf(world: World): Passages {
  const { game, terrain, floor } = world;
  const { hero } = world.state;
  const { barriers, directions } = terrain;
  const { flies } = world.statsOf(hero);
  const cells = ofGround(terrain.base, game, flies).slice();
  if (terrain.covers)
    for (const [cell, ref] of terrain.covers) cells[cell] = passageOver(game, ref, flies);
  const solids: MapObject[] = [];
  for (const fixture of terrain.fixtures) {
    if (game.classOf(fixture).isSolid) {
      solids.push(fixture);
      continue;
    }
    const hasEffect = !isInert(world, fixture);
    for (const at of cellsUnder(fixture)) {
      const cell = barriers.cellAt(at);
      if (barriers.blocked[cell] && isShut(world, fixture, at)) cells[cell] = PASSAGE.blocked;
      else if (hasEffect) cells[cell] ||= PASSAGE.eventful;
    }
  }
  for (const item of floor.items)
    if (game.item(item.ref).autoPickup) cells[barriers.cellAt(item)] ||= PASSAGE.eventful;
  // Of several on one cell, a step goes into the first.
  for (const solid of solids.reverse())
    cells[barriers.cellAt(solid)] = isInert(world, solid) ? PASSAGE.blocked : PASSAGE.bump;
  return { cells, barriers, directions };
}

function isShut({ terrain, state }: World, fixture: MapObject, at: Point): boolean {
  const door = terrain.shutDoorAt(at);
  if (door !== fixture) return false;
  return door.sealed || terrain.missingKey(at, itemsOf(state.hero)) !== undefined;
}
