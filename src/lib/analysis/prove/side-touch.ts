// What a body touches in a side view, going by where its feet are.
import { toCell, type Build } from '../../physics/body';
import { boxOfCell, overlaps, type Box } from '../../physics/figure';
import { isAt, type Point } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import { triggerOf } from '../library';
import { isWayOut } from './chart';

export const boxOfBody = ({ halfWidth, height }: Build, { x, y }: Point): Box => ({
  left: x - halfWidth,
  top: y - height,
  right: x + halfWidth,
  bottom: y,
});

/** Whether a body sets a gate off, or would have to pass it. */
export function touches(gate: MapObject, build: Build, body: Point, width: number): boolean {
  if (gate.class === 'area' || gate.class === 'trap') {
    const feet = { x: toCell(body.x), y: toCell(body.y - 1) };
    return (gate.cells ?? [gate]).some((cell) => isAt(cell, feet));
  }
  const box = isWayOut(gate) ? triggerOf(gate as MapObject, width) : boxOfCell(gate);
  return box !== undefined && overlaps(box, boxOfBody(build, body));
}

const around = (boxes: readonly Box[]): Box =>
  boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));

/** A body that is clear of this box does not touch the gate. */
export const reachOf = (gate: MapObject, width: number): Box =>
  (isWayOut(gate) && triggerOf(gate as MapObject, width)) ||
  around((gate.cells ?? [gate]).map(boxOfCell));
