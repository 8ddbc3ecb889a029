// Whom an effect touches, and whom a condition asks about.
import { distance, lineFrom, type Point } from '../../grid/directions';
import { COUNT, RANGE } from '../../model/definitions/common';
import { conditionList } from '../../model/definitions/rules';
import type { Fields } from '../../model/fields';
import { joined, needing, type Fact, type Footprint } from '../../model/footprint';
import type { Condition, RuleContext } from '../core/part';
import { allHold, runDeferred } from '../core/queue';
import type { World } from '../core/world';
import { friendsOf, isOnStage, opponentsOf } from '../modes/battle/fighters';
import type { Creature } from '../state/creature';
import { areFoes, nearestFoe } from './factions';
import { followersOf } from './followers';

/** Each way of naming whom, with how it reads in a sentence. */
const TARGETS = {
  self: 'self',
  target: 'the target',
  other: 'the other',
  hero: 'the hero',
  nearest: 'the nearest foe within {range}',
  foes: 'all foes within {range}',
  friends: 'all friends within {range}',
  line: 'all in a line of {range}',
  radius: 'all in a radius of {range}',
  followers: 'its followers',
  leader: 'its leader',
} as const;

type Target = keyof typeof TARGETS;

/** These go by where everyone stands. */
const AREAS: readonly Target[] = ['nearest', 'foes', 'friends', 'line', 'radius'];

export interface Targeting {
  to: Target;
  range: number;
  /** Its `where`, compiled. */
  filters?: readonly Condition[];
  pick?: number;
}

export const targetFields = (usual: Target) =>
  ({
    to: {
      type: 'choice',
      options: Object.keys(TARGETS) as Target[],
      phrases: TARGETS,
      default: usual,
      help: 'Whom it touches. The target is the other party or what was aimed at, and else self.',
    },
    range: {
      ...RANGE,
      min: 0,
      default: 8,
      onlyWith: ['to', AREAS],
      help: 'How far nearest, foes, friends, line and radius reach.',
    },
    where: {
      ...conditionList,
      help: 'It touches only those of whom these hold. In them, self is the one in question, and the other is whose rule it is.',
    },
    pick: { ...COUNT, min: 1, help: 'It touches no more than this many, picked at random.' },
  }) as const satisfies Fields;

/** The cells of a line from `self`, or of a radius round the aim or else round `self`. */
export function cellsOf(
  world: World,
  { self, other, aim }: RuleContext,
  { to, range }: Targeting,
): Point[] {
  const { barriers } = world.terrain;
  if (to === 'line') {
    const line = lineFrom(self, aim ?? other ?? self, range);
    const stop = line.findIndex(({ x, y }) => barriers.isBlocked(x, y));
    return stop < 0 ? line : line.slice(0, stop);
  }
  const center = aim ?? self;
  const cells: Point[] = [];
  for (let y = Math.max(0, center.y - range); y <= center.y + range && y < barriers.height; y++) {
    for (let x = Math.max(0, center.x - range); x <= center.x + range && x < barriers.width; x++) {
      if (world.sees(center, { x, y }, range)) cells.push({ x, y });
    }
  }
  return cells;
}

/** A stage has no distances, so whatever covers an area covers a whole side. */
function onStage(world: World, self: Creature, to: Target): Creature[] | undefined {
  if (to === 'friends') return friendsOf(world, self).filter((one) => one !== self);
  if (to === 'nearest') return opponentsOf(world, self).slice(0, 1);
  return ['foes', 'line', 'radius'].includes(to) ? opponentsOf(world, self) : undefined;
}

function candidates(
  world: World,
  context: RuleContext,
  targeting: Targeting,
): (Creature | undefined)[] {
  const { self, other, aim } = context;
  const { to, range } = targeting;
  const { hero, floor } = world.state;
  const staged = world.battle && onStage(world, self, to);
  if (staged) return staged;
  switch (to) {
    case 'self':
      return [self];
    case 'target':
      return [other ?? (aim || context.isReply ? undefined : self)];
    case 'other':
      return [other];
    case 'hero':
      return [hero];
    case 'followers':
      return followersOf(world, self);
    case 'leader':
      return [world.creatureWithId(self.leader)];
    case 'nearest':
      return [nearestFoe(world, self, range)];
    case 'foes':
    case 'friends':
      return [hero, ...floor.creatures].filter(
        (one) =>
          one !== self &&
          one.kind !== 'npcs' &&
          areFoes(world, self, one) === (to === 'foes') &&
          world.sees(self, one, range),
      );
    default: {
      const cells = cellsOf(world, context, targeting);
      if (cells.some((cell) => world.isVisible(cell))) world.emit({ type: 'swept', cells });
      // A blast from within spares its source; one that was aimed spares nobody.
      return cells.map((cell) => world.creatureAt(cell)).filter((one) => aim || one !== self);
    }
  }
}

/** Those who meet the `where`, and of them no more than `pick`, in the order that they had. */
function narrowed(
  world: World,
  { self: other, dealt, item, aim }: RuleContext,
  creatures: Creature[],
  { filters = [], pick = Infinity }: Targeting,
): Creature[] {
  const fitting = creatures
    .map((self): RuleContext => ({ self, other, dealt, item, aim, deferred: [] }))
    .filter((asked) => allHold(world, filters, asked));
  const left = [...fitting];
  const drawn =
    fitting.length <= pick ? fitting : Array.from({ length: pick }, () => world.random.take(left));
  const picked = fitting.filter((asked) => drawn.includes(asked));
  for (const asked of picked) runDeferred(asked);
  return picked.map(({ self }) => self);
}

/** Only those who are still there. */
export function targetsOf(world: World, context: RuleContext, targeting: Targeting): Creature[] {
  const present = candidates(world, context, targeting).filter(
    (one): one is Creature => !!one && world.isAlive(one) && isOnStage(world, one),
  );
  return targeting.filters || targeting.pick
    ? narrowed(world, context, present, targeting)
    : present;
}

/** Farthest first, so that those behind make room. */
export const outermostFirst = (creatures: Creature[], center: Point): Creature[] =>
  creatures.toSorted((a, b) => distance(b, center) - distance(a, center));

type Subject = 'self' | 'other' | 'hero';

export const subjectField = (usual: Subject) =>
  ({
    type: 'choice',
    options: ['self', 'other', 'hero'] as Subject[],
    phrases: { self: 'self', other: 'the other', hero: 'the hero' },
    default: usual,
    help: 'Whom it asks about. The other is the other party, or for a behavior the foe.',
  }) as const;

/** For the conditions whose `who` was called `of` at first. */
export const subjectFields = {
  who: subjectField('self'),
  of: {
    type: 'choice',
    options: subjectField('self').options,
    phrases: subjectField('self').phrases,
    replacedBy: 'who',
    label: 'Who',
    help: 'An older name for "who".',
  },
} as const satisfies Fields;

export const subjectOf = (
  world: World,
  context: RuleContext,
  who: Subject,
): Creature | undefined => (who === 'hero' ? world.state.hero : context[who]);

/** `footprint` with its changes made to whom `to` names. */
export function aimedAt({ to, pick }: Targeting, footprint: Partial<Footprint>): Footprint {
  const { needs, adds, removes } = joined(
    footprint,
    AREAS.includes(to) ? needing('position') : {},
    pick ? needing('luck') : {},
  );
  const aimed = (fact: Fact): Fact => ({ ...fact, of: to });
  return { needs, adds: adds.map(aimed), removes: removes.map(aimed) };
}
