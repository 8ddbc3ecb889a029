import { MILLION, toMillionths } from '../../model/decimal';
import { scaled, type Dice } from '../../model/dice';
import { joined, needing, rolling, type Footprint } from '../../model/footprint';
import type { World } from '../core/world';
import { damageOnStage } from '../modes/battle/fighters';
import type { Creature, Item } from '../state/creature';
import type { Battle } from '../state/modes';
import { summed, tallyOf } from '../state/tally';
import { rollFor } from './amounts';
import { takeSpoils } from './experience';
import { areFoes } from './factions';
import { newItems } from './inventory';
import { dismiss } from './population';

export interface Harm {
  roll: number;
  type: string | undefined;
  /** Whether armor counts against it. */
  isArmored: boolean;
}

/** Armor lets at least 1 through; resistance may then take even that. */
export function damageTo(world: World, target: Creature, { roll, type, isArmored }: Harm): number {
  if (roll <= 0 || target.kind === 'npcs') return 0;
  const { armor, resist } = world.statsOf(target);
  const through = isArmored ? Math.max(1, roll - armor) : roll;
  const dealt =
    type === undefined ? through : scaled(through, Math.max(0, MILLION - tallyOf(resist, type)));
  return world.battle && dealt > 0 ? damageOnStage(world, world.battle, target, dealt) : dealt;
}

/** With no dice of its own, how much it deals is up to whoever strikes. */
export const footprintOfBlow = (dice?: number | string): Footprint =>
  joined(needing('luck', 'stat'), {
    removes: dice === undefined ? [{ what: 'hp' }] : rolling({ what: 'hp' }, dice, -1).removes,
  });

/** Returns whether the blow landed. */
export function strike(
  world: World,
  attacker: Creature,
  target: Creature,
  dice?: Dice,
  verb?: string,
): boolean {
  const { accuracy, damage, rules, definition } = world.statsOf(attacker);
  const parties = { attacker: world.witness(attacker), target: world.witness(target) };
  target.awake = true;
  if (!world.random.happens(accuracy)) {
    world.emit({ type: 'missed', ...parties });
    return false;
  }
  const roll = rollFor(world, attacker, dice ?? damage);
  const amount = damageTo(world, target, { roll, type: definition.damageType, isArmored: true });
  world.emit({ type: 'hit', ...parties, amount, verb: verb ?? definition.verb });
  wound(world, target, amount, attacker);
  if (rules.hit.length > 0) world.rules.add(rules.hit, { self: attacker, other: target });
  return true;
}

export function wound(world: World, target: Creature, amount: number, by: Creature): void {
  if (amount <= 0) return;
  const { hp, rules } = world.statsOf(target);
  target.awake = true;
  if (target.kind !== 'hero' || !world.invulnerable)
    target.wounds = Math.min(hp, target.wounds + amount);
  const isFatal = target.wounds === hp;
  if (isFatal && target.isCompanion && world.battle) return faint(world, world.battle, target);
  if (isFatal) kill(world, target, by);
  world.rules.add(isFatal ? rules.death : rules.hurt, {
    self: target,
    other: by === target ? undefined : by,
    isReply: true,
  });
}

function dropsOf(world: World, monster: Creature): Item[] {
  const { drops, loot } = world.statsOf(monster).definition;
  const happens = (chance: number): boolean => world.random.happens(toMillionths(chance));
  const listed = drops.flatMap(({ item, chance, count }) =>
    happens(chance) ? Array<string>(count).fill(item) : [],
  );
  const drawn =
    loot.table.length > 0 &&
    happens(loot.chance) &&
    world.random.weighted(loot.table, ({ weight }) => weight);
  return [...monster.inventory, ...newItems(drawn ? [...listed, drawn.item] : listed)];
}

/** A companion sits the rest of a battle out, and is up again after it. */
function faint(world: World, battle: Battle, companion: Creature): void {
  companion.wounds--;
  battle.fighters = battle.fighters.filter((id) => id !== companion.id);
  world.emit({ type: 'fainted', target: world.witness(companion) });
}

/** Poison and traps have nobody behind them, so they count as the hero's while it looks on. */
function credit(world: World, beaten: Creature, by: Creature): void {
  const { battle, state } = world;
  const { xp, rewards } = world.statsOf(beaten).definition;
  if (!areFoes(world, state.hero, beaten)) return;
  if (battle)
    battle.spoils = {
      xp: [...battle.spoils.xp, xp],
      rewards: summed([battle.spoils.rewards, rewards]),
    };
  else if (by === beaten ? world.isVisible(beaten) : !areFoes(world, state.hero, by))
    takeSpoils(world, { xp: [xp], rewards });
}

/** The one harm that has neither a creature nor a rule behind it. */
const FALL = 'physics.pitDamage';

function kill(world: World, creature: Creature, by: Creature): void {
  const { state } = world;
  const target = world.witness(creature);
  if (creature.kind === 'hero') {
    const cause = by === creature ? (world.rules.cause ?? FALL) : `${by.kind}.${by.ref}`;
    world.emit({ type: 'died', target, cause });
    state.outcome = 'dead';
    return;
  }
  world.emit({ type: 'died', target });
  dismiss(world, creature);
  const drops = dropsOf(world, creature);
  for (const item of drops) world.putDown(item, creature);
  for (const ref of new Set(drops.map(({ ref }) => ref)))
    world.emit({ type: 'looted', target, item: world.known(ref) });
  credit(world, creature, by);
}

export function win(world: World): void {
  world.state.outcome = 'won';
  world.emit({ type: 'won' });
}
