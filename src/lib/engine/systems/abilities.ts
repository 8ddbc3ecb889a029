import type { Point } from '../../grid/directions';
import type { AbilityDefinition } from '../../model/definitions/creatures';
import type { World } from '../core/world';
import { setTally, tallyOf } from '../state/tally';
import { takeAim } from './aiming';
import { canPay, pay } from './amounts';
import type { RuleContext } from '../core/part';
import { allHold, runDeferred } from '../core/queue';

const keyOf = ({ id }: AbilityDefinition): string => `abilities.${id}`;

export const turnsUntilReady = ({ state }: World, ability: AbilityDefinition): number =>
  Math.max(0, tallyOf(state.hero.readyAt, keyOf(ability)) - state.turn);

/** Returns whether it took a turn. `staged` says whom it is aimed at, in a battle. */
export function useAbility(world: World, id: string, aim?: Point, staged?: RuleContext): boolean {
  const { game, state } = world;
  const { hero } = state;
  const ability = game.heroOf(hero.ref).abilities.find((one) => one.id === id);
  if (!ability) return world.refuse('noAbility');
  if (turnsUntilReady(world, ability) > 0) return world.refuse('notReady');
  if (!canPay(world, hero, ability.costs)) return world.refuse('cannotAfford');
  const aimed =
    ability.range === undefined
      ? { self: hero }
      : (staged ?? takeAim(world, hero, ability.range, aim));
  if (!aimed) return world.refuse('noTarget');
  const rule = game.ruleOf(
    ability,
    `${hero.ref ? `heroes.${hero.ref}` : 'hero'}.${keyOf(ability)}`,
  );
  const context = { ...aimed, deferred: [] };
  if (!allHold(world, rule.conditions, context)) return world.refuse('notReady');

  runDeferred(context);
  pay(world, hero, ability.costs);
  if (ability.cooldown > 0)
    setTally(hero.readyAt, keyOf(ability), state.turn + 1 + ability.cooldown);
  world.emit({ type: 'usedAbility', ability: id });
  world.rules.add([{ ...rule, conditions: [] }], aimed);
  return true;
}
