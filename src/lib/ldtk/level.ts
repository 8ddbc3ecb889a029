// One level of LDtk's as a Tiled map.
import { LIMITS } from '../model/limits';
import { Cells, createGroupLayer, createImageLayer, createMap, createObjectLayer } from '../tiled';
import { createProperties, createTileLayer, FLIP_HORIZONTAL, FLIP_VERTICAL } from '../tiled';
import { NO_PROPERTIES, relativePath, withFlags } from '../tiled';
import type { Layer, LayerBase, TiledMap, TiledObject } from '../tiled';
import type { Conversion, NamedLevel } from './conversion';
import { entitiesIn, fieldProperties, objectOf } from './entities';
import { LdtkError } from './error';
import type { LayerDefinition, LayerInstance } from './format';
import { valuesIn } from './int-grid';
import { cellOf, planesOf, type MapGrid, type Placed, type Plane } from './planes';

/** By such a name alone, all that is on a layer would be solid. */
const SOLID_NAME = /^\s*(collisions?|walls)\s*$/i;

const INT_GRID = createProperties({ intGrid: true });

/** What an LDtk layer hands on to the layers that are made of it. */
type Look = Pick<
  LayerBase,
  'name' | 'visible' | 'opacity' | 'offsetX' | 'offsetY' | 'parallaxX' | 'parallaxY'
>;

const lookOf = (layer: LayerInstance, definition: LayerDefinition): Look => ({
  name: layer.__identifier,
  visible: layer.visible,
  opacity: layer.__opacity ?? definition.displayOpacity,
  offsetX: layer.__pxTotalOffsetX ?? layer.pxOffsetX,
  offsetY: layer.__pxTotalOffsetY ?? layer.pxOffsetY,
  parallaxX: 1 - definition.parallaxFactorX,
  parallaxY: 1 - definition.parallaxFactorY,
});

const named = (look: Look, what: string, isAlways = false): Look =>
  isAlways || SOLID_NAME.test(look.name) ? { ...look, name: `${look.name} ${what}` } : look;

class MapMaker {
  private readonly grid: MapGrid;
  private nextLayerId = 1;
  private nextObjectId: number;

  constructor(
    private readonly conversion: Conversion,
    private readonly source: NamedLevel,
  ) {
    const { cellSize } = conversion;
    const { pxWid, pxHei } = source.level;
    const [width, height] = [Math.ceil(pxWid / cellSize), Math.ceil(pxHei / cellSize)];
    if (width * height > LIMITS.levelCells)
      this.fail('', `It is ${width} by ${height} cells. A level may have ${LIMITS.levelCells}.`);
    this.grid = { width, height, cellSize };
    this.nextObjectId = entitiesIn(source.level).length + 1;
  }

  make(): TiledMap {
    const { conversion, source } = this;
    const { width, height, cellSize } = this.grid;
    const { layerInstances, fieldInstances, __bgColor } = source.level;
    const layers = [
      ...this.background(),
      ...(layerInstances ?? []).toReversed().flatMap((layer) => this.layersOf(layer)),
    ];
    return createMap({
      ...{ width, height, tileWidth: cellSize, tileHeight: cellSize, layers },
      ...{ nextLayerId: this.nextLayerId, nextObjectId: this.nextObjectId },
      backgroundColor: (__bgColor ?? conversion.project.bgColor)?.toLowerCase(),
      properties: fieldProperties(conversion, source.id, fieldInstances),
      tilesets: conversion.tilesets.referencesFrom(source.map),
    });
  }

  private fail(layer: string, cause: string): never {
    const place = `level ${this.source.level.identifier}${layer && `, layer ${layer}`}`;
    throw new LdtkError(this.conversion.path, place, cause);
  }

  private tileObject(
    gid: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): TiledObject {
    const id = this.nextObjectId++;
    return { id, gid, x, y: y + height, width, height, properties: NO_PROPERTIES };
  }

  private background(): Layer[] {
    const { bgRelPath, bgPos, __bgPos: placing } = this.source.level;
    if (!bgRelPath) return [];
    const picture = this.conversion.output.picture(bgRelPath);
    const common = { id: this.nextLayerId++, name: 'Background picture', locked: true };
    const [left, top] = placing?.topLeftPx ?? [0, 0];
    if (!placing || !picture.size || bgPos === 'Repeat') {
      const image = { source: relativePath(this.source.map, picture.path), ...picture.size };
      const repeats = { repeatX: bgPos === 'Repeat', repeatY: bgPos === 'Repeat' };
      return [createImageLayer({ ...common, ...repeats, image, offsetX: left, offsetY: top })];
    }
    // An image layer can be neither scaled nor cropped.
    const [x = 0, y = 0, width = 1, height = 1] = placing.cropRect.map(Math.round);
    const gid = this.conversion.tilesets.gidOfPiece(picture, { x, y, width, height });
    const across = Math.round(placing.cropRect[2] * placing.scale[0]);
    const down = Math.round(placing.cropRect[3] * placing.scale[1]);
    const objects = [this.tileObject(gid, left, top, across, down)];
    return [createObjectLayer({ ...common, objects })];
  }

  private layersOf(layer: LayerInstance): Layer[] {
    const definition =
      this.conversion.project.defs.layers.find(({ uid }) => uid === layer.layerDefUid) ??
      this.fail(
        layer.__identifier,
        `The project defines no layer with the uid ${layer.layerDefUid}.`,
      );
    const look = lookOf(layer, definition);
    if (layer.__type === 'Entities') {
      const objects = layer.entityInstances.map((entity) =>
        objectOf(this.conversion, entity, layer.__gridSize),
      );
      const id = this.nextLayerId++;
      return [createObjectLayer({ ...named(look, 'entities'), id, drawOrder: 'index', objects })];
    }
    const art = this.artOf(layer, definition, look);
    if (layer.__type !== 'IntGrid') return [this.artLayer(art ?? [], layer, named(look, 'tiles'))];
    // LDtk shows the values' colors only where no rules draw the layer.
    const values = this.valueLayer(layer, {
      ...named(look, 'values'),
      visible: look.visible && !art,
    });
    return art?.length ? [values, this.artLayer(art, layer, named(look, 'tiles', true))] : [values];
  }

  /** Nothing if the layer has no tileset with a picture. */
  private artOf(
    layer: LayerInstance,
    definition: LayerDefinition,
    look: Look,
  ): Placed[] | undefined {
    const { tilesets } = this.conversion;
    const uid = layer.__tilesetDefUid ?? definition.tilesetDefUid ?? definition.autoTilesetDefUid;
    const sheet = typeof uid === 'number' ? tilesets.sheet(uid) : undefined;
    if (!sheet) return undefined;
    const { pxWid, pxHei } = this.source.level;
    const size = sheet.tileset.tileWidth;
    const slack = layer.__gridSize - size;
    return [...layer.gridTiles, ...layer.autoLayerTiles].flatMap(({ px, src, f, a }) => {
      const x = px[0] + slack * definition.tilePivotX;
      const y = px[1] + slack * definition.tilePivotY;
      const shows = (at: number, end: number): boolean => at + size > 0 && at < end;
      const isInLayer = shows(x, pxWid) && shows(y, pxHei);
      if (!isInLayer && !(shows(x + look.offsetX, pxWid) && shows(y + look.offsetY, pxHei)))
        return [];
      const gid = tilesets.gidOf(sheet, { x: src[0], y: src[1], width: size, height: size });
      const flips = ((f ?? 0) & 1 ? FLIP_HORIZONTAL : 0) | ((f ?? 0) & 2 ? FLIP_VERTICAL : 0);
      return {
        x,
        y,
        size,
        gid: withFlags(gid, flips),
        opacity: Math.round((a ?? 1) * 1000) / 1000,
      };
    });
  }

  private artLayer(tiles: readonly Placed[], layer: LayerInstance, look: Look): Layer {
    const step = layer.__gridSize;
    const shiftOf = ({ x, y }: Placed): number => (x % step) * 2 * step + (y % step);
    const counts = new Map<number, number>();
    for (const tile of tiles) counts.set(shiftOf(tile), (counts.get(shiftOf(tile)) ?? 0) + 1);
    // Rules may shift each tile by chance, and a layer for each of those shifts would be too many.
    const isAligned = (tile: Placed): boolean =>
      shiftOf(tile) === 0 || counts.get(shiftOf(tile))! * 4 > tiles.length;
    return this.joined(planesOf(tiles, this.grid, isAligned), look);
  }

  private valueLayer(layer: LayerInstance, look: Look): Layer {
    const { __identifier: name, __cWid: columns, __cHei: rows, __gridSize: step } = layer;
    const { cellSize, width, height } = this.grid;
    if (layer.intGridCsv.length > 0 && layer.intGridCsv.length !== columns * rows)
      this.fail(
        name,
        `It is ${columns} by ${rows} cells, but has ${layer.intGridCsv.length} values.`,
      );
    const size = Math.min(step, cellSize);
    /** A coarser cell goes to each of the map's whose center it holds. */
    const startsWithin = (cell: number, cells: number): number[] => {
      if (step <= cellSize) return [cell * step];
      const [first = 0, end = 0] = [cell, cell + 1].map((at) =>
        Math.ceil((at * step) / size - 0.5),
      );
      return Array.from({ length: Math.min(end, cells) - first }, (_, i) => (first + i) * size);
    };
    const tiles = valuesIn(layer).flatMap(([at, value]) => {
      const gid = this.conversion.tilesets.gidOfValue(layer.layerDefUid, value);
      if (!gid) {
        const note = `In ${this.source.id}, the layer ${name} has a value ${value} that it does not define. Those cells are empty.`;
        this.conversion.output.notes.add(note);
        return [];
      }
      return startsWithin(Math.floor(at / columns), height).flatMap((y) =>
        startsWithin(at % columns, width).map((x) => ({ x, y, size, gid, opacity: 1 })),
      );
    });
    return this.joined(
      planesOf(tiles, this.grid, () => true),
      look,
      INT_GRID,
    );
  }

  /** One layer, or a group of them if the tiles need several. */
  private joined(planes: readonly Plane[], look: Look, properties = NO_PROPERTIES): Layer {
    const [first = { offset: { x: 0, y: 0 }, opacity: 1, tiles: [] }] = planes;
    if (planes.length <= 1) {
      const layer = this.layerOfPlane(first, look.name);
      const offsetX = look.offsetX + layer.offsetX;
      const offsetY = look.offsetY + layer.offsetY;
      return {
        ...layer,
        ...look,
        offsetX,
        offsetY,
        opacity: look.opacity * layer.opacity,
        properties,
      };
    }
    const id = this.nextLayerId++;
    const layers = planes.map((plane, index) => ({
      ...this.layerOfPlane(plane, `${look.name} ${index + 1}`),
      properties,
    }));
    return createGroupLayer({ ...look, id, layers });
  }

  private layerOfPlane({ offset, opacity, tiles }: Plane, name: string): Layer {
    const { width, height, cellSize } = this.grid;
    const common = { id: this.nextLayerId++, name, opacity };
    if (!offset) {
      const objects = tiles.map(({ gid, x, y, size }) => this.tileObject(gid, x, y, size, size));
      return createObjectLayer({ ...common, drawOrder: 'index', objects });
    }
    const cells = Cells.EMPTY.edit((editor) => {
      for (const tile of tiles) {
        const { x, y } = cellOf(tile, cellSize);
        editor.set(x, y, tile.gid);
      }
    });
    return createTileLayer({
      ...common,
      width,
      height,
      cells,
      offsetX: offset.x,
      offsetY: offset.y,
    });
  }
}

export const mapOf = (conversion: Conversion, level: NamedLevel): TiledMap =>
  new MapMaker(conversion, level).make();
