import { distance } from '../../grid/directions';
import { MAX_SIGHT } from '../../model/definitions/creatures';
import type { Fields, Values } from '../../model/fields';
import type { World } from '../grid/world';
import type { Creature } from '../state';
import type { Scene } from './part';

/** The fields by which an effect says whom it touches. */
export const targetFields = {
  to: {
    type: 'choice',
    options: ['self', 'other', 'nearest', 'foes'],
    default: 'self',
    help: "The rule's owner, the other party to a blow, the nearest foe in sight, or all in sight.",
  },
  range: {
    type: 'integer',
    min: 1,
    max: MAX_SIGHT,
    default: 8,
    help: 'How far "nearest" and "foes" reach.',
  },
} as const satisfies Fields;

export function targetsOf(
  world: World,
  { self, other }: Scene,
  { to, range }: Values<typeof targetFields>,
): Creature[] {
  if (to === 'self') return world.isAlive(self) ? [self] : [];
  // Characters have no hit points to lose, so no rule answers their blows.
  if (to === 'other') return other && other.kind !== 'npcs' && world.isAlive(other) ? [other] : [];
  const { hero, floor } = world.state;
  const foes =
    self === hero
      ? floor.creatures.filter((foe) => foe.kind === 'monsters' && world.seesHero(foe, range))
      : [hero].filter(() => world.seesHero(self, range));
  if (to === 'foes') return foes;
  return foes.sort((a, b) => distance(self, a) - distance(self, b)).slice(0, 1);
}
