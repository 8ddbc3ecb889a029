// Who follows whom: those that a creature summoned or came with are its followers.
import { memoizeOne } from '../../model/memoize';
import { footprintIn, ruledIn } from '../core/footprints';
import type { Game } from '../core/game';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';

const usesOf = memoizeOne(({ content, bundle, library }: Game) => ({
  asksForLeaders: [
    ...ruledIn(content),
    ...Object.values(bundle.maps).flatMap(({ objects }) => objects),
  ]
    .map((one) => footprintIn(library, one))
    .flatMap(({ adds, removes }) => [...adds, ...removes])
    .some(({ of }) => of === 'followers' || of === 'leader'),
}));

/** For a new creature. A game that never asks keeps no leaders, which would only multiply its states. */
export const ledBy = ({ game }: World, leader: number | undefined): Pick<Creature, 'leader'> =>
  leader !== undefined && usesOf(game).asksForLeaders ? { leader } : {};

export const followersOf = ({ floor }: World, { id }: Creature): Creature[] =>
  floor.creatures.filter(({ leader }) => leader === id);
