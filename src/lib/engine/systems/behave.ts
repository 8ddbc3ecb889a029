// Picking what a creature does with its turn.
import type { Attempt, RuleContext, Tactic } from '../core/part';
import { runDeferred, withDeferred } from '../core/queue';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { foeOf } from './factions';

function attempt(world: World, tactic: Tactic, context: RuleContext): Attempt['result'] {
  if (tactic.conditions.length === 0) return tactic.run(world, context);
  const guarded = withDeferred(context);
  const failed = tactic.conditions.findIndex((holds) => !holds(world, guarded));
  if (failed >= 0) return failed;
  const result = tactic.run(world, guarded);
  if (result === true) runDeferred(guarded);
  return result;
}

/** Each run of weighted neighbors is shuffled by its weights; the rest keep their places. */
function inOrderOfTrying(world: World, tactics: readonly Tactic[]): Tactic[] {
  const order: Tactic[] = [];
  let run: Tactic[] = [];
  for (const tactic of [...tactics, undefined]) {
    if (tactic?.weight !== undefined) {
      run.push(tactic);
      continue;
    }
    for (let next; (next = world.random.weighted(run, ({ weight = 1 }) => weight));) {
      order.push(next);
      run = run.toSpliced(run.indexOf(next), 1);
    }
    if (tactic) order.push(tactic);
  }
  return order;
}

/** Does the first of a creature's tactics that applies, and returns it. */
export function behave(
  world: World,
  self: Creature,
  tactics = world.statsOf(self).tactics,
): Tactic | undefined {
  const { isWeighted } = world.statsOf(self);
  if (tactics.length === 0) return undefined;
  const context = { self, other: foeOf(world, self) };
  const attempts: Attempt[] | undefined = world.attempts && [];
  if (attempts) world.attempts?.set(self.id, attempts);
  for (const tactic of isWeighted ? inOrderOfTrying(world, tactics) : tactics) {
    const result = attempt(world, tactic, context);
    attempts?.push({ tactic, result });
    if (result === true) return tactic;
  }
  return undefined;
}

/** A status may take anyone's turn over, even the hero's. Returns the tactic, if one did. */
export function compel(world: World, self: Creature): Tactic | undefined {
  if (self.statuses.length === 0) return undefined;
  const before = world.events.length;
  const forced = world.statsOf(self).tactics.filter(({ status }) => status !== undefined);
  const tactic = behave(world, self, forced);
  const status = tactic?.status;
  if (status !== undefined)
    world.events.splice(before, 0, { type: 'compelled', target: world.witness(self), status });
  return tactic;
}
