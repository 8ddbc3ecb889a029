import { partName } from '../../engine/core/compile';
import type { World } from '../../engine/core/world';
import type { Creature } from '../../engine/state/creature';
import { MILLION } from '../../model/decimal';
import type { RuleDefinition } from '../../model/definitions/rules';
import { memoizeOne } from '../../model/memoize';
import { parametersOf } from '../library';
import { felt, meanOf, rangeOf } from './strength';

export interface StatusReading {
  /** Gained by its bearer; below 0 if lost. */
  hpEachTurn: number;
  /** The share by which its bearer fights better: -1 is not at all, and -2 for the other side. */
  strength: number;
}

/** A status that forces a behavior is taken to cost this share of its bearer's turns. */
const COMPULSION = 0.7;

const effectsEachTurn = memoizeOne((rules: RuleDefinition[]) =>
  rules.flatMap((rule) => (rule.on === 'turn' ? rule.do : [])),
);

export function readStatus(world: World, bearer: Creature, ref: string): StatusReading {
  const { bonus, behavior, rules } = world.game.content.statuses[ref]!;
  const stats = world.statsOf(bearer);
  let hpEachTurn = 0;
  for (const effect of effectsEachTurn(rules)) {
    const { amount, type } = parametersOf('effect', effect) as { amount: string; type?: string };
    if (partName(effect) === 'heal') hpEachTurn += meanOf(world, bearer, amount);
    if (partName(effect) === 'damage')
      hpEachTurn -= felt(stats, meanOf(world, bearer, amount), type, false);
  }
  if (bonus.faction !== undefined && bonus.faction !== stats.faction)
    return { hpEachTurn, strength: -2 };
  const shares = [
    meanOf(world, bearer, bonus.damage) / Math.max(1, rangeOf(world, bearer, stats.damage).mean),
    (bonus.accuracy * MILLION) / Math.max(1, stats.accuracy),
    bonus.speed / stats.speed,
    bonus.hp / stats.hp,
    bonus.armor / 5,
    behavior.length > 0 ? -COMPULSION : 0,
  ];
  return {
    hpEachTurn,
    strength: Math.max(
      -1,
      shares.reduce((sum, share) => sum + share),
    ),
  };
}
