import type { Destination } from '../engine/grid/travel';
import type { Renamer } from '../engine/refit/renames';
import type { TestCommand } from '../engine/replay/commands';
import { isKind } from '../model/fields';
import type { RunChoices } from '../storage/save-store';

export interface NewGame extends RunChoices {
  /** Where to start in place of the first level. Such a test run is neither saved nor scored. */
  from?: Destination;
  /** What is done for the hero of a test run before its first move. */
  loadout?: TestCommand[];
}

/** The same choices, under the names that they now have. */
export function renamedChoices(choices: NewGame, rename: Renamer): NewGame {
  const { difficulty, hero, from, overrides } = choices;
  const inPath = (path: string): string => {
    const [kind = '', id, ...rest] = path.split('.');
    return id && (isKind(kind) || kind === 'levels')
      ? [kind, rename(kind, id), ...rest].join('.')
      : path;
  };
  return {
    ...choices,
    difficulty: rename('difficulties', difficulty),
    overrides: overrides.map((one) => ({ ...one, path: inPath(one.path) })),
    ...(hero && { hero: rename('heroes', hero) }),
    ...(from && { from: { ...from, level: rename('levels', from.level) } }),
  };
}

/** Short enough to read out to a friend. */
export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);
