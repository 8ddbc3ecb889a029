// What the hero could come to do in a game, beyond walking, as far as its content tells.
import type { Game } from '../../engine';
import { partName } from '../../engine/core/compile';
import type { PartUse } from '../../engine/core/part';
import type { DataMap } from '../../model/data';
import { HERO_FACTION } from '../../model/definitions/creatures';
import { statsIn } from '../../model/dice';
import { parseDice } from '../../model/dice-parser';
import { diceRange } from '../../model/dice-range';
import { parametersOf } from '../library';

export interface Abilities {
  /** Whether the hero flies, or could come to. */
  flight: boolean | 'maybe';
  /** Whether a monster might be beaten from afar, or by something else than the hero. */
  killsFromAfar: boolean;
  canHarm: boolean | 'maybe';
  /** Whether a teleport or a shove might get the hero past a character who stands still. */
  mayPassCharacters: boolean;
  /** Whether a shove or a slide might carry the hero over a way out, which only stopping on it takes. */
  maySlide: boolean;
}

/** The parameters of each use of an effect, anywhere within some content. */
export function usesOf(effect: string, within: unknown): DataMap[] {
  if (typeof within !== 'object' || within === null) return [];
  return Object.entries(within).flatMap(([key, value]: [string, unknown]): DataMap[] =>
    key === 'do' && Array.isArray(value)
      ? (value as PartUse[])
          .filter((use) => partName(use) === effect)
          .map((use) => parametersOf('effect', use))
      : usesOf(effect, value),
  );
}

export function abilitiesIn({ content, bundle, options }: Game): Abilities {
  const hero = content.heroes[options.hero ?? ''] ?? content.hero;
  const bonuses = [
    ...Object.values(content.items),
    ...Object.values(content.statuses),
    ...content.experience.choices,
  ].map(({ bonus }) => bonus);
  const sides = new Set(Object.values(content.monsters).map(({ faction }) => faction));
  const objects = Object.values(bundle.maps).map((map) => map.objects);
  const hasOtherHarm =
    sides.size > 1 ||
    sides.has(HERO_FACTION) ||
    /"(damage|strike)":\{/.test(
      JSON.stringify([
        content.items,
        content.statuses,
        content.terrain,
        content.moves,
        content.monsters,
        content.rules,
        hero,
        objects,
      ]),
    );
  const damage = parseDice(hero.damage);
  const strikes = hero.accuracy > 0 && (statsIn(damage).length > 0 || diceRange(damage).max > 0);
  const { items, statuses, terrain, monsters, npcs, scenes, rules, levels } = content;
  const ruled = [items, statuses, terrain, monsters, npcs, scenes, rules, levels, hero, objects];
  return {
    mayPassCharacters:
      usesOf('teleport', ruled).some(({ at, to }) => at === undefined || to !== 'self') ||
      usesOf('push', ruled).some(({ to }) => to !== 'self' && to !== 'hero'),
    maySlide: content.movement === 'grid' && usesOf('push', ruled).length > 0,
    flight: hero.flies || (bonuses.some(({ flies }) => flies) && 'maybe'),
    killsFromAfar: hasOtherHarm,
    canHarm:
      strikes ||
      ((hasOtherHarm || bonuses.some((bonus) => bonus.damage !== 0 || bonus.accuracy > 0)) &&
        'maybe'),
  };
}
