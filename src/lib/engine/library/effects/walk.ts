import { distance, type Point } from '../../../grid/directions';
import { defineEffect } from '../../core/part';
import type { World } from '../../core/world';
import { STEPS_PER_SECOND, UNITS } from '../../../physics/body';
import { bodyOf, figureFor } from '../../modes/side/boxes';
import { strollTo } from '../../modes/side/steering';
import type { Creature } from '../../state/creature';

const SECONDS_A_CELL = 0.15;

/** Goes as near as it can get, and sets nothing off on the way. */
function crossGrid(world: World, self: Creature, to: Point): void {
  const { terrain } = world;
  const reached = [...terrain.cellsAround(self, world.statsOf(self).flies)].map((cell) =>
    terrain.walls.pointOf(cell),
  );
  const free = reached.filter((cell) => (world.creatureAt(cell) ?? self) === self);
  const { x, y } = free.reduce(
    (a, b) => (distance(b, to) < distance(a, to) ? b : a),
    self as Point,
  );
  world.move(self, x, y);
}

export const walk = defineEffect({
  help: 'In a scene, has the hero or a character walk somewhere, or as near as it can get.',
  sentence: '[have {who} ]walk[ to {to}][ {by} cells across]',
  fields: {
    who: {
      type: 'ref',
      to: 'npcs',
      label: 'Character',
      help: 'One that is on this floor; else the hero.',
    },
    to: { type: 'text', names: 'object', help: 'The name of an object to walk to.' },
    by: {
      type: 'integer',
      min: -100,
      max: 100,
      help: 'Cells further to the right, or below 0 to the left.',
    },
  },
  shorthand: 'to',
  footprint: ({ who = 'hero', to }) => ({
    adds: [{ what: 'position', id: to, of: who, onFoot: true }],
  }),
  compile:
    ({ who, to, by = 0 }) =>
    (world) => {
      const { state, floor, terrain } = world;
      const self =
        who === undefined
          ? state.hero
          : floor.creatures.find(({ kind, ref }) => kind === 'npcs' && ref === who);
      const place = to === undefined ? self : terrain.map.objects.find(({ name }) => name === to);
      if (!self || !place || world.battle) return;
      const goal = { x: place.x + by, y: place.y };
      const feet = (): Point => {
        if (!world.isSideView) return { x: self.x + 0.5, y: self.y + 1 };
        const { x, y } = bodyOf(world, self);
        return { x: x / UNITS, y: y / UNITS };
      };
      const from = feet();
      (world.isSideView ? strollTo : crossGrid)(world, self, goal);
      self.home = { x: self.x, y: self.y };
      const pace = world.isSideView
        ? UNITS / figureFor(world, self).speed / STEPS_PER_SECOND
        : SECONDS_A_CELL;
      world.emit({
        type: 'walked',
        target: world.witness(self),
        from,
        seconds: distance(from, feet()) * pace,
      });
    },
});
