import { HERO_FACTION } from '../../../model/definitions/creatures';
import { hasRoomOnStage } from '../../modes/battle/fighters';
import { placeNear } from '../../systems/population';
import { defineEffect } from '../../core/part';

export const join = defineEffect({
  help: 'A companion joins the hero: it comes to every level, and fights in every battle. Give it the behavior "follow".',
  sentence: '{ref} joins the hero',
  fields: {
    ref: {
      type: 'ref',
      to: 'monsters',
      required: true,
      label: 'Monster',
      help: 'Who joins. Nobody joins twice.',
    },
  },
  shorthand: 'ref',
  footprint: ({ ref }) => ({ adds: [{ what: 'creature', id: ref, range: [1, 1] }] }),
  compile:
    ({ ref }) =>
    (world, { self }) => {
      if (world.floor.creatures.some((one) => one.isCompanion && one.ref === ref)) return;
      const companion = placeNear(world, ref, self, { faction: HERO_FACTION, isCompanion: true });
      if (!companion) return;
      if (world.battle && hasRoomOnStage(world, HERO_FACTION))
        world.battle.fighters.push(companion.id);
      world.emit({ type: 'joined', target: world.witness(companion) });
    },
});
