import { inkOf } from '../../analysis/floors/sketch';
import { undrawnTerrain } from '../../generate/dress/scenery';
import { isFloorKey } from '../../model/floor-keys';
import type { LevelMap, MapObject } from '../../model/level-map';
import { cellBox, type Camera, type Context } from '../../render/camera';

const ROUTE = '#ffe9b0';

/** Whether it is a generated lock, or the key to one. */
const isOfLock = (object: MapObject): boolean =>
  isFloorKey((object.class === 'door' ? object.key : object.class === 'item' && object.ref) || '');

/** Draws the way through a floor, and rings its stairs, and each lock and its key in their color. */
export function drawRoute(context: Context, camera: Camera, map: LevelMap, route: number[]): void {
  const middleOf = (cell: number): [number, number] => {
    const { x, y } = cellBox(camera, (cell % map.width) + 0.5, Math.floor(cell / map.width) + 0.5);
    return [x, y];
  };
  context.save();
  Object.assign(context, { lineWidth: Math.max(1.5, camera.scale / 8), lineJoin: 'round' });
  context.strokeStyle = `${ROUTE}cc`;
  context.beginPath();
  for (const cell of route) context.lineTo(...middleOf(cell));
  context.stroke();
  for (const object of map.objects.filter((one) => one.class === 'stairs' || isOfLock(one))) {
    context.strokeStyle = inkOf(object)!;
    context.beginPath();
    context.arc(
      ...middleOf(object.y * map.width + object.x),
      Math.max(6, camera.scale * 0.85),
      0,
      2 * Math.PI,
    );
    context.stroke();
  }
  context.restore();
}

/** Terrain that has no tiles is a wash of its color, as it is in play. */
export function drawWashes(
  context: Context,
  camera: Camera,
  map: LevelMap,
  colorOf: (terrain: string) => string,
): void {
  const undrawn = undrawnTerrain(map);
  context.save();
  context.globalAlpha = 0.5;
  for (const [terrain, cells] of Object.entries(map.terrain ?? {})) {
    context.fillStyle = colorOf(terrain);
    for (const cell of cells.filter((one) => undrawn.has(one))) {
      const box = cellBox(camera, cell % map.width, Math.floor(cell / map.width));
      context.fillRect(box.x, box.y, box.width, box.height);
    }
  }
  context.restore();
}
