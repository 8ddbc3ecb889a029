// The tilesets of a converted project. Every map lists them all, so a gid means the same in each.
import { channelsOf } from '../model/color';
import { LIMITS } from '../model/limits';
import { copyPixels, createRaster, rasterOf } from '../pictures';
import { createProperties, createTile, createTileset, gidSpan, relativePath } from '../tiled';
import { sheetGrid, writeTileset } from '../tiled';
import type { Rectangle, Tile, Tileset, TilesetReference } from '../tiled';
import type { LayerDefinition, Project, TilesetDefinition } from './format';
import { classOfValue, intGridLayers } from './int-grid';
import type { Output, Picture } from './output';
import { cutPiece, pieceSize, type Fitting } from './pieces';
import { stemOf } from './read';

const FOLDER = 'tilesets/';

export interface Sheet {
  readonly picture: Picture;
  readonly tileset: Tileset;
  readonly firstGid: number;
}

/** A tile's tags are not properties of their own, since one called `wall` would make it solid. */
function describedTiles(definition: TilesetDefinition, tileset: Tileset): Map<number, Tile> {
  const { pxWid, padding, spacing, tileGridSize } = definition;
  const described = new Map<number, { tags?: string; data?: string }>();
  for (const { enumValueId, tileIds } of definition.enumTags) {
    for (const id of tileIds) {
      const before = described.get(id)?.tags;
      described.set(id, { tags: before ? `${before}, ${enumValueId}` : enumValueId });
    }
  }
  for (const { tileId, data } of definition.customData)
    described.set(tileId, { ...described.get(tileId), data });
  // LDtk counts a column that the picture cuts short, and Tiled does not.
  const counted = Math.ceil((pxWid - 2 * padding) / (tileGridSize + spacing));
  const { columns, tileCount } = sheetGrid(tileset);
  const tiles = [...described].flatMap(([old, values]) => {
    const id = Math.floor(old / counted) * columns + (old % counted);
    const isKept = old % counted < columns && id < tileCount;
    return isKept ? createTile({ id, properties: createProperties(values) }) : [];
  });
  return new Map(tiles.sort((a, b) => a.id - b.id).map((tile) => [tile.id, tile]));
}

export class Tilesets {
  private readonly files: { path: string; firstGid: number }[] = [];
  private nextGid = 1;
  private readonly sheets = new Map<number, Sheet>();
  private readonly valueGids = new Map<number, Map<number, number>>();
  /** Art that is no whole tile of a sheet. Their tileset comes last, since it grows. */
  private readonly pieces = new Map<string, Tile>();
  private readonly piecesPath: string;

  constructor(
    private readonly project: Project,
    private readonly output: Output,
    private readonly cellSize: number,
  ) {
    for (const definition of project.defs.tilesets) this.addSheet(definition);
    for (const layer of intGridLayers(project)) this.addValues(layer);
    this.piecesPath = output.claim(FOLDER, 'Pieces', '.tsx');
  }

  /** Nothing for a tileset that has no picture, such as LDtk's own icons. */
  sheet(uid: number): Sheet | undefined {
    const sheet = this.sheets.get(uid);
    const name = this.project.defs.tilesets.find((one) => one.uid === uid)?.identifier;
    if (!sheet && name) {
      this.output.notes.add(
        `The tileset "${name}" has no picture file, as LDtk's own icons have none. What is drawn with it has no art.`,
      );
    }
    return sheet;
  }

  gidOfValue(layerUid: number, value: number): number | undefined {
    return this.valueGids.get(layerUid)?.get(value);
  }

  /** The tile that shows a part of a sheet, as it is or fitted into a box. */
  gidOf({ tileset, firstGid, picture }: Sheet, art: Rectangle, fitting?: Fitting): number {
    const { tileWidth: size, margin, spacing, columns = 0, tileCount = 0 } = tileset;
    const column = (art.x - margin) / (size + spacing);
    const row = (art.y - margin) / (size + spacing);
    const id = row * columns + column;
    const sides = [art.width, art.height, ...(fitting ? pieceSize(art, fitting) : [])];
    const isTile =
      sides.every((side) => side === size) &&
      [column, row].every((at) => Number.isInteger(at) && at >= 0) &&
      column < columns &&
      id < tileCount;
    return isTile ? firstGid + id : this.gidOfPiece(picture, art, fitting);
  }

  gidOfPiece(picture: Picture, art: Rectangle, given?: Fitting): number {
    const fitting = given ?? { ...art, mode: 'Stretch', pivot: [0, 0], borders: [] };
    const { mode, pivot, borders } = fitting;
    const key = JSON.stringify([picture.path, art, pieceSize(art, fitting), mode, pivot, borders]);
    if (!this.pieces.has(key)) this.pieces.set(key, this.makePiece(picture, art, fitting));
    return this.nextGid + this.pieces.get(key)!.id;
  }

  /** For a map that is finished. */
  referencesFrom(mapPath: string): TilesetReference[] {
    const pieces = this.pieces.size > 0 ? [{ path: this.piecesPath, firstGid: this.nextGid }] : [];
    return [...this.files, ...pieces].map(({ path, firstGid }) => ({
      firstGid,
      source: relativePath(mapPath, path),
    }));
  }

  writePieces(): void {
    const tiles = [...this.pieces.values()];
    if (tiles.length === 0) return;
    const most = (side: 'width' | 'height'): number =>
      tiles.reduce((size, tile) => Math.max(size, tile[side] ?? tile.image?.[side] ?? 0), 1);
    const tileset = createTileset({
      name: stemOf(this.piecesPath),
      ...{ tileWidth: most('width'), tileHeight: most('height') },
      ...{ columns: 0, tileCount: tiles.length },
      tiles: new Map(tiles.map((tile) => [tile.id, tile])),
    });
    this.output.files.set(this.piecesPath, writeTileset(tileset, 'xml'));
  }

  private makePiece(picture: Picture, art: Rectangle, fitting: Fitting): Tile {
    const id = this.pieces.size;
    const [width, height] = pieceSize(art, fitting);
    const pixels = width * height <= LIMITS.picturePixels ? picture.pixels() : undefined;
    const name = `${stemOf(picture.path)}_${id}`;
    const path = pixels
      ? this.output.addPng(`${FOLDER}pieces/`, name, cutPiece(pixels, art, fitting))
      : picture.path;
    const source = relativePath(this.piecesPath, path);
    return pixels
      ? createTile({ id, image: { source, width, height } })
      : createTile({ id, image: { source, ...picture.size }, ...art });
  }

  private add(name: string, given: Tileset): number {
    const path = this.output.claim(FOLDER, name, '.tsx');
    const firstGid = this.nextGid;
    this.output.files.set(path, writeTileset(given, 'xml'));
    this.files.push({ path, firstGid });
    this.nextGid += Math.max(1, gidSpan(given));
    return firstGid;
  }

  private addSheet(definition: TilesetDefinition): void {
    const { identifier: name, relPath, tileGridSize, spacing, padding, pxWid, pxHei } = definition;
    if (!relPath) return;
    const picture = this.output.picture(relPath);
    const bare = createTileset({
      ...{ name, tileWidth: tileGridSize, tileHeight: tileGridSize, spacing, margin: padding },
      image: {
        source: picture.path.slice(FOLDER.length),
        width: pxWid,
        height: pxHei,
        ...picture.size,
      },
    });
    const tileset = { ...bare, ...sheetGrid(bare), tiles: describedTiles(definition, bare) };
    this.sheets.set(definition.uid, { picture, tileset, firstGid: this.add(name, tileset) });
  }

  /** A square of each value's color. */
  private addValues(layer: LayerDefinition): void {
    const values = layer.intGridValues.toSorted((a, b) => a.value - b.value);
    if (values.length === 0) return;
    const size = Math.min(this.cellSize, layer.gridSize);
    const [width, height] = [size * values.length, size];
    const channels = values.flatMap(({ color }) => channelsOf(color));
    const squares = createRaster(width, height);
    const colors = rasterOf(values.length, 1, channels, 3);
    copyPixels(squares, { x: 0, y: 0, width, height }, colors, (x) => [Math.floor(x / size), 0]);
    const name = `${layer.identifier}_values`;
    const source = this.output.addPng(FOLDER, name, squares).slice(FOLDER.length);
    const tiles = values.map((one, id) => {
      const properties = createProperties({ value: one.value });
      return createTile({ id, class: classOfValue(layer, one), properties });
    });
    const tileset = createTileset({
      ...{ name, tileWidth: size, tileHeight: size, image: { source, width, height } },
      ...{ columns: values.length, tileCount: values.length },
      tiles: new Map(tiles.entries()),
    });
    const firstGid = this.add(name, tileset);
    this.valueGids.set(layer.uid, new Map(values.map(({ value }, id) => [value, firstGid + id])));
  }
}
