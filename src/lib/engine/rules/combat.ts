import { toMillionths } from '../../model/decimal';
import { rollDice } from '../../model/dice';
import type { World } from '../grid/world';
import type { Creature } from '../state';

export function strike(world: World, attacker: Creature, target: Creature): void {
  const { accuracy, damage, rules } = world.statsOf(attacker);
  const parties = { attacker: world.witness(attacker), target: world.witness(target) };
  target.awake = true;
  if (!world.random.happens(accuracy)) return world.emit({ type: 'missed', ...parties });

  const roll = rollDice(damage, world.random);
  const amount = roll <= 0 ? 0 : Math.max(1, roll - world.statsOf(target).armor);
  world.emit({ type: 'hit', ...parties, amount });
  wound(world, target, amount, attacker);
  world.rules.add(rules.hit, { self: attacker, other: target });
}

export function wound(world: World, target: Creature, amount: number, by: Creature): void {
  if (amount <= 0 || (target.kind === 'hero' && world.invulnerable)) return;
  const { hp, rules } = world.statsOf(target);
  target.awake = true;
  target.wounds = Math.min(hp, target.wounds + amount);
  const isFatal = target.wounds === hp;
  if (isFatal) kill(world, target);
  world.rules.add(isFatal ? rules.death : rules.hurt, { self: target, other: by });
}

function kill(world: World, creature: Creature): void {
  const { state } = world;
  const target = world.witness(creature);
  world.emit({ type: 'died', target });
  if (creature.kind === 'hero') {
    state.outcome = 'dead';
    return;
  }
  world.remove(creature);
  for (const { item, chance } of world.game.content.monsters[creature.ref]!.drops) {
    if (!world.random.happens(toMillionths(chance))) continue;
    state.floor.items.push({ ref: item, x: creature.x, y: creature.y });
    world.emit({ type: 'looted', target, item });
  }
}
