import { itemList } from '../../../model/definitions/common';
import { itemFacts } from '../../../model/footprint';
import { cellsUnder } from '../../../model/level-map';
import { defineObject, when } from '../../core/object';
import { win } from '../../systems/combat';
import { hasAll } from '../../systems/inventory';

const fields = {
  needs: { ...itemList, help: 'Items that must all lie on it; else the hero steps on it.' },
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    goal: typeof fields;
  }
}

export const goal = defineObject('goal', {
  help: 'Wins the game.',
  fields,
  shape: 'wide',
  isWayOut: true,
  glyph: '_',
  tile: () => 'goal',
  footprint: ({ needs }) => ({ needs: itemFacts(needs, 'floor'), adds: [{ what: 'victory' }] }),
  isInert: (_, { needs }) => needs.length > 0,
  trigger: () => 'cell',
  arrive(world, { needs }) {
    if (needs.length === 0) win(world);
  },
  isWon(world, goal) {
    if (goal.needs.length === 0) return false;
    const delivered = cellsUnder(goal).flatMap((at) => world.itemsAt(at).map(({ ref }) => ref));
    return hasAll(delivered, goal.needs);
  },
});
