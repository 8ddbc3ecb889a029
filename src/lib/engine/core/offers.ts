// Things that are offered to the hero while their conditions hold: lines, answers and trades.
import { Random } from '../../model/random';
import { KeptLuck } from '../systems/kept-luck';
import type { World } from './world';
import type { RuleContext } from './part';
import { allHold, runDeferred, type Rule } from './queue';

/**
 * Asking changes nothing: its luck is fixed for the turn, so a screen may ask as often as it likes.
 * Luck that is given to a step is drawn anew for each step, so that a search can list it.
 */
export function isOnOffer(world: World, rule: Rule, context: RuleContext): boolean {
  if (rule.conditions.length === 0) return true;
  const { game, state, givenLuck } = world;
  const random = givenLuck
    ? new KeptLuck(givenLuck, rule.owner)
    : Random.stream(state.seed, state.turn, game.firstPath(rule.owner));
  return allHold(world, rule.conditions, { ...context, random });
}

/** Runs the effects of something that is on offer. */
export function accept(world: World, rule: Rule, context: RuleContext): void {
  const guarded = { ...context, deferred: [] };
  isOnOffer(world, rule, guarded);
  runDeferred(guarded);
  world.rules.add([{ ...rule, conditions: [] }], context);
}
