import { defineObject } from '../../core/object';
import type { MapObject } from '../../../model/level-map';
import type { World } from '../../core/world';
import { setSwitched } from '../../systems/switches';

const fields = {} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    'secret-door': typeof fields;
  }
}

function find(world: World, door: Pick<MapObject, 'id'>): boolean {
  setSwitched(world, door, true);
  world.emit({ type: 'secretFound' });
  world.reshape();
  return true;
}

export const secretDoor = defineObject('secret-door', {
  noun: 'secret door',
  help: 'Put it on a wall. It is one until the hero walks into it, or waits a turn beside it.',
  fields,
  isSolid: true,
  givesWay: true,
  passesForWall: true,
  isOptional: true,
  glyph: '+',
  tile: () => 'rune',
  footprint: () => ({ adds: [{ what: 'object' }] }),
  givesOnce: true,
  isGone: (_, isFound) => isFound,
  isHidden: () => true,
  blocksSight: () => true,
  interact: find,
});
