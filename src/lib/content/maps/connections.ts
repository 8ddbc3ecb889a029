// The ways into and out of drawn levels: starts, stairs and exits.
import { isMap } from '../../model/data';
import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
import { cellOfArrival } from '../../model/level-map';
import { isBranch, levelBeside } from '../../model/level-order';
import { memoizeOne } from '../../model/memoize';
import { didYouMean } from '../../model/suggest';
import { effectiveObjects, normalizePath, type EffectiveObject, type Point } from '../../tiled';
import type { Problem } from '../problem';
import type { YamlUnit } from '../unit';
import { cellFault, OBJECTS } from './check-objects';
import type { Edges } from './edges';
import { isObjectClass, type GameObject } from './game-objects';
import { cellOfObject } from './geometry';
import { namesOf } from './links';
import type { MapUnit } from './map-unit';
import { unclearArrival } from './shared-names';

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

export const namedObjects = memoizeOne(({ resolved }: MapUnit): Map<string, EffectiveObject> => {
  const all = effectiveObjects(resolved!);
  const names = namesOf(all);
  const named = new Map(all.toReversed().map((one) => [names.get(one.object.id)!, one]));
  named.delete('');
  return named;
});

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

function cellArrivalFault(
  level: LevelDefinition,
  target: MapUnit | undefined,
  cell: Point,
): string | undefined {
  if (level.map === undefined)
    return `The level "${level.id}" is generated, so any cell may be a wall. Remove "toX" and "toY".`;
  const fault = target?.play && cellFault(target.play.solid, cell);
  return fault && `The hero would arrive in "${level.id}" ${fault}.`;
}

function exitProblems(unit: MapUnit, levels: readonly LevelDefinition[], maps: Maps): Problem[] {
  return ofClass(unit, 'exit').flatMap(({ written, source }) => {
    const level = levels.find(({ id }) => id === textOf(written.to));
    if (!level) return [];
    const target = maps.get(level.map ?? '');
    const at = textOf(written.at);
    const doubt = at !== undefined && unclearArrival(target, at);
    if (doubt)
      return unit.place({
        path: [OBJECTS, source.object.id, 'at'],
        message: doubt,
        severity: 'warning',
      });
    const cell = cellOfArrival(written as Parameters<typeof cellOfArrival>[0]);
    const [key, message] =
      at === undefined
        ? ['toX', cell && cellArrivalFault(level, target, cell)]
        : ['at', arrivalFault(level, target, at)];
    // The hero is then put on the nearest open cell, or on the start.
    const severity = source.mappedFrom === undefined ? 'error' : 'warning';
    return message ? unit.place({ path: [OBJECTS, source.object.id, key], message, severity }) : [];
  });
}

function startProblems(
  unit: MapUnit,
  index: number,
  levels: readonly LevelDefinition[],
  maps: Maps,
  edges: Edges,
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
  const here = levels[index]!;
  const from = levels.find((one) => one.id === here.branchFrom) ?? levelBeside(levels, here, -1);
  const before = maps.get(from?.map ?? '');
  const isByStairs = before
    ? !isBranch(here) && ofClass(before, 'stairs').length > 0
    : from?.map === undefined;
  const isNeeded =
    isByStairs ||
    exits.some(({ written }) => (written.at ?? written.toX ?? written.toY) === undefined);
  const isAnyUnknown = levels.some((level, i) => level.map !== undefined && !drawn[i]?.play);
  if (!isNeeded && (exits.length > 0 || edges.has(unit.file) || isAnyUnknown)) return [];
  const message = `The level "${id}" has no start. Add an object of the class "start" where the hero arrives.`;
  return [unit.place({ path: [], message, severity: isNeeded ? 'error' : 'warning' })];
}

function upstairsProblems(unit: MapUnit, before: LevelDefinition | undefined): Problem[] {
  if (before && before.floors !== ENDLESS) return [];
  const message = `These stairs up lead nowhere, because ${before ? 'the level before this one is endless' : 'this is the first level'}.`;
  return ofClass(unit, 'upstairs').map(({ source }) =>
    unit.place({ path: [OBJECTS, source.object.id], severity: 'warning', message }),
  );
}

export const NO_WAY_ON = 'has no way on: it has no stairs, exit or goal.';

export const NO_WALLS_FOUND = 'has no solid cell, so the hero can walk anywhere on it.';

const noWalls = (unit: MapUnit, id: string): Problem =>
  unit.place({ path: [], severity: 'warning', message: `The level "${id}" ${NO_WALLS_FOUND}` });

export function connectionProblems(
  levels: readonly LevelDefinition[],
  maps: Maps,
  edges: Edges,
  isWonByRule: boolean,
): Problem[] {
  const ofLevels = levels.flatMap((level, index) => {
    const { id, map } = level;
    const unit = maps.get(map ?? '');
    if (!unit?.play) return unit?.unfit ?? [];
    const hasWayOn = unit.play.objects.some((one) =>
      ['stairs', 'upstairs', 'exit', 'goal'].includes(one.class),
    );
    const message = `The level "${id}" ${NO_WAY_ON}`;
    const dead =
      hasWayOn || edges.has(unit.file) || (isWonByRule && index === levels.length - 1)
        ? []
        : [unit.place({ path: [], severity: 'warning', message })];
    const open = unit.play.solid.grid.blocked.includes(1) ? [] : [noWalls(unit, id)];
    return [
      ...startProblems(unit, index, levels, maps, edges),
      ...dead,
      ...open,
      ...(isBranch(level) ? [] : upstairsProblems(unit, levelBeside(levels, level, -1))),
    ];
  });
  return [...ofLevels, ...[...maps.values()].flatMap((unit) => exitProblems(unit, levels, maps))];
}
