import { isEmpty } from '../../../model/data';
import { RANGE } from '../../../model/definitions/common';
import { isLiving } from '../../../model/definitions/terrain';
import { needing } from '../../../model/footprint';
import { OPEN, SOLID } from '../../../model/level-map';
import { defineEffect } from '../../core/part';
import { coversOf } from '../../state/floor';
import { blameOf } from '../../systems/blame';
import { cellsOf } from '../../systems/targets';

export const tiles = defineEffect({
  help: 'Changes the ground: in a named area, or else round self or what was aimed at.',
  sentence: 'turn the ground[ of {area}][ within {range}] into {into}[ of {terrain}]',
  fields: {
    into: {
      type: 'choice',
      options: ['floor', 'wall'],
      default: 'floor',
      help: 'A wall never rises under anyone or anything.',
    },
    terrain: { type: 'ref', to: 'terrain', help: 'What kind of floor; else plain.' },
    area: { type: 'text', names: 'object', help: 'The name of an area on this floor.' },
    range: { ...RANGE, min: 0, help: 'The radius, where no area is named; else one cell.' },
    digs: {
      type: 'switch',
      help: 'Whether walls are changed too. In a named area they are, unless this says no.',
    },
  },
  shorthand: 'terrain',
  footprint: ({ into, terrain, area, digs = area !== undefined }) => ({
    ...needing('position', 'ground'),
    adds: [into === 'wall' ? { what: 'wall' } : { what: 'ground', id: terrain }],
    removes: [{ what: 'ground' }, ...(digs && into === 'floor' ? [{ what: 'wall' } as const] : [])],
  }),
  compile:
    ({ into, terrain, area, range = 0, digs = area !== undefined }) =>
    (world, context) => {
      const { walls, map } = world.terrain;
      const { floor, game } = world;
      const laid =
        into === 'floor' && terrain !== undefined ? game.definition('terrain', terrain) : undefined;
      const isCover = terrain !== undefined && !!laid && isLiving(laid);
      const changed: Record<string, string> = {};
      const covers = new Map(floor.covers?.map((cover) => [cover.cell, cover]));
      const named = map.objects
        .filter(({ name }) => name === area)
        .flatMap((object) => object.cells ?? [object]);
      for (const point of area === undefined
        ? cellsOf(world, context, { to: 'radius', range })
        : named) {
        const cell = walls.cellAt(point);
        const isTaken = !world.isVacant(cell) || world.itemsAt(point).length > 0;
        if (into === 'wall' ? isTaken : walls.blocked[cell] && !digs) continue;
        if (laid?.spares.includes(world.terrain.groundIdAt(cell) ?? '')) continue;
        blameOf(world.state)?.laid(world, cell, terrain);
        if (isCover) {
          covers.set(cell, { cell, ref: terrain });
          if (walls.blocked[cell]) changed[cell] = OPEN;
        } else {
          covers.delete(cell);
          changed[cell] = into === 'wall' ? SOLID : (terrain ?? OPEN);
        }
      }
      if (!isEmpty(changed)) floor.changed = { ...floor.changed, ...changed };
      if (isCover || floor.covers) floor.covers = coversOf([...covers.values()]);
      world.reshape();
    },
});
