// The difficulties and heroes that a player can begin a game with.
import type { Bundle } from '../model/bundle';
import { difficultiesOf } from '../model/resolve';

export interface Variant {
  difficulty: string;
  /** A game with no heroes to choose from has the one of `game.yaml`, which has no id. */
  hero?: string;
}

export function variantsOf(bundle: Bundle): Variant[] {
  const heroes = Object.keys(bundle.definitions.heroes ?? {});
  return difficultiesOf(bundle).flatMap((difficulty) =>
    heroes.length > 0 ? heroes.map((hero) => ({ difficulty, hero })) : [{ difficulty }],
  );
}

const MOST_NAMED = 3;

/** Such as " on hard" or " as thief", to follow a verdict. It is empty if `some` are all. */
export function whichOf(some: readonly Variant[], all: readonly Variant[]): string {
  if (some.length === all.length) return '';
  const isWhole = (key: keyof Variant): boolean =>
    all.filter((one) => some.some((other) => other[key] === one[key])).length === some.length;
  const joined = (names: (string | undefined)[]): string => {
    const distinct = [...new Set(names)];
    const rest = distinct.length - MOST_NAMED;
    return distinct.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
  };
  if (isWhole('difficulty')) return ` on ${joined(some.map(({ difficulty }) => difficulty))}`;
  if (isWhole('hero')) return ` as ${joined(some.map(({ hero }) => hero))}`;
  return ` on ${joined(some.map(({ difficulty, hero }) => `${difficulty} as ${hero}`))}`;
}
