import type { DataMap } from './data';
import type { ObjectFields } from './object-class';
import type { Dressing } from './dressing';
import type { RecordField, Values, Vocabulary } from './fields';
import { complete, defaultOf } from './inherit';
import type { Scenery } from './scenery';

export type ObjectClass = keyof ObjectFields;

type Cell = { x: number; y: number };

export interface Placement {
  x: number;
  y: number;
  /** Unique within the map. On a drawn one it is Tiled's, so moving the object keeps it. */
  id: number;
  name?: string;
  /** The cells that it covers, if it is drawn over several, or the corners of a path in order. */
  cells?: Cell[];
}

export const cellsUnder = (object: Pick<Placement, 'x' | 'y' | 'cells'>): readonly Cell[] =>
  object.cells ?? [object];

/** A thing with a meaning in the game. Its class decides its other properties. */
export type MapObject<C extends ObjectClass = ObjectClass> = {
  [K in C]: Placement & { class: K } & Values<ObjectFields[K]>;
}[C];

/** Its class's values stand beside these. */
export type OwnObject = DataMap & { class: string; id: number; x: number; y: number };

export const SOLID = '#';
export const OPEN = '.';

/** One floor as the engine sees it, whether it was drawn or generated. */
export interface LevelMap {
  width: number;
  height: number;
  /** From the top, a character a cell: `SOLID` or `OPEN`. */
  rows: string[];
  objects: MapObject[];
  /** Those of the project's own classes, for other engines. Play passes over them. */
  ownObjects?: OwnObject[];
  /** By terrain id, the cells that are of it, each as `y * width + x`. */
  terrain?: Record<string, number[]>;
  /** The cells that bear a body from above in a side view, and let it through from below. */
  platforms?: number[];
  /** How a drawn map looks. Without it, the floor is dressed with the built-in tiles. */
  scenery?: Scenery;
  /** What a generated floor's scenery is made from. */
  dressing?: Dressing;
}

export const objectsOfClass = <C extends ObjectClass>(map: LevelMap, name: C): MapObject<C>[] =>
  map.objects.filter((object) => object.class === name) as MapObject<C>[];

/** How the hero comes back to a floor: up its stairs, or out of a level that branches from it. */
export interface Return {
  isBack?: boolean;
  outOf?: string;
}

/** Where the hero comes onto a map: at the object of that name, or where it left, or at the start. */
export function arrivalOn(
  map: LevelMap,
  name?: string,
  { isBack, outOf }: Return = {},
): MapObject | undefined {
  const named = name === undefined ? undefined : map.objects.find((one) => one.name === name);
  const exit = objectsOfClass(map, 'exit').find(({ to }) => to === outOf);
  const [stairs] = isBack ? objectsOfClass(map, 'stairs') : [];
  return named ?? exit ?? stairs ?? objectsOfClass(map, 'start')[0];
}

/** The map with a wall on the cell of each secret door, as it is drawn. */
export function withSecretsWalled(map: LevelMap): LevelMap {
  const secrets = objectsOfClass(map, 'secret-door');
  if (secrets.length === 0) return map;
  const rows = [...map.rows];
  for (const { x, y } of secrets) rows[y] = rows[y]!.slice(0, x) + SOLID + rows[y]!.slice(x + 1);
  return { ...map, rows };
}

/** How a game in progress names an object. */
export const keyOfObject = ({ id }: Pick<MapObject, 'id'>): string => String(id);

/** As much of the format as it takes to make an object. */
export interface ObjectFormat {
  objects: Readonly<Record<string, RecordField>>;
  vocabulary: Vocabulary;
}

/** An object with the defaults of its class filled in. */
export function completeObject(
  { objects, vocabulary }: ObjectFormat,
  name: ObjectClass,
  placement: Placement,
  properties: DataMap = {},
): MapObject {
  const completed = complete(objects[name]!, properties, vocabulary) as DataMap;
  return { class: name, ...placement, ...completed } as MapObject;
}

/** The properties in which an object differs from the defaults of its class. */
export function ownProperties({ objects, vocabulary }: ObjectFormat, object: MapObject): DataMap {
  const { fields } = objects[object.class]!;
  const isOwn = ([key, value]: [string, unknown]): boolean =>
    Object.hasOwn(fields, key) &&
    JSON.stringify(value) !== JSON.stringify(defaultOf(fields[key]!, vocabulary));
  return Object.fromEntries(Object.entries(object).filter(isOwn)) as DataMap;
}

/** Where an exit's `toX` and `toY` lead. Tiled leaves out a member that is 0. */
export const cellOfArrival = ({ toX, toY }: { toX?: number; toY?: number }): Cell | undefined =>
  toX === undefined && toY === undefined ? undefined : { x: toX ?? 0, y: toY ?? 0 };
