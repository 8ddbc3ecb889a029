// Turns in a battle: the hero, then the allies, then the foes, round after round.
import type { Action } from '../../core/actions';
import type { World } from '../../core/world';
import type { ActiveStatus, Creature } from '../../state/creature';
import type { Battle, Blow } from '../../state/modes';
import { compel } from '../../systems/behave';
import { endTurnOf, settle } from '../grid/turn';
import { endBattle } from './ending';
import { actorOf, friendsOf, isWithHero, opponentsOf } from './fighters';
import { beginFoeMove, isHostile, landMove } from './moves';
import { callReserves, grantGrace } from './opening';
import { giveOrder, isOrder } from './orders';

function passTurn(
  world: World,
  battle: Battle,
  self: Creature,
  statuses: readonly ActiveStatus[],
): void {
  endTurnOf(world, self, statuses);
  battle.queue.shift();
}

/** Whether a well-timed press would change the blow that is about to land. */
export function canBeTimed(world: World): boolean {
  const move = world.battle?.blow && world.game.move(world.battle.blow.move);
  return !!move && world.game.content.battle.timing && isHostile(move) && move.timing > 0;
}

function landBlow(
  world: World,
  battle: Battle,
  blow: Blow,
  self: Creature,
  isTimed: boolean,
): void {
  const { statuses } = self;
  if (isTimed && canBeTimed(world)) {
    const isOurs = isWithHero(world, self);
    blow.edge = world.game.move(blow.move).timing * (isOurs ? 1 : -1);
    world.emit({ type: isOurs ? 'timedBlow' : 'timedGuard' });
  }
  landMove(world, self, blow);
  battle.blow = null;
  passTurn(world, battle, self, statuses);
}

/** Plays on until the battle is over or needs the player: for an order, or if `isPaced` for a press. */
export function playOn(world: World, isPaced = world.state.isPaced ?? false): void {
  const { state } = world;
  for (let battle = world.battle; battle && state.outcome === 'playing'; battle = world.battle) {
    world.rules.run(world);
    callReserves(world, battle);
    world.rules.run(world);
    if (state.outcome !== 'playing') return;
    const foes = opponentsOf(world, state.hero);
    if (foes.length === 0 || world.departure) {
      endBattle(world, battle, foes.length === 0 ? 'battleWon' : 'fled');
      settle(world);
      continue;
    }
    if (battle.queue.length === 0)
      battle.queue = [...friendsOf(world, state.hero), ...foes].map(({ id }) => id);
    const self = actorOf(world);
    if (!self) {
      battle.blow = null;
      battle.queue.shift();
    } else if (battle.blow) {
      if (isPaced) return;
      landBlow(world, battle, battle.blow, self, false);
    } else {
      const { statuses } = self;
      battle.defending = battle.defending.filter((id) => id !== self.id);
      if (isWithHero(world, self)) return;
      if (!compel(world, self)) beginFoeMove(world, battle, self);
      if (!battle.blow) passTurn(world, battle, self, statuses);
    }
  }
}

/** Takes the player's action. `playOn` must follow. */
export function actInBattle(world: World, battle: Battle, action: Action): void {
  if (action.type === 'timed' || action.type === 'untimed') {
    const self = actorOf(world);
    if (battle.blow && self) landBlow(world, battle, battle.blow, self, action.type === 'timed');
    return;
  }
  if (!isOrder(action)) return void (action.type === 'hold' || world.refuse('notInBattle'));
  // An order lets whatever still waited for a press land without one.
  playOn(world, false);
  const self = world.battle === battle && world.state.outcome === 'playing' && actorOf(world);
  if (!self) return;
  const { statuses } = self;
  if (!compel(world, self) && !giveOrder(world, battle, self, action)) return;
  if (self.kind === 'hero') world.state.turn++;
  if (action.type === 'flee' && !world.battle) grantGrace(world);
  if (!battle.blow) passTurn(world, battle, self, statuses);
}
