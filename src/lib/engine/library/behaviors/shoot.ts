import { isAt } from '../../../grid/directions';
import { RANGE } from '../../../model/definitions/common';
import { joined, needing } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineBehavior } from '../../core/part';
import { landingOf } from '../../systems/aiming';
import { footprintOfBlow, strike } from '../../systems/combat';

export const shoot = defineBehavior({
  help: 'Strikes its foe from afar, if it has a clear shot.',
  sentence: 'shoot up to {range} cells[ for {damage}]',
  fields: {
    range: { ...RANGE, default: 6, help: 'How far it shoots.' },
    damage: { type: 'dice', help: 'What a shot deals; else the same as its blows.' },
    verb: { type: 'text', example: 'shoots', help: 'What the log says it does.' },
  },
  shorthand: 'range',
  footprint: ({ damage }) => joined(footprintOfBlow(damage), needing('position')),
  compile({ range, damage, verb }) {
    const dice = damage === undefined ? undefined : parseFormula(damage);
    return (world, { self, other }) => {
      if (!other) return 'noFoe';
      if (!world.sees(self, other, range) || !isAt(landingOf(world, self, other), other))
        return 'outOfReach';
      world.emit({ type: 'shot', attacker: world.witness(self), target: world.witness(other) });
      strike(world, self, other, dice, verb);
      return true;
    };
  },
});
