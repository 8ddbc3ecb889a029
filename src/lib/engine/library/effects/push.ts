import { directionToward, isAt, neighbor } from '../../../grid/directions';
import { RANGE } from '../../../model/definitions/common';
import { needing } from '../../../model/footprint';
import { defineEffect } from '../../core/part';
import { canBeMoved, relocate } from '../../systems/movement';
import { aimedAt, outermostFirst, targetFields, targetsOf } from '../../systems/targets';

export const push = defineEffect({
  help: 'Shoves someone away. On self, it carries on the way that they came, as ice does.',
  sentence: 'push {to} {cells} cells',
  fields: {
    cells: { ...RANGE, default: 1, help: 'How far, unless something is in the way.' },
    ...targetFields('target'),
  },
  shorthand: 'cells',
  footprint: (parameters) =>
    aimedAt(parameters, { ...needing('position'), adds: [{ what: 'position' }] }),
  compile: (parameters) => (world, context) => {
    const { self, other, aim, from } = context;
    for (const target of outermostFirst(targetsOf(world, context, parameters), aim ?? self)) {
      const blast = parameters.to === 'radius' && aim && !isAt(aim, target) ? aim : undefined;
      const source = blast ?? (target === self ? (from ?? other) : self);
      const direction = source && directionToward(source, target);
      if (!direction) continue;
      for (
        let moved = 0;
        moved < parameters.cells && canBeMoved(world, target, neighbor(target, direction));
        moved++
      ) {
        const { x, y } = neighbor(target, direction);
        if (moved === 0 && target !== self)
          world.emit({ type: 'pushed', target: world.witness(target) });
        relocate(world, target, x, y);
      }
    }
  },
});
