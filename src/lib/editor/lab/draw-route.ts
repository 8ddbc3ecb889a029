import { inkOf } from '../../analysis/floors/sketch';
import { undrawnTerrain } from '../../generate/dress/scenery';
import { isFloorKey } from '../../model/floor-keys';
import type { LevelMap, MapObject } from '../../model/level-map';
import { cellBox, type Camera, type Context } from '../../render/camera';

const ROUTE = '#ffe9b0';
const VAULT_KEYS = ['#ff8f5e', '#9be05f', '#5fe0e0'];

const RINGED: readonly MapObject['class'][] = ['stairs', 'upstairs', 'exit', 'secret-door'];

/** The ways off the floor and its secret doors, and each lock and its key in one color. */
function ringsOn({ objects }: LevelMap): [MapObject, string][] {
  const keys = [...new Set(objects.flatMap((one) => (one.class === 'door' && one.key) || []))];
  return objects.flatMap((object): [MapObject, string][] => {
    const key =
      (object.class === 'door' ? object.key : object.class === 'item' && object.ref) || '';
    if (RINGED.includes(object.class) || isFloorKey(key)) return [[object, inkOf(object)!]];
    return keys.includes(key) ? [[object, VAULT_KEYS[keys.indexOf(key) % VAULT_KEYS.length]!]] : [];
  });
}

/** Draws the way through a floor, and rings what is worth finding on it. */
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
  for (const [object, ink] of ringsOn(map)) {
    context.strokeStyle = ink;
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
