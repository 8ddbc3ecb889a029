// The ways into and out of drawn levels: starts, stairs and exits.
import { isMap } from '../../model/data';
import type { LevelDefinition } from '../../model/definitions/game';
import { objectsOfClass, type LevelMap, type MapObject } from '../../model/level-map';
import { didYouMean } from '../../model/suggest';
import { effectiveObjects, normalizePath, type EffectiveObject } from '../../tiled';
import type { Problem } from '../problem';
import type { YamlUnit } from '../unit';
import { cellFault, OBJECTS } from './check-objects';
import { isObjectClass, type GameObject } from './game-objects';
import { cellOfObject } from './geometry';
import type { MapUnit } from './map-unit';

type Maps = ReadonlyMap<string, MapUnit>;

/** The game with each level's map under its plain path, so that `./maps/a.tmx` is `maps/a.tmx`. */
export function withPlainMapPaths(game: YamlUnit): YamlUnit {
  const { levels } = game.value;
  if (!Array.isArray(levels)) return game;
  const plain = levels.map((level) =>
    isMap(level) && typeof level.map === 'string'
      ? { ...level, map: normalizePath(level.map) }
      : level,
  );
  const references = game.references.map((one) =>
    one.to === 'maps' ? { ...one, id: normalizePath(one.id) } : one,
  );
  return { ...game, value: { ...game.value, levels: plain }, references };
}

const ofClass = (unit: MapUnit, name: GameObject['class']): GameObject[] =>
  unit.play?.objects.filter((object) => object.class === name) ?? [];

const textOf = (value: unknown): string | undefined =>
  value === undefined ? undefined : String(value).normalize('NFC');

function namedObjects({ resolved }: MapUnit): Map<string, EffectiveObject> {
  const named = effectiveObjects(resolved!).filter(({ name }) => name !== '');
  return new Map(named.toReversed().map((object) => [textOf(object.name)!, object]));
}

function arrivalFault(
  level: LevelDefinition,
  target: MapUnit | undefined,
  at: string,
): string | undefined {
  if (level.map === undefined)
    return `The level "${level.id}" is generated, so it has no object "${at}". Remove "at".`;
  if (!target?.play) return undefined;
  const named = namedObjects(target);
  const object = named.get(at);
  if (!object)
    return `There is no object named "${at}" in ${level.map}.${didYouMean(at, named.keys())}`;
  // One of our own classes is reported where it stands.
  const fault =
    !isObjectClass(object.class) &&
    cellFault(target.play.solid, cellOfObject(target.resolved!.map, object));
  return fault ? `The object "${at}" of ${level.map} is ${fault}.` : undefined;
}

function exitProblems(unit: MapUnit, levels: readonly LevelDefinition[], maps: Maps): Problem[] {
  return ofClass(unit, 'exit').flatMap(({ written, source }) => {
    const level = levels.find(({ id }) => id === textOf(written.to));
    const at = textOf(written.at);
    const message = level && at !== undefined && arrivalFault(level, maps.get(level.map ?? ''), at);
    return message ? unit.place({ path: [OBJECTS, source.object.id, 'at'], message }) : [];
  });
}

function startProblems(
  unit: MapUnit,
  index: number,
  levels: readonly LevelDefinition[],
  maps: Maps,
): Problem[] {
  const [first, ...others] = ofClass(unit, 'start');
  if (first) {
    const message = `This map has a start already, at ${first.cell.x}, ${first.cell.y}, and the hero arrives there.`;
    return others
      .filter(({ source }) => source.name === '')
      .map(({ source }) =>
        unit.place({ path: [OBJECTS, source.object.id], severity: 'warning', message }),
      );
  }
  const { id } = levels[index]!;
  const drawn = levels.map((level) => maps.get(level.map ?? ''));
  const exits = drawn
    .flatMap((one) => (one ? ofClass(one, 'exit') : []))
    .filter(({ written }) => textOf(written.to) === id);
  const before = drawn[index - 1];
  const isByStairs = before
    ? ofClass(before, 'stairs').length > 0
    : levels[index - 1]?.map === undefined;
  const isNeeded = isByStairs || exits.some(({ written }) => written.at === undefined);
  const isAnyUnknown = levels.some((level, i) => level.map !== undefined && !drawn[i]?.play);
  if (!isNeeded && (exits.length > 0 || isAnyUnknown)) return [];
  const message = `The level "${id}" has no start. Add an object of the class "start" where the hero arrives.`;
  return [unit.place({ path: [], message, severity: isNeeded ? 'error' : 'warning' })];
}

export function connectionProblems(
  levels: readonly LevelDefinition[],
  maps: Maps,
  isWonByRule: boolean,
): Problem[] {
  const ofLevels = levels.flatMap(({ id, map }, index) => {
    const unit = maps.get(map ?? '');
    if (!unit?.play) return unit?.unfit ?? [];
    const hasWayOn = unit.play.objects.some((one) =>
      ['stairs', 'exit', 'goal'].includes(one.class),
    );
    const message = `The level "${id}" has no way on: it has no stairs, exit or goal.`;
    const dead =
      hasWayOn || (isWonByRule && index === levels.length - 1)
        ? []
        : [unit.place({ path: [], severity: 'warning', message })];
    return [...startProblems(unit, index, levels, maps), ...dead];
  });
  return [...ofLevels, ...[...maps.values()].flatMap((unit) => exitProblems(unit, levels, maps))];
}

/** An exit may name an object of any class. The engine knows such a one as a further start. */
function arrivalsIn(unit: MapUnit, names: ReadonlySet<string | undefined>): MapObject[] {
  const { level, solid } = unit.play!;
  const unmet = [...names].filter(
    (name) => name && !level.objects.some((object) => object.name === name),
  );
  if (unmet.length === 0) return [];
  return [...namedObjects(unit)].flatMap(([name, object]) => {
    const { x, y } = cellOfObject(unit.resolved!.map, object);
    if (!unmet.includes(name) || cellFault(solid, { x, y })) return [];
    return { class: 'start', id: object.object.id, name, x: x - solid.area.x, y: y - solid.area.y };
  });
}

/** The floor of every map that can be played, by its path. */
export function levelMaps(maps: Maps): Record<string, LevelMap> {
  const playable = [...maps.values()].filter((unit) => unit.play);
  const names = new Set(
    playable.flatMap((unit) => objectsOfClass(unit.play!.level, 'exit').map(({ at }) => at)),
  );
  return Object.fromEntries(
    playable.map((unit) => {
      const { level } = unit.play!;
      const arrivals = arrivalsIn(unit, names);
      return [
        unit.file,
        arrivals.length > 0 ? { ...level, objects: [...level.objects, ...arrivals] } : level,
      ];
    }),
  );
}
