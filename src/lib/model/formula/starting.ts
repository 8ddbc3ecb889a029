import { own } from '../data';
import type { MonsterDefinition } from '../definitions/creatures';
import { wholeOf } from '../own-types';
import { targetOfOwner, type Variable } from './names';

export type Numbers = Pick<MonsterDefinition, 'stats' | 'hp' | 'armor' | 'speed'>;

/** What a name is for a creature as it is defined, before any play. `declared` are the game's stats. */
export function startingValue(
  declared: Readonly<Record<string, { start: number }>>,
  definition: Numbers,
  { owner, id, builtIn }: Variable,
): number {
  if (targetOfOwner(owner) !== 'stats') return 0;
  const { stats, hp, armor, speed } = definition;
  const stat = own(declared, id);
  if (stat) return own(stats, id) ?? stat.start;
  const field = owner || !builtIn ? wholeOf(own<unknown>(definition, id)) : undefined;
  if (field !== undefined) return field;
  return own<number>({ hp, maxHp: hp, armor, speed, level: 1, depth: 1 }, builtIn ?? '') ?? 0;
}
