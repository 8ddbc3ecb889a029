import { joined, needing } from '../../../model/footprint';
import { defineBehavior } from '../../core/part';
import { challenge, hasGrace } from '../../modes/battle/opening';
import { footprintOfBlow, strike } from '../../systems/combat';

export const attack = defineBehavior({
  help: 'Strikes its foe, if that is next to it. In a game of battles, a blow at the hero opens one.',
  sentence: 'attack',
  fields: {},
  footprint: () =>
    joined(footprintOfBlow(), needing('position'), {
      adds: [{ what: 'battle' }],
    }),
  compile:
    () =>
    (world, { self, other }) => {
      if (!other) return 'noFoe';
      if (!world.terrain.isWithinReach(self, other)) return 'outOfReach';
      const isForBattle = world.game.content.combat === 'battle' && !world.battle;
      if (isForBattle && (self.isCompanion || other.isCompanion)) return 'noNeed';
      if (!isForBattle || other.kind !== 'hero') strike(world, self, other);
      else if (hasGrace(world)) return 'noNeed';
      else challenge(world, self);
      return true;
    },
});
