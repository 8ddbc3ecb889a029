// The eight ways that a vault can lie.
import type { Point } from '../grid/directions';
import type { VaultPlacement } from '../model/dressing';

export const MIRROR_X = 1;
export const MIRROR_Y = 2;
export const SWAP = 4;

interface Size {
  width: number;
  height: number;
}

export const turnedSize = ({ width, height }: Size, turn: number): Size =>
  turn & SWAP ? { width: height, height: width } : { width, height };

/** Where a cell of a vault lies on the floor. */
export function placed(vault: Size, { x, y, turn }: VaultPlacement, cell: Point): Point {
  const { width, height } = turnedSize(vault, turn);
  const [across, down] = turn & SWAP ? [cell.y, cell.x] : [cell.x, cell.y];
  return {
    x: x + (turn & MIRROR_X ? width - 1 - across : across),
    y: y + (turn & MIRROR_Y ? height - 1 - down : down),
  };
}

/** For each cell of a vault, its cell on a floor of this width. */
export function placedCells(vault: Size, placement: VaultPlacement, width: number): number[] {
  const cells: number[] = [];
  for (let y = 0; y < vault.height; y++) {
    for (let x = 0; x < vault.width; x++) {
      const to = placed(vault, placement, { x, y });
      cells.push(to.y * width + to.x);
    }
  }
  return cells;
}
