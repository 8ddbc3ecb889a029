import { clamp, MILLION, toMillionths } from '../../model/decimal';
import { MAX_SIGHT, MAX_SPEED, type HeroDefinition } from '../../model/definitions/creatures';
import type { ItemDefinition } from '../../model/definitions/items';
import { addDice, type Dice } from '../../model/dice';
import { parseDice } from '../../model/dice-parser';
import type { Behavior } from './part';
import type { Rules } from './queue';

/** A creature's definition in the form that a turn needs. */
export interface Stats {
  hp: number;
  damage: Dice;
  /** In millionths. */
  accuracy: number;
  armor: number;
  speed: number;
  /** Missing on a creature that never sleeps. */
  sight: number | undefined;
  behaviors: Behavior[];
  /** Whether any of its behaviors can move it. */
  moves: boolean;
  rules: Rules;
}

export type CombatValues = Pick<HeroDefinition, 'hp' | 'damage' | 'accuracy' | 'armor' | 'speed'>;

export function combatStats(values: CombatValues): Pick<Stats, keyof CombatValues> {
  const { hp, damage, accuracy, armor, speed } = values;
  return { hp, damage: parseDice(damage), accuracy: toMillionths(accuracy), armor, speed };
}

/** Bonuses are summed before they are bounded, so the order of equipping does not matter. */
export function withBonuses(base: Stats, bonuses: ItemDefinition['bonus'][]): Stats {
  const sum = (start: number, of: (bonus: ItemDefinition['bonus']) => number): number =>
    bonuses.reduce((total, bonus) => total + of(bonus), start);
  const hp = sum(base.hp, (bonus) => bonus.hp);
  const accuracy = sum(base.accuracy, (bonus) => toMillionths(bonus.accuracy));
  const armor = sum(base.armor, (bonus) => bonus.armor);
  const speed = sum(base.speed, (bonus) => bonus.speed);
  const sight = sum(base.sight ?? 0, (bonus) => bonus.sight);
  return {
    ...base,
    hp: Math.max(1, hp),
    damage: bonuses.map((bonus) => parseDice(bonus.damage)).reduce(addDice, base.damage),
    accuracy: clamp(accuracy, 0, MILLION),
    armor: Math.max(0, armor),
    speed: clamp(speed, 1, MAX_SPEED),
    sight: clamp(sight, 1, MAX_SIGHT),
  };
}
