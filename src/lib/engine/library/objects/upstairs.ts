import { defineObject, when } from '../../core/object';
import { leaveFloor } from '../../systems/arrival';

const fields = { when } as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    upstairs: typeof fields;
  }
}

export const upstairs = defineObject('upstairs', {
  help: 'Lead back to the stairs of the floor or level before, which is as it was left.',
  fields,
  shape: 'wide',
  isWayOut: true,
  glyph: '<',
  tile: () => 'exit',
  footprint: () => ({ adds: [{ what: 'level', isBack: true }] }),
  trigger: () => 'column',
  arrive(world) {
    const above = world.game.floorBefore(world.floor);
    if (above) leaveFloor(world, { ...above, isBack: true }, true);
  },
});
