// Who is against whom. Characters are on nobody's side, and nobody's foe.
import { distance } from '../../grid/directions';
import { HERO_FACTION } from '../../model/definitions/creatures';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';

/** How far a monster with no sight range of its own looks for foes other than the hero. */
const USUAL_SIGHT = 8;

export const areFoes = (world: World, a: Creature, b: Creature): boolean =>
  a.kind !== 'npcs' && b.kind !== 'npcs' && world.statsOf(a).faction !== world.statsOf(b).faction;

const isAlly = (world: World, creature: Creature): boolean =>
  creature.kind === 'monsters' && world.statsOf(creature).faction === HERO_FACTION;

/** Of equals, the first to act. */
export function nearestFoe(world: World, self: Creature, range: number): Creature | undefined {
  if (self.kind === 'npcs') return undefined;
  let nearest: Creature | undefined;
  for (const other of world.foesOf(world.statsOf(self).faction)) {
    if (!world.sees(self, other, range)) continue;
    nearest = other;
    range = distance(self, other) - 1;
  }
  return nearest;
}

/** The nearest foe in sight. Failing that it is the hero, whom all foes can always find. */
export function foeOf(world: World, self: Creature): Creature | undefined {
  const { hero } = world.state;
  if (self.kind === 'npcs') return undefined;
  const { faction, sight } = world.statsOf(self);
  const foes = world.foesOf(faction);
  const fallback = foes[0] === hero ? hero : undefined;
  if (fallback && foes.length === 1) return hero;
  return nearestFoe(world, self, sight ?? USUAL_SIGHT) ?? fallback;
}

/** Allies this near follow the hero to another floor, and into a battle. */
const ESCORT_RANGE = 3;

export const escortOf = (world: World): Creature[] =>
  world.floor.creatures.filter(
    (one) =>
      isAlly(world, one) && (one.isCompanion || distance(one, world.state.hero) <= ESCORT_RANGE),
  );
