// Weighing a fight, on the grid or in a battle. Everything is counted in the hero's hit points.
import type { Action, Creature } from '../../engine';
import { bestOf } from './best-of';
import type { Bot } from './bot';
import { IN_A_FIGHT } from './knowledge';
import type { Price } from './options';
import type { Result } from './trial';

export interface Opponent {
  creature: Creature;
  hp: number;
  threat: number;
  /** How many turns of plain attacks it takes to beat. */
  turns: number;
  /** What each of those turns costs, with it and all who are beaten after it still at it. */
  pressure: number;
}

export interface Fight {
  /** Those best dealt with first come first. */
  opponents: Opponent[];
  /** Hit points lost, and turns taken, in beating them all with plain attacks. */
  cost: number;
  turns: number;
}

/** Something that can be done now, and what it did in a trial on that target. */
export interface Choice {
  action: Action;
  price: Price;
  target: Opponent;
  result: Result;
}

/** A foe that plain attacks cannot hurt counts as taking this long. */
const LONGEST_FIGHT = 60;

export function sizeUp({ view, knowledge }: Bot, foes: readonly Creature[]): Fight {
  const fight: Fight = { opponents: [], cost: 0, turns: 0 };
  for (const creature of foes) {
    const { threat, damage, backlash } = knowledge.profileOf(creature);
    const hp = view.hpOf(creature);
    const turns = damage > 0 ? Math.max(1, hp / damage) : LONGEST_FIGHT;
    fight.opponents.push({ creature, hp, threat, turns, pressure: 0 });
    fight.cost += backlash * turns;
  }
  fight.opponents.sort((a, b) => b.threat * a.turns - a.threat * b.turns);
  let pressure = 0;
  for (const opponent of fight.opponents.toReversed()) {
    opponent.pressure = pressure += opponent.threat;
    fight.cost += pressure * opponent.turns;
    fight.turns += opponent.turns;
  }
  return fight;
}

/** By how much it makes the fight cheaper, healing aside. */
function savingOf(fight: Fight, { target, result }: Choice): number {
  const { dealt, splash, attacks, boost, hurt, won } = result;
  if (won > 0) return Infinity;
  const turnsSaved = ({ hp, turns }: Opponent, damage: number): number =>
    Math.min(1, damage / hp) * turns;
  const saved = turnsSaved(target, dealt);
  const next = fight.opponents.find((opponent) => opponent !== target);
  // A foe that is down for the whole trial is taken to stay so for as long again.
  const turnsSpared = -attacks >= IN_A_FIGHT.turns - 1 ? -2 * attacks : -attacks;
  return (
    saved * target.pressure +
    (next ? turnsSaved(next, splash) * next.threat : 0) +
    Math.min(turnsSpared, target.turns - saved) * target.threat +
    (fight.cost * boost) / (1 + boost) -
    Math.max(0, hurt)
  );
}

/** The choice that saves the most over `plain`, once its price is counted. */
export function bestAttack(bot: Bot, fight: Fight, all: Choice[], plain = 0): Action | undefined {
  const { hp, skill } = bot;
  const prices = { item: skill.thrift * hp, stat: (skill.thrift * hp) / 4, nothing: 0 };
  const worthOf = (choice: Choice): number => {
    const { refused, hurt, healed } = choice.result;
    if (refused === 1 || hurt >= hp) return 0;
    // Healing matters more as the hero comes near to falling, and for that an item is kept.
    const { wounds } = bot.state.hero;
    const relief =
      choice.price === 'item' ? 0 : (Math.min(healed, wounds) * wounds) / (hp + wounds);
    return savingOf(fight, choice) + relief - prices[choice.price] - plain;
  };
  return bestOf(all, worthOf)?.action;
}

/** What best keeps the hero alive through a turn that would usually cost `pressure`. */
export function bestRescue(bot: Bot, choices: Choice[], pressure: number): Action | undefined {
  const reliefOf = ({ target, result, price }: Choice): number => {
    if (result.refused === 1 || result.hurt >= bot.hp) return 0;
    const turnsSpared = result.dealt >= target.hp ? IN_A_FIGHT.turns : -result.attacks;
    const healed = Math.min(result.healed, bot.state.hero.wounds);
    const relief = healed + turnsSpared * target.threat - Math.max(0, result.hurt) - pressure;
    // What is more than enough is better kept.
    return Math.min(relief, 2 * pressure) * (price === 'item' ? 1 : 1.5) - result.healed / 1000;
  };
  return bestOf(choices, reliefOf)?.action;
}
