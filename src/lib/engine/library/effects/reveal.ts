import { DX, DY } from '../../../grid/directions';
import type { World } from '../../core/world';
import { defineEffect } from '../../core/part';

export function revealFloor(world: World): void {
  const { walls } = world.terrain;
  const { seen } = world.state.floor;
  for (const cell of walls.openCells()) {
    const { x, y } = walls.pointOf(cell);
    seen[cell] = 1;
    walls.offsets.forEach((offset, way) => {
      if (walls.contains(x + DX[way]!, y + DY[way]!)) seen[cell + offset] = 1;
    });
  }
  world.emit({ type: 'revealed' });
}

export const reveal = defineEffect({
  help: 'Shows the hero the map of this floor.',
  sentence: 'reveal the map',
  fields: {},
  gains: ['knowledge'],
  compile: () => revealFloor,
});
