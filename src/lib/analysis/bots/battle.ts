// Orders for the hero and its allies in a battle.
import type { Action } from '../../engine/core/actions';
import { PLAIN_ATTACK } from '../../engine/core/stats';
import type { World } from '../../engine/core/world';
import { opponentsOf } from '../../engine/modes/battle/fighters';
import { hindranceTo, isAimed, sideFor, withinReach } from '../../engine/modes/battle/moves';
import type { Creature } from '../../engine/state/creature';
import { foresee } from './foresight';
import { bestOf, meansAtHand, oddsOf, rescue, weapon } from './means';
import type { Mind } from './mind';
import { sizeUp, worstOf, type Fight } from './strength';

interface Order {
  action: Action;
  worth: number;
}

function worthOf(world: World, fight: Fight, self: Creature, ref: string, other: Creature): number {
  const move = world.game.move(ref);
  const prospect = { world, fight, self, other };
  const exception = move.instead.find(
    (one, index) => oddsOf(prospect, one.if, `moves.${ref}.${index}`) > 0.5,
  );
  const { edge, healing, mending } = foresee(prospect, (exception ?? move).do);
  const patient = move.target === 'friend' || move.target === 'friends' ? other : self;
  // Healing matters as the patient comes near to falling.
  return (
    edge +
    (Math.min(healing + mending, patient.wounds) * patient.wounds) / world.statsOf(patient).hp
  );
}

function movesOf({ world, temper }: Mind, fight: Fight, self: Creature): Order[] {
  const usable = world.statsOf(self).repertoire.filter((ref) => !hindranceTo(world, self, ref));
  return usable.flatMap((ref) => {
    const move = world.game.move(ref);
    const named = { type: 'move', ...(ref !== PLAIN_ATTACK && { move: ref }) } as const;
    // Points come back more readily than items do.
    const price = Object.keys(move.costs).length > 0 ? (temper.thrift * world.hpOf(self)) / 4 : 0;
    const each = withinReach(world, self, ref).map((other) => ({
      action: { ...named, target: sideFor(world, self, move).indexOf(other) + 1 },
      worth: worthOf(world, fight, self, ref, other),
    }));
    const orders = isAimed(move)
      ? each
      : [{ action: named, worth: each.reduce((sum, one) => sum + one.worth, 0) }];
    return orders.map(({ action, worth }) => ({
      action,
      worth: worth > 0 ? Math.max(0.001, worth - price) : worth,
    }));
  });
}

export class Battler {
  /** Running from a foe that then has to be passed would go on for ever. */
  private readonly fledFrom = new Set<number>();

  constructor(private readonly mind: Mind) {}

  order(self: Creature): Action {
    const { world, temper } = this.mind;
    const { hero } = world.state;
    const foes = opponentsOf(world, hero);
    const fight = sizeUp(world, foes);
    const move = bestOf(movesOf(this.mind, fight, self), ({ worth }) => worth);
    const means = meansAtHand(this.mind, fight, self);
    const worst = foes.reduce((sum, foe) => sum + worstOf(world, foe), 0);
    const isInPeril = world.hpOf(hero) <= temper.margin * worst && fight.turns > 1;
    const way =
      (isInPeril && rescue(world, means, fight)) || weapon(this.mind, means, move?.worth ?? 0);
    if (way) return way;
    const isLost = !move || (isInPeril && fight.cost > 2 * world.hpOf(hero) && temper.isWary);
    if (isLost && self === hero && world.battle!.canFlee && !this.fledFrom.has(foes[0]!.id)) {
      this.fledFrom.add(foes[0]!.id);
      return { type: 'flee' };
    }
    return move?.action ?? { type: 'defend' };
  }
}
