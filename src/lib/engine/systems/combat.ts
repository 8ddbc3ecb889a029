import { clamp, MILLION } from '../../model/decimal';
import { computing, joined, needing, rolling, type Footprint } from '../../model/footprint';
import { scaled, type Formula } from '../../model/formula/formula';
import type { Game } from '../core/game';
import type { Stats } from '../core/stats';
import type { World } from '../core/world';
import { damageOnStage } from '../modes/battle/fighters';
import type { Creature, Item } from '../state/creature';
import type { Battle } from '../state/modes';
import { summed, tallyOf } from '../state/tally';
import { blameOf } from './blame';
import { takeSpoils } from './experience';
import { areFoes } from './factions';
import { amountOf, happens, PERCENT, type Scope } from './formulas';
import { knownOnce, newItems } from './inventory';
import { dismiss } from './population';

export interface Harm {
  roll: number;
  type: string | undefined;
  /** Whether armor counts against it. */
  isArmored: boolean;
  isBlow?: boolean;
}

/** Armor lets at least 1 through, unless the game has a formula in its place. */
function pastArmor(world: World, self: Creature, other: Creature, roll: number): number {
  const { damage } = world.game.formulas;
  if (damage) return amountOf(world, { self, other, roll: Math.max(0, roll) }, damage);
  return roll > 0 ? Math.max(1, roll - world.statsOf(other).armor) : 0;
}

/** Resistance may take even what armor lets through. */
export function damageTo(
  world: World,
  by: Creature,
  target: Creature,
  { roll, type, isArmored, isBlow }: Harm,
): number {
  if (target.kind === 'npcs') return 0;
  if (world.statsOf(target).isInert) return world.hpOf(target);
  const through = isArmored ? pastArmor(world, by, target, roll) : roll;
  if (through <= 0) return 0;
  const { resist, resistBlows } = world.statsOf(target);
  const typed =
    type === undefined ? through : scaled(through, Math.max(0, MILLION - tallyOf(resist, type)));
  const dealt = isBlow && resistBlows > 0 ? scaled(typed, MILLION - resistBlows) : typed;
  return world.battle && dealt > 0 ? damageOnStage(world, world.battle, target, dealt) : dealt;
}

/** The game's formula for armor may make some harm of a roll that is none. */
export function footprintOfHarm(amount: number | string, isArmored: boolean): Footprint {
  const footprint = rolling({ what: 'hp' }, amount, -1);
  const mayGrow = isArmored && footprint.removes.length === 0;
  return mayGrow ? { ...footprint, removes: [{ what: 'hp' }] } : footprint;
}

/** With no dice of its own, how much it deals is up to whoever strikes. */
export const footprintOfBlow = (dice?: number | string): Footprint =>
  joined(needing('luck', 'stat'), computing(dice), {
    removes: dice === undefined ? [{ what: 'hp' }] : footprintOfHarm(dice, true).removes,
  });

/** In millionths. `compute` works a formula out, given the blow's own accuracy in percent. */
export function chanceToHit(
  { formulas }: Game,
  stats: Stats,
  compute: (formula: Formula, accuracy?: number) => number,
): number {
  const { accuracy, accuracyFormula } = stats;
  const own = accuracyFormula
    ? clamp(accuracy + compute(accuracyFormula) * PERCENT, 0, MILLION)
    : accuracy;
  return formulas.hit
    ? clamp(compute(formulas.hit, Math.round(own / PERCENT)), 0, 100) * PERCENT
    : own;
}

/** Returns whether the blow landed. */
export function strike(
  world: World,
  attacker: Creature,
  target: Creature,
  dice?: Formula,
  verb?: string,
  rule?: Pick<Scope, 'dealt' | 'item'>,
): boolean {
  const stats = world.statsOf(attacker);
  const { damage, rules, definition } = stats;
  const parties = { attacker: world.witness(attacker), target: world.witness(target) };
  target.awake = true;
  if (definition.lurks) attacker.isUnmasked = true;
  const chance = chanceToHit(world.game, stats, (formula, accuracy) =>
    amountOf(world, { self: attacker, other: target, accuracy }, formula),
  );
  if (stats.isInert || !world.random.happens(chance)) {
    world.emit({ type: 'missed', ...parties });
    return false;
  }
  const scope = { self: attacker, other: target, dealt: rule?.dealt, item: rule?.item };
  const roll = amountOf(world, scope, dice ?? damage);
  const amount = damageTo(world, attacker, target, {
    roll,
    type: definition.damageType,
    isArmored: true,
    isBlow: true,
  });
  world.emit({ type: 'hit', ...parties, amount, verb: verb ?? definition.verb });
  if (
    amount === 0 &&
    roll > 0 &&
    (world.game.formulas.damage || world.statsOf(target).resistBlows > 0)
  )
    world.emit({ type: 'resisted', target: parties.target });
  const lost = wound(world, target, amount, attacker);
  if (rules.hit.length > 0)
    world.rules.add(rules.hit, { self: attacker, other: target, dealt: lost });
  return true;
}

/** Returns the hit points that were lost, or that a hero who cannot die would have lost. */
export function wound(world: World, target: Creature, amount: number, by: Creature): number {
  if (amount <= 0) return 0;
  const { hp, rules } = world.statsOf(target);
  const isSpared = target.kind === 'hero' && world.invulnerable;
  const dealt = Math.min(amount, isSpared ? hp : hp - target.wounds);
  // Only one who is dying already has nothing to lose.
  if (dealt === 0) return 0;
  const context = { self: target, other: by === target ? undefined : by, isReply: true, dealt };
  target.awake = true;
  if (!isSpared) target.wounds += dealt;
  if (target.kind === 'hero') blameOf(world.state)?.hurt(world, by, dealt);
  if (target.wounds === hp && rules.dying.length > 0) {
    world.rules.interrupt(world, rules.dying, context);
    if (!world.isAlive(target) || world.state.outcome !== 'playing') return dealt;
  }
  if (world.hpOf(target) > 0) world.rules.add(rules.hurt, context);
  else if (target.isCompanion && world.battle) faint(world, world.battle, target);
  else {
    kill(world, target, by);
    world.rules.add(world.statsOf(target).rules.death, context);
    if (by !== target)
      world.rules.add(world.statsOf(by).rules.kill, { ...context, self: by, other: target });
  }
  return dealt;
}

function dropsOf(world: World, monster: Creature, by: Creature): Item[] {
  const { drops, loot } = world.statsOf(monster).definition;
  const scope = { self: monster, other: by === monster ? undefined : by };
  const isDropped = (chance: number | string): boolean => happens(world, scope, chance);
  const listed = drops.flatMap(({ item, chance, count }) =>
    isDropped(chance) ? Array<string>(count).fill(item) : [],
  );
  const drawn =
    loot.table.length > 0 &&
    isDropped(loot.chance) &&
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
  const drops = dropsOf(world, creature, by);
  for (const item of drops) world.putDown(item, creature);
  for (const item of knownOnce(world, drops)) world.emit({ type: 'looted', target, item });
  credit(world, creature, by);
}

export function win(world: World): void {
  world.state.outcome = 'won';
  world.emit({ type: 'won' });
}
