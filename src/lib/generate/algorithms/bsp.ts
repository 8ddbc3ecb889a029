// The floor is cut in two again and again, and each plot gets a room: a building with no waste space.
import { carve, center, joinUp, type Room } from './carving';
import type { Algorithm } from './layout';

const dig: Algorithm['dig'] = (grid, layout, random) => {
  const { roomSize } = layout;
  const smallest = Math.min(roomSize.min, roomSize.max);
  // A plot holds its room and one wall, to the right and below.
  const plots: Room[] = [{ x: 1, y: 1, width: grid.width - 1, height: grid.height - 1 }];
  const mustSplit = (side: number): boolean =>
    side > roomSize.max + 1 && side >= 2 * (smallest + 1);
  const fit = (start: number, side: number): [start: number, side: number] => {
    const length = Math.min(side - 1, random.between(smallest, roomSize.max));
    return [random.between(start, start + side - 1 - length), length];
  };

  const rooms: Room[] = [];
  for (const plot of plots) {
    const [side, start] =
      plot.width >= plot.height ? (['width', 'x'] as const) : (['height', 'y'] as const);
    if (mustSplit(plot[side])) {
      const cut = random.between(smallest + 1, plot[side] - smallest - 1);
      plots.push(
        { ...plot, [side]: cut },
        { ...plot, [start]: plot[start] + cut, [side]: plot[side] - cut },
      );
    } else {
      const [x, width] = fit(plot.x, plot.width);
      const [y, height] = fit(plot.y, plot.height);
      rooms.push({ x, y, width, height });
    }
  }
  for (const room of rooms) carve(grid, room);
  joinUp(grid, rooms.map(center), layout, random);
};

export const bsp: Algorithm = {
  dig,
  reads: ['roomSize', 'loops', 'winding'],
  presets: {
    Barracks: { roomSize: { min: 4, max: 7 }, loops: 0.3, winding: 0 },
    Cells: { roomSize: { min: 3, max: 4 }, loops: 0, winding: 0 },
    Palace: { roomSize: { min: 7, max: 14 }, loops: 0.8, winding: 0 },
  },
};
