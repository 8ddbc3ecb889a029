import { OFF } from '../../../model/definitions/common';
import { itemFacts } from '../../../model/footprint';
import { defineObject, when } from '../../core/object';
import { passDoor } from '../../systems/doors';
import { isSwitched } from '../../systems/switches';

const fields = {
  key: { type: 'ref', to: 'items', help: 'Without one, anyone walks through.' },
  consumes: { ...OFF, label: 'Uses up key', help: 'The key is used up, and the door stays open.' },
  sealed: { ...OFF, help: 'Solid until a lever, a plate or a rule opens it by name.' },
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    door: typeof fields;
  }
}

// Levers, plates and rules open doors too, so the opening itself is in systems/doors.ts.
export const door = defineObject('door', {
  help: 'Blocks sight. With a key, it is solid to all but a hero who carries that item.',
  fields,
  shape: 'wide',
  opensWall: true,
  glyph: "+'",
  tile({ x, y, key, sealed }, { isSwitched: isOpen, isSolid }) {
    const isSideOn = isSolid(x, y - 1) && isSolid(x, y + 1);
    if (isOpen) return isSideOn ? 'openSideDoor' : 'openDoor';
    if (sealed) return isSideOn ? 'sealedSideDoor' : 'sealedDoor';
    if (key) return isSideOn ? 'lockedSideDoor' : 'lockedDoor';
    return isSideOn ? 'sideDoor' : 'door';
  },
  footprint({ name, key, consumes, sealed }) {
    if (sealed) return { needs: [{ what: 'door', id: name ?? '', range: [1, 1] }] };
    const needs = itemFacts([key], 'hero');
    return consumes ? { needs, removes: needs, adds: [{ what: 'object' }] } : { needs };
  },
  blocksSight: (_, isOpen) => !isOpen,
  isBarrier: ({ key, sealed }, isOpen) => !isOpen && (key !== undefined || sealed),
  isSafe: ({ key, consumes }, isOpen) => isOpen || key === undefined || !consumes,
  isInert: ({ floor }, door) => isSwitched(floor, door) || door.key === undefined || !door.consumes,
  bearsBlocks: (isOpen) => isOpen,
  trigger: () => 'sides',
  arrive(world, door) {
    // On the grid, the step onto it has asked already.
    if (world.isSideView) passDoor(world, door);
  },
});
