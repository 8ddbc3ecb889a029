// What the hero does in a side view with the talk key, and with a swing.
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import type { SideMode } from '../../state/modes';
import { reach, readSigns } from '../../systems/arrival';
import { strike } from '../../systems/combat';
import { areFoes } from '../../systems/factions';
import { openChest, useStash } from '../../systems/fixtures';
import { pullLever } from '../../systems/switches';
import type { Fixture } from '../../systems/terrain';
import { challenge } from '../battle/opening';
import { startTalk } from '../dialogue/dialogue';
import { UNITS } from './body';
import { bodyOf, boxOfCell, canTalkTo, hitboxFor, overlaps, widened } from './boxes';
import type { Box } from './build';

const SWING_STEPS = 18;

/** How far past its hitbox the hero's hand and hammer go. */
export const ARM = UNITS / 4;
const HAMMER = UNITS;

function isUsable({ terrain }: World, fixture: Fixture): boolean {
  if (fixture.class === 'exit') return fixture.onUse;
  if (fixture.class === 'stash') return !fixture.breaks;
  if (fixture.class === 'chest') return !terrain.isSwitched(fixture);
  return fixture.class === 'sign' || fixture.class === 'lever';
}

/** What the talk key would act on: the nearest character or fixture that is near enough. */
export function withinTouch(world: World): Creature | Fixture | undefined {
  const { hero } = world.state;
  const hand = widened(hitboxFor(world, hero), ARM);
  const near = [
    ...world.floor.creatures.filter((one) => one.kind === 'npcs' && canTalkTo(world, one)),
    ...world.terrain.fixtures.filter(
      (one) => isUsable(world, one) && overlaps(boxOfCell(one), hand),
    ),
  ];
  const gap = (one: Creature | Fixture): number =>
    Math.abs(
      ('kind' in one ? bodyOf(world, one).x : one.x * UNITS + UNITS / 2) - bodyOf(world, hero).x,
    );
  return near.sort((a, b) => gap(a) - gap(b))[0];
}

function work(world: World, fixture: Fixture): void {
  if (fixture.class === 'sign') readSigns(world, world.terrain.walls.cellAt(fixture));
  else if (fixture.class === 'chest') openChest(world, fixture);
  else if (fixture.class === 'stash') useStash(world, fixture);
  else if (fixture.class === 'lever') pullLever(world, fixture);
  else reach(world, fixture);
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
    const gives = fixture.class === 'stash' || fixture.class === 'lever';
    if (gives && overlaps(boxOfCell(fixture), arc)) work(world, fixture);
  }
  const foe = world.floor.creatures.find(
    (one) => areFoes(world, hero, one) && overlaps(hitboxFor(world, one), arc),
  );
  if (!foe) return;
  challenge(world, foe);
  strike(world, hero, foe);
}
