import { needingWithin } from '../../../model/footprint';
import { defineCondition } from '../../core/part';

export const difficulty = defineCondition({
  help: 'Whether the game is played on a difficulty.',
  sentence: 'on {name}',
  fields: {
    name: {
      type: 'ref',
      to: 'difficulties',
      required: true,
      label: 'Difficulty',
      help: 'Which difficulty.',
    },
  },
  shorthand: 'name',
  footprint: ({ name }) => needingWithin({ what: 'difficulty', id: name }, {}),
  compile:
    ({ name }) =>
    (world) =>
      world.game.difficulty === name,
});
