// Rough sums of the kind that a practiced player does: how hard each side hits, and what a fight will cost.
import { partName } from '../../engine/core/compile';
import type { Stats } from '../../engine/core/stats';
import type { World } from '../../engine/core/world';
import type { Creature } from '../../engine/state/creature';
import { tallyOf } from '../../engine/state/tally';
import { statOf } from '../../engine/systems/amounts';
import { MILLION } from '../../model/decimal';
import { statsIn, withStats, type Dice } from '../../model/dice';
import { parseDice } from '../../model/dice-parser';
import { diceRange, type DiceRange } from '../../model/dice-range';
import { memoizeOne } from '../../model/memoize';
import { parametersOf } from '../library';

const ranges = new WeakMap<Dice, DiceRange>();
const parsed = new Map<string | number, Dice>();
const MOST_PARSED = 1000;

export function rangeOf(world: World, roller: Creature, dice: Dice): DiceRange {
  const known = ranges.get(dice);
  if (known) return known;
  if (statsIn(dice).length > 0)
    return diceRange(withStats(dice, (stat) => statOf(world, roller, stat)));
  const range = diceRange(dice);
  ranges.set(dice, range);
  return range;
}

/** Of dice as content writes them. */
export function meanOf(world: World, roller: Creature, written: string | number): number {
  if (typeof written === 'number') return written;
  if (parsed.size > MOST_PARSED) parsed.clear();
  if (!parsed.has(written)) parsed.set(written, parseDice(written));
  return rangeOf(world, roller, parsed.get(written)!).mean;
}

/** What gets through armor and resistance. */
export function felt(
  target: Stats,
  roll: number,
  type: string | undefined,
  isArmored = true,
): number {
  if (roll <= 0) return 0;
  const through = isArmored ? Math.max(1, roll - target.armor) : roll;
  return type === undefined
    ? through
    : through * Math.max(0, 1 - tallyOf(target.resist, type) / MILLION);
}

const blowOf = (
  world: World,
  from: Creature,
  at: Creature,
  end: keyof DiceRange,
  plus = 0,
): number => {
  const { damage, definition } = world.statsOf(from);
  return felt(world.statsOf(at), rangeOf(world, from, damage)[end] + plus, definition.damageType);
};

/** What can be told of a kind of monster from how it behaves. */
interface Habits {
  /** How far off it can do harm. */
  reach: number;
  /** Whether it does anything but walk and strike: casts, summons, throws. */
  isTricky: boolean;
  chases: boolean;
}

/** For tricks whose range is buried in their rules. */
const USUAL_REACH = 5;

export const habitsOf = memoizeOne((stats: Stats): Habits => {
  const names = stats.tactics.map(({ use }) => partName(use));
  const ranges = stats.tactics
    .filter(({ use }) => ['shoot', 'throw'].includes(partName(use)))
    .map(({ use }) => Number(parametersOf('behavior', use).range));
  const isTricky = names.includes('act') || names.includes('throw') || stats.rules.turn.length > 0;
  const reach = Math.max(isTricky && !stats.moves ? USUAL_REACH : 1, ...ranges);
  return { reach, isTricky, chases: names.includes('chase') };
});

/** The most that any of a fighter's moves adds to its plain blow. */
function bestPlus(world: World, foe: Creature): number {
  const plain = rangeOf(world, foe, world.statsOf(foe).damage).mean;
  const effects = world.statsOf(foe).repertoire.flatMap((ref) => world.game.move(ref).do);
  return effects.reduce((most, effect) => {
    const { plus = 0, amount = 0 } = parametersOf('effect', effect) as Record<string, string>;
    const name = partName(effect);
    if (name === 'strike') return Math.max(most, meanOf(world, foe, plus));
    return name === 'damage' ? Math.max(most, meanOf(world, foe, amount) - plain) : most;
  }, 0);
}

/** Its actions for each of the hero's. */
const paceOf = (world: World, foe: Creature): number =>
  world.battle ? 1 : world.statsOf(foe).speed / world.statsOf(world.state.hero).speed;

/** Even a foe that deals no damage is worth being rid of. */
const LEAST_THREAT = 0.2;

/** The hit points that a foe takes from the hero in a usual turn. */
export function threatOf(world: World, foe: Creature): number {
  const stats = world.statsOf(foe);
  const blows = (blowOf(world, foe, world.state.hero, 'mean') * stats.accuracy) / MILLION;
  return Math.max(LEAST_THREAT, blows * paceOf(world, foe) + Number(habitsOf(stats).isTricky));
}

/** The most that a foe can take before the hero acts again. */
export const worstOf = (world: World, foe: Creature): number =>
  blowOf(world, foe, world.state.hero, 'max', world.battle ? bestPlus(world, foe) : 0) *
  Math.ceil(paceOf(world, foe));

/** A foe that the hero cannot hurt counts as taking this long. */
const LONGEST_FIGHT = 60;

/** How many turns of plain blows it takes to beat a foe that has `hp` left. */
export function turnsToBeat(world: World, foe: Creature, hp = world.hpOf(foe)): number {
  if (hp <= 0) return 0;
  const { hero } = world.state;
  const blow = blowOf(world, hero, foe, 'mean');
  const accuracy = world.statsOf(hero).accuracy / MILLION;
  return blow * accuracy > 0
    ? Math.max(1, hp / blow) / accuracy
    : (LONGEST_FIGHT * hp) / world.statsOf(foe).hp;
}

export interface Fight {
  /** Those best dealt with first come first. */
  foes: Creature[];
  /** Hit points lost in a usual turn, with all of them at it. */
  pressure: number;
  /** Hit points lost in beating them all with plain blows. */
  cost: number;
  turns: number;
}

export const NO_FIGHT: Fight = { foes: [], pressure: 0, cost: 0, turns: 0 };

export function sizeUp(world: World, foes: readonly Creature[]): Fight {
  const weighed = foes
    .map((foe) => ({ foe, threat: threatOf(world, foe), turns: turnsToBeat(world, foe) }))
    .sort((a, b) => b.threat * a.turns - a.threat * b.turns);
  const fight = { foes: weighed.map(({ foe }) => foe), pressure: 0, cost: 0, turns: 0 };
  for (const { threat, turns } of weighed) {
    fight.turns += turns;
    fight.pressure += threat;
    fight.cost += threat * fight.turns;
  }
  return fight;
}
