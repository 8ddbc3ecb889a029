import type { Point } from '../../../grid/directions';
import { OFF } from '../../../model/definitions/common';
import { joined, needing } from '../../../model/footprint';
import { defineObject, objectRules, when } from '../../core/object';
import type { World } from '../../core/world';
import { setDoors } from '../../systems/doors';
import { isSwitched, runObjectRules, setFlag, setSwitched } from '../../systems/switches';
import { switchFields, switchFootprint } from './shared';

function isDown(world: World, plate: Point & { blocksOnly: boolean }): boolean {
  const { terrain } = world;
  const walker = plate.blocksOnly ? undefined : world.creatureAt(plate);
  const hasWeight = terrain
    .fixturesAt(terrain.walls.cellAt(plate))
    .some((one) => world.game.classOf(one).pressesPlates);
  return hasWeight || (walker !== undefined && !world.statsOf(walker).flies);
}

const fields = {
  ...switchFields,
  blocksOnly: { ...OFF, help: 'A block holds it down, and nothing else does.' },
  rules: objectRules('enter', 'leave'),
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    plate: typeof fields;
  }
}

export const plate = defineObject('plate', {
  help: 'Down under a walker or a block. Plates that share a door or flag must all be down.',
  fields,
  glyph: '□■',
  tile: (_, { isSwitched }) => (isSwitched ? 'pressedPlate' : 'plate'),
  footprint: (plate) => joined(switchFootprint(plate), needing('position')),
  isSafe: () => true,
  isInert: (_, { blocksOnly, rules }) => blocksOnly && rules.length === 0,
  heldDownBy: ({ blocksOnly }) => (blocksOnly ? 'blocks' : 'anyone'),
  bearsBlocks: () => true,
  cross(world, plate, trigger, context) {
    if (!world.statsOf(context.self).flies) runObjectRules(world, plate, trigger, context);
  },
  update(world, plates) {
    const changed = plates.filter((plate) => setSwitched(world, plate, isDown(world, plate)));
    const areAllDown = (link: 'flag' | 'opens', name: string): boolean =>
      plates.every((plate) => plate[link] !== name || isSwitched(world.floor, plate));
    for (const { flag, opens } of changed) {
      if (flag !== undefined) setFlag(world, flag, Number(areAllDown('flag', flag)));
      if (opens !== undefined) setDoors(world, opens, areAllDown('opens', opens));
    }
  },
});
