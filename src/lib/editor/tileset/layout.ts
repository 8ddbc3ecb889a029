// Where the tileset view shows each tile, in the pixels of its art.
import {
  gidSpan,
  sheetGrid,
  type Point,
  type Rectangle,
  type Size,
  type Tileset,
} from '../../tiled';

const LOOSE = { columns: 8, side: 32, gap: 4 };

export class Layout {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  readonly count: number;
  /** Those of a collection, which may have gaps. */
  private readonly ids: readonly number[] | undefined;
  private readonly cut: Pick<Tileset, 'tileWidth' | 'tileHeight' | 'margin' | 'spacing'>;

  /** A sheet lies as in its picture, whose true size is `picture`. Other tiles go in short rows. */
  constructor(tileset: Tileset, picture?: Size) {
    const grid = sheetGrid(tileset, picture);
    const size = tileset.image && (picture ?? tileset.image);
    const pictured = [...tileset.tiles.values()].filter(({ image }) => image);
    const isSheet = !!size && (grid.columns > 0 || !!size.width);
    this.ids = pictured.length > 0 ? pictured.map(({ id }) => id) : undefined;
    this.count = this.ids?.length ?? (isSheet ? grid.tileCount : gidSpan(tileset));
    this.columns = Math.max(1, isSheet ? grid.columns : Math.min(LOOSE.columns, this.count));
    this.rows = Math.ceil(this.count / this.columns);
    this.cut = isSheet
      ? tileset
      : { tileWidth: LOOSE.side, tileHeight: LOOSE.side, margin: 0, spacing: LOOSE.gap };
    const end = this.boxOf({ x: this.columns - 1, y: Math.max(0, this.rows - 1) });
    this.width = size?.width || end.x + end.width;
    this.height = size?.height || end.y + end.height;
  }

  idAt({ x, y }: Point): number | undefined {
    const index = y * this.columns + x;
    if (x < 0 || y < 0 || x >= this.columns || index >= this.count) return undefined;
    return this.ids?.[index] ?? index;
  }

  cellOf(id: number): Point | undefined {
    const index = this.ids?.indexOf(id) ?? id;
    if (index < 0 || index >= this.count) return undefined;
    return { x: index % this.columns, y: Math.floor(index / this.columns) };
  }

  cellUnder({ x, y }: Point): Point {
    const { tileWidth, tileHeight, margin, spacing } = this.cut;
    const along = (at: number, side: number): number =>
      Math.floor((at - margin + spacing / 2) / Math.max(1, side + spacing));
    return { x: along(x, tileWidth), y: along(y, tileHeight) };
  }

  boxOf({ x, y }: Point): Rectangle {
    const { tileWidth: width, tileHeight: height, margin, spacing } = this.cut;
    return { x: margin + x * (width + spacing), y: margin + y * (height + spacing), width, height };
  }
}
