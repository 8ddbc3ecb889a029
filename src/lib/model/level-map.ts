import type { objectFields } from './definitions/objects';
import type { Values } from './fields';
import type { Scenery } from './scenery';

export type ObjectClass = keyof typeof objectFields;

/** A thing with a meaning in the game, on one cell. Its class decides its other properties. */
export type MapObject<C extends ObjectClass = ObjectClass> = {
  [K in C]: { class: K; x: number; y: number; name?: string } & Values<
    (typeof objectFields)[K]['fields']
  >;
}[C];

export const SOLID = '#';
export const OPEN = '.';

/** One floor as the engine sees it, whether it was drawn or generated. */
export interface LevelMap {
  width: number;
  height: number;
  /** From the top, a character a cell: `SOLID` or `OPEN`. */
  rows: string[];
  objects: MapObject[];
  /** How a drawn map looks. Without it, the floor is dressed with the built-in tiles. */
  scenery?: Scenery;
}

export const objectsOfClass = <C extends ObjectClass>(map: LevelMap, name: C): MapObject<C>[] =>
  map.objects.filter((object) => object.class === name) as MapObject<C>[];
