import { itemList } from '../../../model/definitions/common';
import { itemFacts } from '../../../model/footprint';
import { defineObject, objectRules, when } from '../../core/object';
import { hasKey } from '../../systems/doors';
import { gain, newItems } from '../../systems/inventory';
import { isSwitched, runObjectRules, setSwitched } from '../../systems/switches';

const fields = {
  items: { ...itemList, help: 'What the hero gets.' },
  key: { type: 'ref', to: 'items', help: 'The item that it takes to open it.' },
  rules: objectRules('use'),
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    chest: typeof fields;
  }
}

export const chest = defineObject('chest', {
  help: 'Solid, and opened by a step into it.',
  fields,
  isSolid: true,
  worksInWall: true,
  glyph: '=-',
  tile: (_, { isSwitched }) => (isSwitched ? 'openChest' : 'chest'),
  footprint: ({ key, items }) => ({
    needs: itemFacts([key], 'hero'),
    adds: [...itemFacts(items, 'hero'), { what: 'object' }],
  }),
  givesOnce: true,
  isUsable: (_, isOpen) => !isOpen,
  isInert: ({ floor }, chest) => isSwitched(floor, chest),
  interact(world, chest) {
    const { hero } = world.state;
    if (isSwitched(world.floor, chest) || !hasKey(world, chest.key)) return false;
    setSwitched(world, chest, true);
    world.emit({ type: 'chestOpened' });
    gain(world, hero, newItems(chest.items), 'received');
    runObjectRules(world, chest, 'use', { self: hero });
    return true;
  },
});
