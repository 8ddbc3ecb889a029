// Who follows whom: those that a creature summoned or came with are its followers.
import { keyOfObject, objectsOfClass, type LevelMap } from '../../model/level-map';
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
export const ledBy = (
  { game }: Pick<World, 'game'>,
  leader: number | undefined,
): Pick<Creature, 'leader'> =>
  leader !== undefined && usesOf(game).asksForLeaders ? { leader } : {};

export const followersOf = ({ floor }: World, { id }: Creature): Creature[] =>
  floor.creatures.filter(({ leader }) => leader === id);

/** The creatures that a map has just placed, each with the leader that its object names. */
export function withLeaders(game: Game, map: LevelMap, creatures: Creature[]): Creature[] {
  const placedAs = (key: string) => creatures.find(({ placement }) => placement === key);
  for (const object of objectsOfClass(map, 'monster')) {
    if (object.leader === undefined) continue;
    const named = map.objects.find((one) => one.name === object.leader && one !== object);
    const follower = placedAs(keyOfObject(object));
    if (named && follower)
      Object.assign(follower, ledBy({ game }, placedAs(keyOfObject(named))?.id));
  }
  return creatures;
}
