import { defineObject, when } from '../../core/object';
import { leadingOn, leaveFloor } from '../../systems/arrival';

const fields = { when } as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    stairs: typeof fields;
  }
}

export const stairs = defineObject('stairs', {
  help: 'Lead to the next floor or level.',
  fields,
  shape: 'wide',
  isWayOut: true,
  glyph: '>',
  tile: () => 'stairs',
  footprint: () => ({ adds: leadingOn() }),
  trigger: () => 'column',
  arrive: (world) => leaveFloor(world, world.game.floorAfter(world.floor), false),
});
