// What the hero does in a side view with the talk key, and with a swing.
import type { MapObject } from '../../../model/level-map';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import type { SideMode } from '../../state/modes';
import { strike } from '../../systems/combat';
import { areFoes } from '../../systems/factions';
import { isSwitched } from '../../systems/switches';
import { challenge } from '../battle/opening';
import { startTalk } from '../dialogue/dialogue';
import { UNITS } from '../../../physics/body';
import { bodyOf, canTalkTo, hitboxFor } from './boxes';
import { boxOfCell, overlaps, widened, type Box } from '../../../physics/figure';

const SWING_STEPS = 18;

/** How far past its hitbox the hero's hand and hammer go. */
const ARM = UNITS / 4;
const HAMMER = UNITS;

const isUsable = ({ game, floor }: World, fixture: MapObject): boolean =>
  game.classOf(fixture).isUsable?.(fixture, isSwitched(floor, fixture)) ?? false;

/** What the talk key would act on: the nearest character or fixture that is near enough. */
export function withinTouch(world: World): Creature | MapObject | undefined {
  const { hero } = world.state;
  const hand = widened(hitboxFor(world, hero), ARM);
  const near = [
    ...world.floor.creatures.filter((one) => one.kind === 'npcs' && canTalkTo(world, one)),
    ...world.terrain.fixtures.filter(
      (one) => isUsable(world, one) && overlaps(boxOfCell(one), hand),
    ),
  ];
  const gap = (one: Creature | MapObject): number =>
    Math.abs(
      ('kind' in one ? bodyOf(world, one).x : one.x * UNITS + UNITS / 2) - bodyOf(world, hero).x,
    );
  return near.sort((a, b) => gap(a) - gap(b))[0];
}

function work(world: World, fixture: MapObject): void {
  const { interact, notice, arrive } = world.game.classOf(fixture);
  (interact ?? notice ?? arrive)?.(world, fixture);
}

export function talk(world: World): void {
  const near = withinTouch(world);
  if (!near) return;
  if (!('kind' in near)) return work(world, near);
  startTalk(world, near);
}

export const arcOfSwing = (hero: Box, facing: number): Box =>
  facing > 0 ? { ...hero, right: hero.right + HAMMER } : { ...hero, left: hero.left - HAMMER };

/** A foe that it catches takes the first blow of the battle. */
export function swing(world: World, mode: SideMode): void {
  if (mode.swing > 0) return;
  const { hero } = world.state;
  const arc = arcOfSwing(hitboxFor(world, hero), bodyOf(world, hero).facing);
  mode.swing = SWING_STEPS;
  world.emit({ type: 'swung' });
  for (const fixture of world.terrain.fixtures) {
    const { answersSwing } = world.game.classOf(fixture);
    if (answersSwing && overlaps(boxOfCell(fixture), arc)) work(world, fixture);
  }
  const foe = world.floor.creatures.find(
    (one) => areFoes(world, hero, one) && overlaps(hitboxFor(world, one), arc),
  );
  if (!foe) return;
  challenge(world, foe);
  strike(world, hero, foe);
}
