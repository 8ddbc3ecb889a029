// What a project says about how its maps are read: in game.yaml, and in Tiled's project files.
import { FORMAT } from '../../engine';
import { dataAt, isMap, type Data, type DataMap } from '../../model/data';
import type { ClassMapping, Walls } from '../../model/definitions/imported';
import type { Format } from '../../model/format';
import { memoizeOne } from '../../model/memoize';
import type { Renaming } from '../../model/renames';
import { isTiledProject, PropertyTypes, type ResolvedMap } from '../../tiled';
import type { EffectiveObject } from '../../tiled';
import { classMapper, type LevelName } from './class-mapping';
import type { SideFile } from './side-files';

interface Settings {
  walls: Walls;
  classes: ClassMapping[];
  isSideView: boolean;
  /** These two matter only to `classes`, and are empty without any. */
  levels: LevelName[];
  renames: Renaming[];
  projects: Data[];
}

export interface Conventions extends Settings {
  format: Format;
  types: PropertyTypes;
  interpret(object: EffectiveObject): EffectiveObject;
}

/** A map as its project reads it. Without `conventions`, only the built-in ones hold. */
export interface ProjectMap extends ResolvedMap {
  readonly conventions?: Conventions;
}

const NO_WALLS: Walls = { layers: [], properties: [], classes: [], shapes: false };

const recordsIn = (list: Data | undefined): DataMap[] =>
  Array.isArray(list) ? list.filter(isMap) : [];

export const levelNamesIn = memoizeOne((game: DataMap): LevelName[] =>
  recordsIn(game.levels).map(({ id, map = '' }) => ({ id: `${id}`, map: `${map}` })),
);

function settingsOf(game: DataMap, sideFiles: readonly SideFile[], renames: Renaming[]): Settings {
  const classes = recordsIn(game.classes).filter((one) => typeof one.is === 'string');
  const isMapping = classes.length > 0;
  return {
    walls: { ...NO_WALLS, ...(game.walls as Partial<Walls>) },
    classes: classes as unknown as ClassMapping[],
    isSideView: dataAt(game, ['movement']) === 'side',
    levels: isMapping ? levelNamesIn(game) : [],
    renames: isMapping ? renames : [],
    projects: sideFiles.flatMap(({ path, data }) => (isTiledProject(path) ? [data] : [])),
  };
}

const keyOf = ({ walls, classes, isSideView, levels, renames, projects }: Settings): string =>
  JSON.stringify([walls, classes, isSideView, levels, renames, projects]);

/** Gives `earlier` back if nothing in it has changed, so that no map needs reading again. */
export function conventionsOf(
  game: DataMap,
  sideFiles: readonly SideFile[],
  renames: Renaming[],
  format: Format = FORMAT,
  earlier?: Conventions,
): Conventions {
  const settings = settingsOf(game, sideFiles, renames);
  if (earlier?.format === format && keyOf(earlier) === keyOf(settings)) return earlier;
  const types = new PropertyTypes(settings.projects);
  const mapped = classMapper(settings);
  const interpret = (object: EffectiveObject): EffectiveObject => {
    const properties = types.complete(object.class, object.properties);
    return mapped(properties === object.properties ? object : { ...object, properties });
  };
  return { ...settings, format, types, interpret };
}

export const withConventions = (resolved: ResolvedMap, conventions: Conventions): ProjectMap => ({
  ...resolved,
  conventions,
  interpret: conventions.interpret,
});

export const formatOfMap = ({ conventions }: ProjectMap): Format => conventions?.format ?? FORMAT;
