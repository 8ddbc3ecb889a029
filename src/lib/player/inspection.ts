// For a designer: what a creature did on its last turn, and why it did nothing else.
import type { Answer, Creature, WorldView } from '../engine';
import { sentenceOf } from '../play/sentence';
import type { TextKey } from '../text/english';
import { capitalize } from '../text/phrasebook';

type Attempt = Answer<'attemptsOf'>[number];

export interface Verdict {
  behavior: string;
  /** The name of the status that forces it, if one does. */
  source: string | undefined;
  fate: 'chosen' | 'passed' | 'untried';
  reason: string;
}

const HINDRANCES: Record<Extract<Attempt['result'], string>, TextKey> = {
  noFoe: 'whyNoFoe',
  outOfReach: 'whyOutOfReach',
  noPath: 'whyNoWay',
  noNeed: 'whyNoNeed',
  luck: 'whyLuck',
};

function reasonFor({ game: { say } }: WorldView, { tactic, result }: Attempt): string {
  if (result === true) return say('whyChosen');
  if (typeof result === 'string') return say(HINDRANCES[result]);
  return say('whyCondition', { condition: sentenceOf('condition', tactic.if[result]) });
}

/** Those that it tried, in the order that it did, and then the rest. */
export function verdictsOn(world: WorldView, creature: Creature): Verdict[] {
  const attempts = world.attemptsOf(creature) ?? [];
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
