// What a save keeps of a drawn map, to tell later how it has been edited.
import type { LevelMap, MapObject } from './level-map';

export type Placed = MapObject<'monster' | 'npc' | 'item'>;

export const isPlaced = (object: MapObject): object is Placed => 'ref' in object;

/** What decides what an object puts on the floor. The rest of it is read anew on every turn. */
export type Placing = Pick<Placed, 'id' | 'class' | 'ref' | 'x' | 'y'> & { count?: number };

/** As much of a drawn map as it takes to tell later how it has been edited. */
export interface Outline extends Pick<LevelMap, 'width' | 'height'> {
  placed: Placing[];
}

/** By the id of the level. */
export type Outlines = Record<string, Outline>;

export function placingOf(object: Placed): Placing {
  const { id, ref, x, y } = object;
  return { id, class: object.class, ref, x, y, ...('count' in object && { count: object.count }) };
}

export const outlineOf = ({ width, height, objects }: LevelMap): Outline => ({
  width,
  height,
  placed: objects.filter(isPlaced).map(placingOf),
});
