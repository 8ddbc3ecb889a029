// What a game makes use of. The screens leave out whatever would mean nothing in it.
import { footprintOf, type Content, type Game, type WorldView } from '../engine';
import type { LevelDefinition } from '../model/definitions/game';
import { mentions } from '../model/footprint';
import { memoizeOne } from '../model/memoize';
import { hasFloors } from '../play/depth';

export interface Features {
  creatures: boolean;
  items: boolean;
  hitPoints: boolean;
}

const hasAny = (table: object): boolean => Object.keys(table).length > 0;

export const featuresOf = memoizeOne(({ content, bundle }: Game): Features => {
  const { monsters, npcs, items, levels, hero, heroes, terrain, statuses, scenes } = content;
  // A generator makes keys and traps of its own.
  const isGenerated = hasFloors(content);
  const creatures = hasAny(monsters) || hasAny(npcs);
  const canHurt = (): boolean => {
    const defined = [heroes, terrain, statuses, items, scenes].flatMap(Object.values);
    const placed = Object.values(bundle.maps).flatMap(({ objects }) => objects);
    const footprints = [content, hero, ...levels, ...defined, ...placed].map(footprintOf);
    return footprints.some(({ removes }) => mentions(removes, 'hp'));
  };
  return {
    creatures,
    items: isGenerated || hasAny(items),
    hitPoints: isGenerated || creatures || canHurt(),
  };
});

/** Whether a level is played for the fewest moves. */
export const countsMoves = ({ levelList, movement }: Content, { par }: LevelDefinition): boolean =>
  movement === 'grid' && (levelList || par !== undefined);

/** Whether a rule that holds for the hero just now may heal as turns pass. */
export function timeHeals({ game, level, state: { hero } }: WorldView): boolean {
  const { content } = game;
  const worn = hero.equipped.map((ref) => content.items[ref]);
  const borne = hero.statuses.map(({ ref }) => content.statuses[ref]);
  return [content, level, game.heroOf(hero.ref), ...worn, ...borne].some((holder) =>
    holder?.rules.some((rule) => rule.on === 'turn' && mentions(footprintOf(rule).adds, 'hp')),
  );
}
