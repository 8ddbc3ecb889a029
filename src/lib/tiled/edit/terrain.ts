// Painting with a Wang set: choosing the tiles whose edges and corners agree with their neighbors.
import type { CellEditor, Cells, Rectangle } from '../cells';
import { withFlags, withoutFlags } from '../gid';
import type { Point, Tileset, WangSet } from '../model';
import { contains } from './shapes';
import { pickWeighted } from './stamp';
import {
  allowedFlips,
  BLANK,
  cellsAt,
  flipped,
  keyOf,
  neighborOf,
  PLACES,
  spotOf,
} from './wang-ids';
import type { WangId } from './wang-ids';

/** How far from the brush tiles may be changed, to reach a color that no one tile joins to. */
const MAX_RINGS = 6;

interface Choice {
  gid: number;
  wangId: WangId;
  weight: number;
}

export interface TerrainStroke {
  /** Cells, or for a corner set the top left corners of cells. */
  points: readonly Point[];
  erase?: boolean;
  /** The map's cells, unless it is infinite. */
  bounds?: Rectangle;
  /** From 0 up to 1, to choose among tiles that fit equally well. */
  luck(cell: Point): number;
}

/** One color of a Wang set, as a map numbers its tiles. */
export class TerrainBrush {
  /**
   * What a point of a stroke paints. `cells` is for sets such as walls, where a cell either is the
   * terrain or is not, and its tile says which of its neighbors are too.
   */
  readonly paints: 'corners' | 'edges' | 'cells' | 'areas';
  private readonly wangIds = new Map<number, WangId>();
  private readonly choices: Choice[];
  private readonly fits = new Map<string, Choice[]>();
  /** The tile that joins nothing. A set cannot list it, so it is the color's own picture. */
  private readonly lone: number | undefined;

  /** `color` counts from 1. */
  constructor(
    tileset: Tileset,
    firstGid: number,
    readonly set: WangSet,
    readonly color: number,
  ) {
    for (const { tileId, wangId } of set.tiles) this.wangIds.set(firstGid + tileId, wangId);
    const flipWeight = tileset.transformations?.preferUntransformed ? 1e-6 : 1;
    this.choices = set.tiles.flatMap(({ tileId, wangId }) =>
      allowedFlips(tileset).map((flags) => ({
        gid: withFlags(firstGid + tileId, flags),
        wangId: flipped(wangId, flags),
        weight: (tileset.tiles.get(tileId)?.probability ?? 1) * (flags ? flipWeight : 1),
      })),
    );
    const picture = set.colors[color - 1]?.tile ?? -1;
    this.lone =
      picture < 0 || this.wangIds.has(firstGid + picture) ? undefined : firstGid + picture;
    const isBlob =
      set.colors.length === 1 &&
      set.tiles.every(({ wangId }) =>
        wangId.every((has, i) => !has || i % 2 === 0 || (wangId[i - 1] && wangId[(i + 1) % 8])),
      );
    if (set.type === 'corner') this.paints = 'corners';
    else if (set.type === 'edge') this.paints = 'edges';
    else this.paints = isBlob ? 'cells' : 'areas';
  }

  owns(gid: number): boolean {
    return this.wangIds.has(withoutFlags(gid)) || withoutFlags(gid) === this.lone;
  }

  /** Whether a tile shows this color, and not only others of its set. */
  showsIn(gid: number): boolean {
    return this.wangIdOf(gid)?.includes(this.color) ?? this.owns(gid);
  }

  paint(cells: Cells, stroke: TerrainStroke): Cells {
    return cells.edit((editor) =>
      this.paints === 'cells' ? this.paintCells(editor, stroke) : this.paintSpots(editor, stroke),
    );
  }

  private paintCells(editor: CellEditor, { points, erase, bounds, luck }: TerrainStroke): void {
    const isInside = (cell: Point): boolean => !bounds || contains(bounds, cell);
    // Beyond the edge counts as terrain, so that rock runs off the map with no rim.
    const isTerrain = (cell: Point): boolean =>
      !isInside(cell) || this.owns(editor.get(cell.x, cell.y));
    const touched = new Map<number, Point>();
    for (const cell of points.filter(isInside)) {
      if (!erase && !isTerrain(cell))
        editor.set(cell.x, cell.y, this.lone ?? this.choices[0]?.gid ?? 0);
      if (erase && isTerrain(cell)) editor.set(cell.x, cell.y, 0);
      for (const near of [cell, ...PLACES.map((_, i) => neighborOf(cell, i))])
        touched.set(keyOf(near), near);
    }
    for (const cell of touched.values()) {
      if (!isInside(cell) || !isTerrain(cell)) continue;
      const has = PLACES.map((_, i) => isTerrain(neighborOf(cell, i)));
      const wanted = has.map(
        (it, i) => +(it && (i % 2 === 0 || (has[i - 1]! && has[(i + 1) % 8]!))),
      );
      const current = editor.get(cell.x, cell.y);
      const lone = wanted.includes(1) ? undefined : this.lone;
      editor.set(cell.x, cell.y, lone ?? this.bestTile(wanted, [], current, luck(cell)));
    }
  }

  private spotsOf({ points, erase }: TerrainStroke): Point[] {
    if (this.paints === 'corners') return points.map((point) => spotOf(point, 7));
    const inStroke = new Set(points.map(keyOf));
    const isPainted = (cell: Point, i: number): boolean =>
      this.paints === 'areas' ||
      (i % 2 === 0 && (erase || inStroke.has(keyOf(neighborOf(cell, i)))));
    return points.flatMap((cell) =>
      PLACES.flatMap((_, i) => (isPainted(cell, i) ? spotOf(cell, i) : [])),
    );
  }

  private paintSpots(editor: CellEditor, stroke: TerrainStroke): void {
    let spots = this.spotsOf(stroke);
    const fixed = new Map(spots.map((spot) => [keyOf(spot), stroke.erase ? 0 : this.color]));
    for (let ring = 0; ring < MAX_RINGS && spots.length > 0; ring++) {
      const cells = new Map(spots.flatMap(cellsAt).map((cell) => [keyOf(cell), cell]));
      spots = [];
      for (const cell of cells.values()) {
        if (stroke.bounds && !contains(stroke.bounds, cell)) continue;
        const current = editor.get(cell.x, cell.y);
        if (stroke.erase && !this.owns(current)) continue;
        const musts = PLACES.map((_, i) => fixed.get(keyOf(spotOf(cell, i))));
        const wanted = this.colorsAround(editor, cell).map((color, i) => musts[i] ?? color);
        const gid = wanted.some(Boolean)
          ? this.bestTile(wanted, musts, current, stroke.luck(cell))
          : 0;
        editor.set(cell.x, cell.y, gid);
        // Where no tile fits, the nearest one changes a color that a neighbor must then follow.
        this.wangIdOf(gid)?.forEach((color, i) => {
          if (color === wanted[i] || wanted[i] === 0 || musts[i] !== undefined) return;
          fixed.set(keyOf(spotOf(cell, i)), color);
          spots.push(spotOf(cell, i));
        });
      }
    }
    if (this.paints === 'edges') this.settleLoneTiles(editor, stroke);
  }

  private settleLoneTiles(editor: CellEditor, { points, erase, bounds }: TerrainStroke): void {
    if (erase || !this.lone) return;
    for (const cell of points) {
      const isFree = !this.owns(editor.get(cell.x, cell.y)) && (!bounds || contains(bounds, cell));
      if (isFree) editor.set(cell.x, cell.y, this.lone);
    }
  }

  private wangIdOf(gid: number): WangId | undefined {
    const wangId = this.wangIds.get(withoutFlags(gid));
    return wangId && flipped(wangId, gid);
  }

  /** A cell's own colors, or if it has none, those that its neighbors show toward it. */
  private colorsAround(editor: CellEditor, cell: Point): WangId {
    const idAt = ({ x, y }: Point): WangId | undefined => this.wangIdOf(editor.get(x, y));
    const facing = (place: number): number =>
      (idAt(neighborOf(cell, place)) ?? BLANK)[(place + 4) % 8]!;
    return idAt(cell) ?? PLACES.map((_, place) => facing(place));
  }

  private bestTile(
    wanted: WangId,
    musts: (number | undefined)[],
    current: number,
    luck: number,
  ): number {
    if (this.wangIdOf(current)?.every((color, i) => color === wanted[i])) return current;
    const key = `${wanted.join()} ${musts.join()}`;
    if (!this.fits.has(key)) this.fits.set(key, this.nearestTiles(wanted, musts));
    return pickWeighted(this.fits.get(key)!, ({ weight }) => weight, luck)?.gid ?? current;
  }

  private nearestTiles(wanted: WangId, musts: (number | undefined)[]): Choice[] {
    const missOf = (wangId: WangId): number =>
      wangId.reduce((sum, color, i) => {
        if (color === wanted[i]) return sum;
        // Spreading the painted color is the last resort.
        return sum + (musts[i] !== undefined ? 1000 : color === this.color ? 11 : 10);
      }, 0);
    const misses = this.choices.map(({ wangId }) => missOf(wangId));
    const least = Math.min(...misses);
    return this.choices.filter((_, i) => misses[i] === least);
  }
}
