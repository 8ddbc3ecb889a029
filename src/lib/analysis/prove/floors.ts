// Every floor of a game on one seed, as it is made.
import type { Game } from '../../engine';
import { newCreature } from '../../engine/state/creature';
import { Terrain } from '../../engine/systems/terrain';
import { newFloor } from '../../engine/systems/travel';
import type { Point } from '../../grid/directions';
import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
import type { LevelMap, MapObject } from '../../model/level-map';

/** A level that is endless, or has more floors than this, is followed only so far. */
const MOST_FLOORS = 100;
const ENDLESS_FLOORS = 10;

export interface Site {
  key: string;
  level: LevelDefinition;
  number: number;
  /** With its creatures and items, also if it is generated. */
  map: LevelMap;
  terrain: Terrain;
  /** Whether its stairs lead to a floor that was not made. */
  isCutOff: boolean;
}

/** A thing on a floor. */
export interface Spot<O extends MapObject = MapObject> {
  site: Site;
  object: O;
}

/** Where something is, as plain data. */
export interface Whereabouts extends Partial<Point> {
  level: string;
  floor: number;
}

export const keyOfSpot = ({ site, object }: Spot): string => `${site.key} ${object.id}`;

export const statsAt = (
  game: Game,
  { object }: Spot<MapObject<'monster' | 'npc'>>,
): ReturnType<Game['baseStats']> =>
  game.baseStats(newCreature(0, `${object.class}s`, object.ref, object), object);

export const whereaboutsOf = ({ level, number }: Site, at?: Point): Whereabouts => ({
  level: level.id,
  floor: number,
  ...(at && { x: at.x, y: at.y }),
});

export function sitesOf(game: Game, seed: number): Site[] {
  return game.content.levels.flatMap((level) => {
    const wanted = level.map !== undefined ? 1 : level.floors === ENDLESS ? Infinity : level.floors;
    const length = Math.min(wanted, wanted === Infinity ? ENDLESS_FLOORS : MOST_FLOORS);
    return Array.from({ length }, (_, index): Site => {
      const number = index + 1;
      const made = game.mapFor(level, seed, number);
      // Two levels may use one map, and each has objects of its own.
      const map = { ...made, objects: made.objects.map((object) => ({ ...object })) };
      const floor = newFloor(
        game,
        { seed, depth: 0, nextId: 1 },
        { level: level.id, floor: number },
        map,
      );
      const terrain = new Terrain(game, { ...floor, absent: [] });
      return {
        key: `${level.id}:${number}`,
        level,
        number,
        map,
        terrain,
        isCutOff: number === length && length < wanted,
      };
    });
  });
}
