import type { MonsterDefinition } from '../model/definitions/creatures';
import { parseFormula } from '../model/formula/parser';
import { rangeOf } from '../model/formula/range';

/** Each point of armor counts as this share of extra hit points. */
const ARMOR_WORTH = 0.25;

/**
 * The square root of how long it lasts times how hard it hits. The harm that a crowd does grows
 * with the square of its size, so it is the roots that add up.
 */
export function mightOf({ hp, armor, damage, accuracy, speed }: MonsterDefinition): number {
  const blow = Math.max(1, rangeOf(parseFormula(damage)).mean);
  // What a formula reads is not known before play.
  const hits = typeof accuracy === 'number' ? accuracy : 1;
  return Math.sqrt((hp * (1 + armor * ARMOR_WORTH) * blow * hits * speed) / 100);
}

export const dangerOf = (monster: MonsterDefinition): number =>
  monster.danger ?? Math.max(1, Math.round(mightOf(monster)));
