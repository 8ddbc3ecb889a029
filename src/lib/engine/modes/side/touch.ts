// What the hero sets off in a side view by running into it.
import { isAt } from '../../../grid/directions';
import { classIn } from '../../../model/format';
import { keyOfObject, type MapObject } from '../../../model/level-map';
import type { Library } from '../../core/library';
import type { World } from '../../core/world';
import type { SideMode } from '../../state/modes';
import { arriveAt } from '../../systems/arrival';
import { areFoes } from '../../systems/factions';
import { pickUp } from '../../systems/item-actions';
import { challenge, hasGrace } from '../battle/opening';
import { UNITS, type Body } from '../../../physics/body';
import { hitboxFor } from './boxes';
import { boxOfCell, overlaps, widened, type Box } from '../../../physics/figure';

/** A way out in a map's first or last column reaches from top to bottom, so that it cannot be jumped over. */
function triggerOf(library: Library, fixture: MapObject, mapWidth: number): Box | undefined {
  const trigger = classIn(library, fixture.class).trigger?.(fixture);
  if (!trigger) return undefined;
  const box = boxOfCell(fixture);
  if (trigger === 'cell') {
    const { right, bottom } = boxOfCell(fixture.cells?.at(-1) ?? fixture);
    return { ...box, right, bottom };
  }
  if (trigger === 'sides') return widened(box, 1);
  return fixture.x === 0 || fixture.x === mapWidth - 1 ? { ...box, top: -Infinity } : box;
}

export const touchBoxOf = ({ game, terrain }: World, fixture: MapObject): Box | undefined =>
  triggerOf(game.library, fixture, terrain.map.width);

function fixturesTouched(world: World): MapObject[] {
  const { terrain, state } = world;
  const hero = hitboxFor(world, state.hero);
  return terrain.fixtures.filter((fixture) => {
    const trigger = triggerOf(world.game.library, fixture, terrain.map.width);
    return trigger && overlaps(trigger, hero);
  });
}

/** A hold on a floor that the hero has just come to. Arriving sets nothing off. */
export const newSideMode = (world: World, steps = 0): SideMode => ({
  type: 'side',
  steps,
  swing: 0,
  touching: fixturesTouched(world).map(keyOfObject),
  beneath: [],
  safe: { x: world.state.hero.x, y: world.state.hero.y },
  droppedAt: null,
});

/** Returns whether the hero is done with this floor. */
export function touchFixtures(world: World, mode: SideMode): boolean {
  const touched = fixturesTouched(world);
  if (touched.length + mode.touching.length === 0) return false;
  const fresh = touched.filter((fixture) => !mode.touching.includes(keyOfObject(fixture)));
  mode.touching = touched.map(keyOfObject);
  return fresh.some((fixture) => arriveAt(world, fixture));
}

/** An item is a little smaller than its cell. */
export const boxOfItem = (cell: { x: number; y: number }): Box =>
  widened(boxOfCell(cell), -UNITS / 6);

export function touchItems(world: World, mode: SideMode): void {
  const { floor, state, terrain } = world;
  const hero = hitboxFor(world, state.hero);
  if (mode.droppedAt && !overlaps(boxOfCell(mode.droppedAt), hero)) mode.droppedAt = null;
  const taken = floor.items.filter(
    (item) =>
      overlaps(boxOfItem(item), hero) &&
      !(mode.droppedAt && isAt(item, mode.droppedAt)) &&
      !terrain
        .fixturesAt(terrain.walls.cellAt(item))
        .some((goal) => goal.class === 'goal' && goal.needs.includes(item.ref)),
  );
  if (taken.length > 0) pickUp(world, taken);
}

/** Contact from the top, left or right opens a battle. `before` is the hero's body a step ago. */
export function touchFoes(world: World, mode: SideMode, before: Body): void {
  const { hero } = world.state;
  const box = hitboxFor(world, hero);
  const { top } = hitboxFor(world, hero, before);
  const touched = world.floor.creatures.filter(
    (one) =>
      one.kind === 'monsters' && overlaps(box, hitboxFor(world, one)) && areFoes(world, hero, one),
  );
  if (touched.length + mode.beneath.length === 0) return;
  mode.beneath = touched
    .filter((foe) => mode.beneath.includes(foe.id) || top >= hitboxFor(world, foe).bottom)
    .map(({ id }) => id);
  const foe = touched.find(({ id }) => !mode.beneath.includes(id));
  if (foe && !hasGrace(world)) challenge(world, foe);
}
