import { defineEffect } from '../../rules/part';
import { targetFields, targetsOf } from '../../rules/targets';

export const teleport = defineEffect({
  help: 'Moves someone to a random free cell that they could have walked to.',
  sentence: 'teleport {to}',
  fields: targetFields,
  shorthand: 'to',
  reads: ['luck'],
  gains: ['position'],
  compile: (parameters) => (world, scene) => {
    for (const target of targetsOf(world, scene, parameters)) {
      const { terrain } = world;
      const cell = world.random.pick(terrain.cellsAround(target).filter((c) => world.isVacant(c)));
      if (cell === undefined) continue;
      const to = terrain.walls.pointOf(cell);
      world.emit({ type: 'teleported', target: world.witness(target), to });
      world.move(target, to.x, to.y);
    }
  },
});
