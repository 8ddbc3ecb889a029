// What a test run on one map plays, whether or not the game has that map as a level.
import { errorsApartFromLevels } from '../content/blocking';
import type { Checked } from '../content/checker';
import { sortProblems, type Problem } from '../content/problem';
import type { Subject } from '../replay/replay';
import type { Bundle } from '../model/bundle';
import type { DataMap } from '../model/data';
import { baseName } from '../project/documents';

export interface Trial {
  bundle: Bundle;
  /** The id of the map's level in that bundle. */
  level: string;
  blocking: Problem[];
}

/** The errors in a map, in what it holds, and in what every game needs. The hero needs no start. */
function errorsFor({ catalog, problems }: Checked, map: string): Problem[] {
  const unfit = catalog.maps.get(map)?.unfit;
  const isNoStart = ({ file, path }: Problem): boolean => file === map && path?.length === 0;
  const others = problems.filter((one) => one !== unfit && !isNoStart(one));
  const errors = errorsApartFromLevels(catalog, others, [{ to: 'maps', id: map, path: [] }]);
  return sortProblems(unfit ? [unfit, ...errors] : errors);
}

/** The map in its place in the game, or by itself if it has none or the game has errors. */
export function trialOf(checked: Checked, map: string): Trial {
  const { bundle, content, blocking } = checked;
  const own = content.levels.find((level) => level.map === map);
  if (own && blocking.length === 0) return { bundle, level: own.id, blocking };

  const level = own?.id ?? baseName(map);
  const written = (bundle.game.levels as DataMap[] | undefined)?.find(({ id }) => id === level);
  const floor = bundle.maps[map];
  // With no other level to lead to, an exit or an edge is left out.
  const objects = floor?.objects.filter((one) => !('to' in one) || one.to === level);
  return {
    bundle: {
      ...bundle,
      game: { ...bundle.game, levels: [{ ...written, id: level, map }] },
      maps: floor && objects ? { [map]: { ...floor, objects } } : {},
    },
    level,
    blocking: errorsFor(checked, map),
  };
}

export interface TriedFloor {
  generator: string;
  floor: number;
  seed: number;
  difficulty?: string;
}

/** The generator in its place in the game, or by itself if it has none or the game has errors. */
export function trialOfGenerator(checked: Checked, generator: string): Trial {
  const { bundle, content, blocking, catalog, problems } = checked;
  const own = content.levels.find((level) => level.generator === generator);
  if (own && blocking.length === 0) return { bundle, level: own.id, blocking };
  const level = own?.id ?? generator;
  return {
    bundle: { ...bundle, game: { ...bundle.game, levels: [{ id: level, generator }] } },
    level,
    blocking: errorsApartFromLevels(catalog, problems, [
      { to: 'generators', id: generator, path: [] },
    ]),
  };
}

/** What a run is played on: the whole game, unless it tries a map or a generator by itself. */
export function stageOf(checked: Checked, { map, generator }: Subject): Omit<Trial, 'level'> {
  if (map !== undefined) return trialOf(checked, map);
  return generator === undefined ? checked : trialOfGenerator(checked, generator);
}
