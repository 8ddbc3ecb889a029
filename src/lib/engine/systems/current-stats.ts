import type { MapObject } from '../../model/level-map';
import type { Game } from '../core/game';
import type { Creature } from '../state/creature';
import type { GameState } from '../state/state';
import { growthOf } from './growth';
import { influenced, type Influence, type Stats } from '../core/stats';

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
    ...creature.equipped.map((item) => game.influenceOf('items', item)),
    ...creature.statuses.flatMap(({ ref, stacks }) =>
      Array<Influence>(stacks).fill(game.influenceOf('statuses', ref)),
    ),
  ]);
}
