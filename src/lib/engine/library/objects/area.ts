import { defineObject, objectRules, when } from '../../core/object';
import { runObjectRules } from '../../systems/switches';

const fields = { rules: objectRules('enter', 'leave', 'turn'), when } as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    area: typeof fields;
  }
}

export const area = defineObject('area', {
  help: 'A shape with rules for the hero. Effects can name it too.',
  fields,
  shape: 'region',
  worksInWall: true,
  isOptional: true,
  isForHero: true,
  isInert: (_, { rules }) => rules.length === 0,
  bearsBlocks: () => true,
  cross(world, area, trigger, context) {
    if (context.self.kind === 'hero') runObjectRules(world, area, trigger, context);
  },
  turn: (world, area) => runObjectRules(world, area, 'turn', { self: world.state.hero }),
});
