// What the player tells the hero or an ally to do. Each order returns whether it took the turn.
import { isEquipment } from '../../../model/definitions/items';
import type { MoveDefinition } from '../../../model/definitions/moves';
import type { Action } from '../../core/actions';
import type { Refusal } from '../../core/events';
import { PLAIN_ATTACK } from '../../core/stats';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import type { Battle } from '../../state/modes';
import { useAbility } from '../../systems/abilities';
import { happens } from '../../systems/formulas';
import { itemsOf } from '../../systems/inventory';
import { actWithItem } from '../../systems/item-actions';
import { endBattle } from './ending';
import { friendsOf, opponentsOf } from './fighters';
import { beginMove, hindranceTo, isAimed, sideFor, withinReach } from './moves';

function orderMove(
  world: World,
  battle: Battle,
  self: Creature,
  { move, target }: Action & { type: 'move' },
): boolean {
  const { repertoire } = world.statsOf(self);
  const ref = move ?? repertoire[0] ?? PLAIN_ATTACK;
  if (!repertoire.includes(ref)) return world.refuse('noSuchMove');
  const hindrance = hindranceTo(world, self, ref);
  if (hindrance) return world.refuse(hindrance);
  const definition = world.game.move(ref);
  const reached = withinReach(world, self, ref);
  const picked = target === undefined ? reached[0] : sideFor(world, self, definition)[target - 1];
  if (!picked) return world.refuse('noTarget');
  if (isAimed(definition) && !reached.includes(picked)) return world.refuse('outOfReach');
  beginMove(world, battle, self, ref, isAimed(definition) ? [picked] : reached);
  return true;
}

/** Whom an item is for in a battle; nobody, if it is of no use there. What is aimed or thrown is for foes. */
function sideOfItem({ game }: World, item: string): 'foes' | 'friends' | undefined {
  const definition = game.item(item);
  const { rules } = game.influenceOf('items', item);
  if (isEquipment(definition) || rules.use.length + rules.land.length === 0) return undefined;
  return rules.use.length === 0 || definition.range !== undefined ? 'foes' : 'friends';
}

function orderItem(
  world: World,
  self: Creature,
  action: Action & { type: 'use' | 'throw' },
): boolean {
  const { type, item, target } = action;
  if (!itemsOf(world.state.hero).includes(item)) return world.refuse('notCarried');
  const isHostile = type === 'throw' || sideOfItem(world, item) === 'foes';
  const side = isHostile ? opponentsOf(world, self) : friendsOf(world, self);
  const other = target === undefined && !isHostile ? self : side[(target ?? 1) - 1];
  if (!other) return world.refuse('noTarget');
  const context = isHostile ? { self, other, aim: { x: other.x, y: other.y } } : { self: other };
  return actWithItem(world, action, context);
}

function flee(world: World, battle: Battle): boolean {
  if (!battle.canFlee) return world.refuse('noEscape');
  const { game, state } = world;
  const [other] = opponentsOf(world, state.hero);
  if (happens(world, { self: state.hero, other }, game.content.battle.flee))
    endBattle(world, battle, 'fled');
  else world.emit({ type: 'cornered' });
  return true;
}

export function giveOrder(world: World, battle: Battle, self: Creature, action: Action): boolean {
  switch (action.type) {
    case 'move':
      return orderMove(world, battle, self, action);
    case 'use':
    case 'throw':
      return orderItem(world, self, action);
    case 'ability': {
      const context = { self, other: opponentsOf(world, self)[0] };
      return self.kind === 'hero'
        ? useAbility(world, action.ability, undefined, context)
        : world.refuse('noAbility');
    }
    case 'defend':
      battle.defending.push(self.id);
      world.emit({ type: 'defended', target: world.witness(self) });
      return true;
    case 'flee':
      return flee(world, battle);
    default:
      return action.type === 'wait';
  }
}

const ORDERS: readonly Action['type'][] = [
  'move',
  'use',
  'throw',
  'ability',
  'defend',
  'flee',
  'wait',
];

export const isOrder = ({ type }: Action): boolean => ORDERS.includes(type);

/** A move that a fighter has, as the player would pick it. */
export interface MoveOption {
  move: MoveDefinition;
  action: Action & { type: 'move' };
  hindrance: Refusal | undefined;
  /** Those that `target` counts along, if it takes one. */
  targets: { creature: Creature; isInReach: boolean }[] | undefined;
}

export const moveOptions = (world: World, self: Creature): MoveOption[] =>
  world.statsOf(self).repertoire.map((ref) => {
    const move = world.game.move(ref);
    const reached = withinReach(world, self, ref);
    const side = sideFor(world, self, move).map((creature) => ({
      creature,
      isInReach: reached.includes(creature),
    }));
    return {
      move,
      action: { type: 'move', move: ref === PLAIN_ATTACK ? undefined : ref },
      hindrance: hindranceTo(world, self, ref),
      targets: isAimed(move) ? side : undefined,
    };
  });

/** Those that an item's `target` counts along. There are none if it is of no use in a battle. */
export function targetsOfItem(world: World, self: Creature, item: string): Creature[] {
  const side = sideOfItem(world, item);
  if (!side) return [];
  return side === 'foes' ? opponentsOf(world, self) : friendsOf(world, self);
}
