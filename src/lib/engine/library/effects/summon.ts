import { rolling } from '../../../model/footprint';
import { parseFormula } from '../../../model/formula/parser';
import { defineEffect, isOfGround } from '../../core/part';
import { ledBy } from '../../systems/followers';
import { amountOf } from '../../systems/formulas';
import { spawnNear } from '../../systems/population';

export const summon = defineEffect({
  help: 'Makes monsters appear next to self, or next to what was aimed at.',
  sentence: 'summon {count} {ref}',
  fields: {
    ref: { type: 'ref', to: 'monsters', required: true, label: 'Monster', help: 'Which monster.' },
    count: { type: 'dice', default: 1, help: 'How many, if there is room.' },
    loyal: {
      type: 'switch',
      default: false,
      help: "Whether they take the summoner's side, and not their own.",
    },
  },
  shorthand: 'ref',
  footprint: ({ ref, count }) => rolling({ what: 'creature', id: ref }, count),
  compile({ ref, count, loyal }, { owner }) {
    const formula = parseFormula(count);
    return (world, context) => {
      const { self, aim } = context;
      const faction = loyal ? world.statsOf(self).faction : null;
      for (let left = amountOf(world, context, formula); left > 0; left--) {
        const monster = spawnNear(world, ref, aim ?? self, {
          faction,
          ...ledBy(world, isOfGround(owner) ? undefined : self.id),
        });
        if (!monster) return;
        world.emit({ type: 'appeared', target: world.witness(monster) });
      }
    };
  },
});
