import { own } from '../data';
import type { MonsterDefinition } from '../definitions/creatures';
import { targetOfOwner, type Variable } from './names';

export type Numbers = Pick<MonsterDefinition, 'stats' | 'hp' | 'armor' | 'speed'>;

/** What a name is for a creature as it is defined, before any play. `declared` are the game's stats. */
export function startingValue(
  declared: Readonly<Record<string, { start: number }>>,
  { stats, hp, armor, speed }: Numbers,
  { owner, id, builtIn }: Variable,
): number {
  const stat = targetOfOwner(owner) !== 'stats' ? undefined : own(declared, id);
  if (stat) return own(stats, id) ?? stat.start;
  return own<number>({ hp, maxHp: hp, armor, speed, level: 1, depth: 1 }, builtIn ?? '') ?? 0;
}
