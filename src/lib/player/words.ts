// Words for the ids and numbers that content is written in.
import { exactProduct } from '../model/decimal';
import type { Dice } from '../model/dice';
import { diceRange } from '../model/dice-range';
import { nameFromId } from '../model/resolve';
import { english, type TextKey } from '../text/english';
import { capitalize, type Phrasebook } from '../text/phrasebook';

/** A common difficulty or slot has a text of its own; any other is the designer's own word. */
export function termFor(say: Phrasebook, kind: 'difficulty' | 'slot', id: string): string {
  const key = kind + capitalize(id);
  return Object.hasOwn(english, key) ? say(key as TextKey) : capitalize(nameFromId(id));
}

export const percent = (say: Phrasebook, chance: number): string =>
  say('percent', { amount: exactProduct(chance, 100) });

export function rollRange(dice: Dice): string {
  const { min, max } = diceRange(dice);
  return min === max ? `${min}` : `${min}–${max}`;
}
