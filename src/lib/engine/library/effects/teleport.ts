import { joined, needing } from '../../../model/footprint';
import { defineEffect } from '../../core/part';
import { relocate } from '../../systems/movement';
import { aimedAt, targetFields, targetsOf } from '../../systems/targets';

export const teleport = defineEffect({
  help: 'Moves someone to a named object, or to a random free cell that they could have walked to.',
  sentence: 'teleport {to}[ to {at}]',
  fields: {
    ...targetFields('self'),
    at: { type: 'text', names: 'object', help: 'The name of an object on this floor.' },
  },
  shorthand: 'to',
  footprint: (parameters) =>
    aimedAt(parameters, {
      ...joined(needing('position', 'ground'), parameters.at === undefined ? needing('luck') : {}),
      adds: [{ what: 'position', id: parameters.at }],
    }),
  compile: (parameters) => (world, context) => {
    const { terrain } = world;
    const named = terrain.map.objects.find(
      ({ name }) => name !== undefined && name === parameters.at,
    );
    if (parameters.at !== undefined && !named) return;
    for (const target of targetsOf(world, context, parameters)) {
      const cells = terrain.cellsAround(named ?? target, world.statsOf(target).flies);
      const free = cells.filter((cell) => world.isVacant(cell) && !terrain.barriers.blocked[cell]);
      const cell = named ? free[0] : world.random.pick(free);
      if (cell === undefined) continue;
      const to = terrain.walls.pointOf(cell);
      world.emit({ type: 'teleported', target: world.witness(target), to });
      relocate(world, target, to.x, to.y);
    }
  },
});
