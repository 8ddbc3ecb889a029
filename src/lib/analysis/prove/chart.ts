// A floor as the prover walks it: regions, the ways between them, and what can be reached from each.
import type { Point } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import type { Site } from './floors';

export interface Passage {
  object: MapObject;
  trigger: 'enter' | 'leave';
}

export interface Region {
  id: number;
  site: Site;
  /** One of its cells. */
  at: Point;
  ways: Way[];
}

export interface Way {
  from: Region;
  to: Region;
  /** What is passed on it that may stop the hero or set something off, in order. */
  through: Passage[];
  /** False if it may not really be there, and is kept only so as never to rule out too much. */
  isSure: boolean;
}

/** Where the hero can get at something from. It must be able to go back and forth between `also` and there. */
export interface Approach {
  region: Region;
  also?: Region;
  isSure: boolean;
}

export interface Chart {
  regions: Region[];
  /** Where a hero who is put on that cell ends up. */
  regionAt(cell: Point): Region | undefined;
  approachesTo(object: MapObject, purpose: 'trade' | 'other'): Approach[];
}

export type RegionMaker = (at: Point) => Region;

export const isWayOut = (object: MapObject): boolean =>
  object.class === 'stairs' ||
  object.class === 'exit' ||
  (object.class === 'goal' && object.needs.length === 0);

export const passagesBetween = (
  before: readonly MapObject[],
  after: readonly MapObject[],
): Passage[] => [
  ...before
    .filter((object) => !after.includes(object))
    .map((object) => ({ object, trigger: 'leave' as const })),
  // Whatever is in the way is met before what lies on the cell is set off.
  ...after
    .filter((object) => !before.includes(object))
    .sort((a, b) => Number(isWayOut(a)) - Number(isWayOut(b)))
    .map((object) => ({ object, trigger: 'enter' as const })),
];
