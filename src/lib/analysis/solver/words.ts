// Floors, objects and facts in a designer's words.
import { footprintOf, type Game } from '../../engine';
import type { Point } from '../../grid/directions';
import type { LevelDefinition } from '../../model/definitions/game';
import type { Fact } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { nameFromId } from '../../model/resolve';
import { levelName, statName } from '../../play/narrate';
import { capitalize } from '../../text/phrasebook';
import { isCreature, placeOf, type FloorMap, type Spot } from './model';
import type { Finding, Place } from './proof';

const SIDES = { n: 'north', e: 'east', s: 'south', w: 'west' };

export const the = ({ name, proper }: { name: string; proper: boolean }): string =>
  proper ? name : `the ${name}`;

export const hasFloors = ({ map, floors }: LevelDefinition): boolean =>
  map === undefined && floors !== 1;

export function nameOfFloor(game: Game, { level: id, floor }: Place): string {
  const level = game.level(id);
  return `${level && hasFloors(level) ? `floor ${floor} of ` : ''}${levelName(game, id)}`;
}

export function nameOfFact(game: Game, { what, id = '' }: Fact, count = 1): string {
  if (what === 'item') return count > 1 ? `${count} × ${game.item(id).name}` : the(game.item(id));
  if (what === 'stat') return `${count} ${statName(game, id)}`;
  if (what === 'flag') return count > 1 ? `the counter "${id}" at ${count}` : `the flag "${id}"`;
  if (what === 'door') return `the opening of the door "${id}"`;
  if (what === 'creature') return the(game.definition('monsters', id));
  return `the ${what} "${id}"`;
}

export function nameOfObject(game: Game, object: MapObject): string {
  if (object.class === 'item') return the(game.item(object.ref));
  if (isCreature(object))
    return the(game.baseStats({ kind: `${object.class}s`, ref: object.ref }, object).definition);
  const scene =
    object.class === 'area' && footprintOf(object).adds.find(({ what }) => what === 'scene')?.id;
  if (scene && !object.name)
    return `the scene "${game.definition('scenes', scene).name ?? nameFromId(scene)}"`;
  if (object.class === 'edge') return `the ${SIDES[object.side]} edge`;
  if (object.class !== 'door')
    return `the ${object.class.replace('-', ' ')}${object.name ? ` "${object.name}"` : ''}`;
  // The door of the "red key" is the red door.
  const [, color] =
    /^(.+) key$/i.exec(object.key === undefined ? '' : game.item(object.key).name) ?? [];
  if (color) return `the ${color} door`;
  return object.name
    ? `the door "${object.name}"`
    : `the ${object.sealed ? 'sealed' : 'locked'} door`;
}

export const whereOn = (game: Game, floor: FloorMap, { x, y }: Point): string =>
  `at ${x}, ${y} ${hasFloors(floor.level) ? 'on' : 'in'} ${nameOfFloor(game, placeOf(floor))}`;

/** Such as "the red door at 2, 0 in hall". */
export const spotInWords = (game: Game, { floor, object }: Spot): string =>
  `${nameOfObject(game, object)} ${whereOn(game, floor, object)}`;

export const findingAt = (spot: Spot | undefined, text: string): Finding => ({
  text: capitalize(text).replace(/^(The (?:up)?stairs(?: to .+?)?) is\b/, '$1 are'),
  ...(spot && { place: placeOf(spot.floor, spot.object) }),
});
