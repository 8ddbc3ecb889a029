// Where a creature is in a side view, to the unit.
import { getOrInsert } from '../../../model/memoize';
import { isAt, type Point } from '../../../grid/directions';
import { clamp } from '../../../model/decimal';
import { bodyAt, toCell, type Body } from '../../../physics/body';
import { figureOf, overlaps, type Box, type Figure } from '../../../physics/figure';
import type { Stats } from '../../core/stats';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import { solidsFor } from './solids';

const figures = new WeakMap<Stats, Figure>();

/** A companion can jump as the hero does, to keep up. A flying hero still walks here. */
export function figureFor(world: World, creature: Creature): Figure {
  const stats = world.statsOf(creature);
  return getOrInsert(figures, stats, () => {
    const { jumpHeight } = world.game.heroOf(world.state.hero.ref);
    const flies = stats.flies && creature.kind !== 'hero';
    return figureOf(world.game.content, { ...stats.definition, jumpHeight, flies });
  });
}

/** The cell that a body's feet are in. One that is falling out of the map is in its last row. */
export const cellOfBody = ({ terrain: { map } }: World, body: Body): Point => ({
  x: clamp(toCell(body.x), 0, map.width - 1),
  y: clamp(toCell(body.y - 1), 0, map.height - 1),
});

/** Rules move creatures by whole cells and know nothing of bodies, so a body follows its cell. Asking changes nothing. */
export function bodyOf(world: World, creature: Creature): Body {
  const { body } = creature;
  if (body && isAt(cellOfBody(world, body), creature)) return body;
  const facing = creature.x < world.terrain.map.width / 2 ? 1 : -1;
  return bodyAt(solidsFor(world), figureFor(world, creature), creature, facing);
}

export function hitboxFor(
  world: World,
  creature: Creature,
  { x, y }: Body = bodyOf(world, creature),
): Box {
  const { halfWidth, height } = figureFor(world, creature);
  return { left: x - halfWidth, top: y - height, right: x + halfWidth, bottom: y };
}

export function canTalkTo(world: World, character: Creature): boolean {
  const { x, y, facing } = bodyOf(world, character);
  const { left, top, right, bottom } = figureFor(world, character).talkBox;
  const [near, far] = facing > 0 ? [left, right] : [-right, -left];
  const box = { left: x + near, top: y + top, right: x + far, bottom: y + bottom };
  return overlaps(box, hitboxFor(world, world.state.hero));
}
