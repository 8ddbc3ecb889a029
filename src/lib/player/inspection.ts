// For a designer: what a creature did on its last turn, and why it did nothing else.
import { parametersOf } from '../engine/core/compile';
import type { Hindrance, PartUse } from '../engine/core/part';
import type { World } from '../engine/core/world';
import { sentenceOf } from '../engine/library/sentence';
import type { Creature } from '../engine/state/creature';
import type { Attempt } from '../engine/systems/behave';
import type { TextKey } from '../text/english';
import { capitalize } from '../text/phrasebook';

export interface Verdict {
  behavior: string;
  /** The name of the status that forces it, if one does. */
  source: string | undefined;
  fate: 'chosen' | 'passed' | 'untried';
  reason: string;
}

const HINDRANCES: Record<Hindrance, TextKey> = {
  noFoe: 'whyNoFoe',
  outOfReach: 'whyOutOfReach',
  noWay: 'whyNoWay',
  noNeed: 'whyNoNeed',
  luck: 'whyLuck',
};

function reasonFor({ game: { say } }: World, { tactic, result }: Attempt): string {
  if (result === true) return say('whyChosen');
  if (typeof result === 'string') return say(HINDRANCES[result]);
  const conditions = parametersOf('behavior', tactic.use).if as PartUse[];
  return say('whyCondition', { condition: sentenceOf('condition', conditions[result]) });
}

/** Those that it tried, in the order that it did, and then the rest. */
export function verdictsOn(world: World, creature: Creature): Verdict[] {
  const attempts = world.attempts?.get(creature.id) ?? [];
  const untried = world
    .statsOf(creature)
    .tactics.filter((one) => !attempts.some(({ tactic }) => tactic === one));
  const named = ({ use, status }: Attempt['tactic']) => ({
    behavior: capitalize(sentenceOf('behavior', use)),
    source: status && world.game.definition('statuses', status).name,
  });
  return [
    ...attempts.map((attempt): Verdict => ({
      ...named(attempt.tactic),
      fate: attempt.result === true ? 'chosen' : 'passed',
      reason: reasonFor(world, attempt),
    })),
    ...untried.map((tactic): Verdict => ({ ...named(tactic), fate: 'untried', reason: '' })),
  ];
}
