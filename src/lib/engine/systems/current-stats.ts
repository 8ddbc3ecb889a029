import type { MapObject } from '../../model/level-map';
import type { Game } from '../core/game';
import type { Creature } from '../state/creature';
import type { GameState } from '../state/state';
import { rulesByTrigger } from '../core/queue';
import { bonusOf, formulaOfCopy, wornCopy } from './copies';
import { growthOf } from './growth';
import { influenced, type Influence, type Stats } from '../core/stats';

function influenceOfWorn(game: Game, wearer: Creature, ref: string): Influence {
  const plain = game.influenceOf('items', ref);
  const definition = game.item(ref);
  const copy = wornCopy(wearer, ref) ?? { ref };
  const { damage, accuracy } = definition.bonus;
  const item = { ...copy, isWorn: true } as const;
  return {
    ...plain,
    ...(copy.stats && { bonus: bonusOf(definition, copy) }),
    ...(typeof damage === 'string' && { damage: formulaOfCopy(definition, copy, damage) }),
    ...(typeof accuracy === 'string' && { accuracy: formulaOfCopy(definition, copy, accuracy) }),
    ...(definition.rules.length > 0 && {
      rules: rulesByTrigger((on) => plain.rules[on].map((rule) => ({ ...rule, item }))),
    }),
  };
}

/** A creature's stats with its levels, equipment and statuses. `World` keeps them between changes. */
export function currentStats(
  game: Game,
  state: GameState,
  creature: Creature,
  placement: MapObject | undefined,
): Stats {
  const base = game.baseStats(creature, placement);
  if (creature.kind !== 'hero' && creature.faction === null && creature.statuses.length === 0)
    return base;
  return influenced(creature.faction === null ? base : { ...base, faction: creature.faction }, [
    ...(creature.kind === 'hero' ? growthOf(game, state) : []),
    ...creature.equipped.map((item) => influenceOfWorn(game, creature, item)),
    ...creature.statuses.flatMap(({ ref, stacks }) =>
      Array<Influence>(stacks).fill(game.influenceOf('statuses', ref)),
    ),
  ]);
}
