// Which moves a fighter can make, on whom, and what comes of one.
import type { MoveDefinition } from '../../../model/definitions/moves';
import type { Refusal } from '../../core/events';
import { accept, isOnOffer } from '../../core/offers';
import { allHold, runDeferred } from '../../core/queue';
import { PLAIN_ATTACK } from '../../core/stats';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import type { Battle, Blow } from '../../state/modes';
import { canPay, pay } from '../../systems/amounts';
import { friendsOf, isOnStage, opponentsOf } from './fighters';

export const isHostile = ({ target }: MoveDefinition): boolean =>
  target === 'foe' || target === 'foes';

/** Whether its user picks one of its targets. */
export const isAimed = ({ target }: MoveDefinition): boolean =>
  target === 'foe' || target === 'friend';

/** The side that a move is for, which an action's `target` counts along. */
export function sideFor(world: World, self: Creature, move: MoveDefinition): Creature[] {
  if (move.target === 'self') return [self];
  return isHostile(move) ? opponentsOf(world, self) : friendsOf(world, self);
}

export function withinReach(world: World, self: Creature, ref: string): Creature[] {
  const move = world.game.move(ref);
  const rule = world.game.ruleOf({ if: move.reaches }, `moves.${ref}.reaches`);
  return sideFor(world, self, move).filter((other) => isOnOffer(world, rule, { self, other }));
}

const guardOf = ({ game }: World, ref: string) =>
  game.ruleOf({ if: game.move(ref).if }, `moves.${ref}.if`);

/** Why a fighter cannot make one of its moves now, if it cannot. Asking changes nothing. */
export function hindranceTo(world: World, self: Creature, ref: string): Refusal | undefined {
  if (!canPay(world, self, world.game.move(ref).costs)) return 'cannotAfford';
  if (!isOnOffer(world, guardOf(world, ref), { self })) return 'notReady';
  return withinReach(world, self, ref).length === 0 ? 'outOfReach' : undefined;
}

/** Pays for a move and announces it. It lands next. */
export function beginMove(
  world: World,
  battle: Battle,
  self: Creature,
  ref: string,
  targets: Creature[],
): void {
  accept(world, guardOf(world, ref), { self });
  pay(world, self, world.game.move(ref).costs);
  battle.blow = { move: ref, targets: targets.map(({ id }) => id), edge: 0 };
  if (ref !== PLAIN_ATTACK) world.emit({ type: 'moved', attacker: world.witness(self), move: ref });
}

/** A foe picks by weight among the moves that it can make, and its target by lot. */
export function beginFoeMove(world: World, battle: Battle, self: Creature): void {
  const { game, random } = world;
  const usable = world.statsOf(self).repertoire.filter((ref) => !hindranceTo(world, self, ref));
  const ref = random.weighted(usable, (one) => game.move(one).weight);
  if (ref === undefined) return;
  const targets = withinReach(world, self, ref);
  beginMove(world, battle, self, ref, isAimed(game.move(ref)) ? [random.pick(targets)!] : targets);
}

export function landMove(world: World, self: Creature, { move: ref, targets }: Blow): void {
  const { game } = world;
  const move = game.move(ref);
  for (const id of targets) {
    const other = world.creatureWithId(id);
    if (!other || !isOnStage(world, other) || !world.isAlive(self)) continue;
    const exception = move.instead
      .map((written, index) => game.ruleOf(written, `moves.${ref}.instead.${index}`))
      .find(({ conditions }) => {
        const context = { self, other, deferred: [] };
        return allHold(world, conditions, context) && (runDeferred(context), true);
      });
    const rule = exception ?? game.ruleOf({ do: move.do }, `moves.${ref}`);
    world.rules.add([{ ...rule, conditions: [] }], { self, other });
    world.rules.run(world);
  }
}
