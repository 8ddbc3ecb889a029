import { itemList, OFF } from '../../../model/definitions/common';
import { itemFacts } from '../../../model/footprint';
import { defineObject, objectRules, when } from '../../core/object';
import { gain, newItems } from '../../systems/inventory';
import { isSwitched, runObjectRules, setSwitched } from '../../systems/switches';

const fields = {
  items: { ...itemList, help: 'What the hero gets, the first time.' },
  breaks: { ...OFF, help: 'Gone once it is used. In a side view it is solid, and takes a swing.' },
  rules: objectRules('use'),
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    stash: typeof fields;
  }
}

export const stash = defineObject('stash', {
  help: 'Scenery to act on, such as a bush to shake or a block to break.',
  fields,
  isSolid: true,
  givesWay: true,
  worksInWall: true,
  glyph: '"',
  tile: ({ breaks }) => (breaks ? 'crate' : 'barrel'),
  keepsArt: true,
  footprint: ({ items }) => ({ adds: [...itemFacts(items, 'hero'), { what: 'object' }] }),
  givesOnce: true,
  isInert: ({ floor }, stash) => isSwitched(floor, stash) && stash.rules.length === 0,
  isGone: ({ breaks }, isUsed) => breaks && isUsed,
  blocksBodies: ({ breaks }) => breaks,
  isUsable: ({ breaks }) => !breaks,
  answersSwing: true,
  /** Its items come once, and its rules run every time. */
  interact(world, stash) {
    const { hero } = world.state;
    world.emit({ type: 'stashUsed', at: { x: stash.x, y: stash.y }, isBroken: stash.breaks });
    if (setSwitched(world, stash, true)) gain(world, hero, newItems(stash.items), 'received');
    runObjectRules(world, stash, 'use', { self: hero });
    if (stash.breaks) world.reshape();
    return true;
  },
});
