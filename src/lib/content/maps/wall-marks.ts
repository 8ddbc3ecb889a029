// The layers, properties, classes and shapes of some maps that could stand for walls.
import type { Walls } from '../../model/definitions/imported';
import { getOrInsert } from '../../model/memoize';
import { startsWithWallWord } from '../../model/words';
import { effectiveObjects, findTile, placeLayers, type Properties } from '../../tiled';
import type { ProjectMap } from './conventions';
import { isObjectClass } from './game-objects';
import { isBuiltInMark, isSolidLayer, isSwitchedOn, propertiesOf } from './solid';
import { cellsUnderShapes, hasShapes } from './tile-shapes';

export interface WallMark {
  /** The field of `walls` that would name it. */
  kind: keyof Walls;
  /** Empty for shapes. */
  name: string;
  /** It is solid in every project. */
  isBuiltIn: boolean;
  /** It is one of the ways in which people commonly mark walls. */
  isLikely: boolean;
  /** How many of the maps have it. */
  maps: number;
}

type Found = Omit<WallMark, 'maps'>;

/** Longer text is someone's data, and no switch. */
const LONGEST_VALUE = 8;

function ofProperties(properties: Properties): Found[] {
  return [...properties].flatMap(([name, property]) => {
    const { type, value } = property;
    const isSwitch =
      type === 'bool' || (typeof value !== 'object' && `${value}`.length <= LONGEST_VALUE);
    if (!isSwitch || !isSwitchedOn(properties, name)) return [];
    return { kind: 'properties', name, isBuiltIn: isBuiltInMark(name, property), isLikely: false };
  });
}

const ofClass = (name: string, isBuiltIn = false): Found[] =>
  name && !isObjectClass(name) ? [{ kind: 'classes', name, isBuiltIn, isLikely: false }] : [];

function ofTile(resolved: ProjectMap, gid: number): Found[] {
  const found = findTile(resolved.tilesets, gid);
  if (!found?.tile) return [];
  const { tile } = found;
  const covers = hasShapes(found) && cellsUnderShapes(resolved, found, gid).length > 0;
  return [
    ...ofClass(tile.class, tile.class === 'wall'),
    ...ofProperties(propertiesOf(tile, resolved)),
    ...(covers ? [{ kind: 'shapes', name: '', isBuiltIn: false, isLikely: true } as const] : []),
  ];
}

function marksOn(resolved: ProjectMap): Found[] {
  const gids = new Set<number>();
  const layers = placeLayers(resolved.map.layers).flatMap((placed): Found | [] => {
    const { layer } = placed;
    const own = layer.kind === 'tiles' ? [...layer.cells.distinct()] : [];
    for (const gid of own) gids.add(gid);
    const isEmpty = layer.kind === 'objects' ? layer.objects.length === 0 : own.length === 0;
    if (isEmpty && layer.kind !== 'group') return [];
    const isBuiltIn = isSolidLayer({ ...placed, groups: [] });
    // LDtk's piled tiles become "Ground 1", "Ground 2" and so on, for which their group stands.
    const isPart = placed.groups.some(({ name }) => name === layer.name.replace(/ \d+$/, ''));
    if (isPart && !isBuiltIn && !resolved.conventions?.walls.layers.includes(layer.name)) return [];
    return {
      kind: 'layers',
      name: layer.name,
      isBuiltIn,
      isLikely: startsWithWallWord(layer.name),
    };
  });
  const objects = effectiveObjects(resolved).filter((one) => !isObjectClass(one.class));
  for (const { object } of objects) if (object.gid) gids.add(object.gid);
  return [
    ...layers,
    ...[...gids].flatMap((gid) => ofTile(resolved, gid)),
    ...objects.flatMap((one) => ofClass(one.class)),
    ...objects.flatMap(({ properties }) =>
      ofProperties(new Map([...properties].filter(([, { type }]) => type === 'bool'))).filter(
        ({ isBuiltIn }) => !isBuiltIn,
      ),
    ),
  ];
}

export const keyOfMark = ({ kind, name }: Pick<WallMark, 'kind' | 'name'>): string =>
  `${kind} ${name}`;

/** Layers, of which there are many, come last. Else those that most maps have come first. */
export function wallMarksOn(maps: readonly ProjectMap[]): WallMark[] {
  const marks = new Map<string, WallMark>();
  for (const map of maps)
    for (const [key, found] of new Map(
      marksOn(map)
        .reverse()
        .map((one) => [keyOfMark(one), one]),
    )) {
      const mark = getOrInsert(marks, key, () => ({ ...found, maps: 0 }));
      // A layer may be solid by a property in one map only.
      mark.isBuiltIn &&= found.isBuiltIn;
      mark.maps++;
    }
  const rankOf = ({ kind }: WallMark): number => Number(kind === 'layers');
  return [...marks.values()].sort(
    (a, b) => rankOf(a) - rankOf(b) || b.maps - a.maps || (a.name < b.name ? -1 : 1),
  );
}

export const hasMark = (walls: Walls, { kind, name }: Pick<WallMark, 'kind' | 'name'>): boolean =>
  kind === 'shapes' ? walls.shapes : walls[kind].includes(name);

export function withMark(
  walls: Walls,
  { kind, name }: Pick<WallMark, 'kind' | 'name'>,
  isOn: boolean,
): Walls {
  if (kind === 'shapes') return { ...walls, shapes: isOn };
  const others = walls[kind].filter((one) => one !== name);
  return { ...walls, [kind]: isOn ? [...others, name] : others };
}

export const withLikelyMarks = (walls: Walls, marks: readonly WallMark[]): Walls =>
  marks
    .filter((mark) => mark.isLikely && !mark.isBuiltIn && !hasMark(walls, mark))
    .reduce((result, mark) => withMark(result, mark, true), walls);

const NOUNS = { layers: 'the layer', properties: 'the property', classes: 'the class or value' };

export const markInWords = ({ kind, name }: Pick<WallMark, 'kind' | 'name'>): string =>
  kind === 'shapes' ? "the tiles' collision shapes" : `${NOUNS[kind]} "${name}"`;
