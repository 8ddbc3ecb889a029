import type { Formula } from '../../model/formula/formula';
import { LIMITS } from '../../model/limits';
import type { World } from '../core/world';
import type { ActiveStatus, Creature } from '../state/creature';
import { setTally, tallyOf } from '../state/tally';
import { blameOf } from './blame';
import { amountOf, type Scope } from './formulas';

const MOST_STACKS = 100;

export const statusOf = (creature: Creature, ref: string): ActiveStatus | undefined =>
  creature.statuses.find((status) => status.ref === ref);

/** How long it lasts is worked out in `scope`, whose self is whoever gives it. */
export function giveStatus(
  world: World,
  scope: Scope,
  target: Creature,
  ref: string,
  duration?: Formula,
): void {
  const definition = world.game.definition('statuses', ref);
  const had = statusOf(target, ref);
  const isImmune = world.state.turn < tallyOf(target.readyAt, `statuses.${ref}`);
  if (isImmune || (had && definition.stacking === 'ignore')) return;
  const formula =
    duration ??
    (definition.duration === undefined ? undefined : world.game.formula(definition.duration));
  const turns = formula ? amountOf(world, scope, formula) : null;
  if (turns !== null && turns <= 0) return;

  blameOf(world.state)?.afflicted(world, target, ref);
  if (had) {
    const combine = definition.stacking === 'extend' ? (a: number, b: number) => a + b : Math.max;
    had.turnsLeft =
      had.turnsLeft === null || turns === null
        ? null
        : Math.min(LIMITS.amount, combine(had.turnsLeft, turns));
    if (definition.stacking === 'stack') had.stacks = Math.min(MOST_STACKS, had.stacks + 1);
  } else {
    target.statuses = [...target.statuses, { ref, turnsLeft: turns, stacks: 1 }];
    target.awake = true;
    world.emit({ type: 'afflicted', target: world.witness(target), status: ref });
    world.rules.add(world.game.influenceOf('statuses', ref).rules.start, { self: target });
  }
  world.refresh(target);
}

export function cure(world: World, target: Creature, { ref }: ActiveStatus): void {
  const { immunity } = world.game.definition('statuses', ref);
  target.statuses = target.statuses.filter((status) => status.ref !== ref);
  if (immunity > 0) setTally(target.readyAt, `statuses.${ref}`, world.state.turn + immunity);
  world.refresh(target);
  world.emit({ type: 'recovered', target: world.witness(target), status: ref });
  world.rules.add(world.game.influenceOf('statuses', ref).rules.end, { self: target });
}

/** Counts a turn against those of `statuses` that the creature still has. */
export function wearOff(world: World, creature: Creature, statuses: readonly ActiveStatus[]): void {
  for (const status of statuses) {
    if (status.turnsLeft === null || !creature.statuses.includes(status)) continue;
    if (--status.turnsLeft === 0) cure(world, creature, status);
  }
}
