// Who is in a battle, and on which side. All who are not with the hero are one side against it.
import { MILLION, toMillionths } from '../../../model/decimal';
import { LIMITS } from '../../../model/limits';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import type { Battle } from '../../state/modes';

const isHeroFaction = (world: World, faction: string): boolean =>
  faction === world.statsOf(world.state.hero).faction;

export const isWithHero = (world: World, creature: Creature): boolean =>
  isHeroFaction(world, world.statsOf(creature).faction);

/** Those still standing, in the order that they came. */
export const fightersOf = (world: World): Creature[] =>
  world.battle?.fighters.flatMap((id) => world.creatureWithId(id) ?? []) ?? [];

/** `self` is among them. */
export const friendsOf = (world: World, self: Creature): Creature[] =>
  fightersOf(world).filter((one) => isWithHero(world, one) === isWithHero(world, self));

export const opponentsOf = (world: World, self: Creature): Creature[] =>
  fightersOf(world).filter((one) => isWithHero(world, one) !== isWithHero(world, self));

/** While a battle is open, nothing touches those who are not in it. */
export const isOnStage = ({ battle }: World, creature: Creature): boolean =>
  !battle || battle.fighters.includes(creature.id);

export const hasRoomOnStage = (world: World, faction: string): boolean =>
  fightersOf(world).filter((one) => isWithHero(world, one) === isHeroFaction(world, faction))
    .length < LIMITS.fighters;

/** Whose turn it is. */
export const actorOf = (world: World): Creature | undefined =>
  fightersOf(world).find(({ id }) => id === world.battle?.queue[0]);

/** Damage after good timing, and then after defending. */
export function damageOnStage(
  world: World,
  battle: Battle,
  target: Creature,
  amount: number,
): number {
  const edge = battle.blow?.targets.includes(target.id) ? battle.blow.edge : 0;
  const kept = battle.defending.includes(target.id)
    ? MILLION - toMillionths(world.game.content.battle.defend)
    : MILLION;
  return Math.floor((Math.max(0, amount + edge) * kept) / MILLION);
}
