import type { Prop, SceneryLayers, SceneLayer, TileArt, TileSource, Tint } from '../model/scenery';
import type { Cells } from '../tiled/cells';
import { FLIP_DIAGONAL, withoutFlags } from '../tiled/gid';
import { cellBox, screenX, screenY, visibleCells, worldAt } from './camera';
import type { Box, Camera, Context, Size } from './camera';
import { Cuttings, frameAt } from './cuttings';
import { MAX_DETAIL, Pages, ShrunkenTiles } from './pages';
import type { Pictures } from './surface';

export interface SceneryOptions {
  /** In milliseconds, for animated tiles. */
  time?: number;
  /** Lets layers drift with the camera, as they do in play. */
  parallax?: boolean;
  /** From 0 by day to 1 at night, for the layers that show only at one of them. */
  darkness?: number;
}

type Layer<Kind = string> = SceneLayer<Cells> & { kind: Kind };

/** What every part of one layer is drawn with. */
interface Pass {
  context: Context;
  camera: Camera;
  scene: SceneryLayers<Cells>;
  cuttings: Cuttings;
  time: number;
}

/** Up to this many cells of a layer are drawn one by one. */
const FEW_CELLS = 1500;
/** Pages squeeze every tile into a square cell, so other shapes are drawn one by one for longer. */
const FEW_ODD_CELLS = 20_000;

/** Tiles wider than this are taken to be painted, and are enlarged smoothly. */
const PIXEL_ART = 48;

function memo<K, V>(cache: Map<K, V>, key: K, make: () => V): V {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

/** Draws Tiled maps, for the editor and the player alike. Make a new one when the art changes. */
export class SceneryPainter {
  private readonly cuttings = new Map<string, Cuttings>();
  private readonly shrunken = new Map<string, ShrunkenTiles>();
  private readonly pages = new Map<number, { tiles: ShrunkenTiles; pages: Pages }>();
  /** Whether the last drawing showed a tile that moves. */
  isAnimated = false;

  constructor(
    private readonly tiles: TileSource,
    private readonly pictures: Pictures,
  ) {}

  draw(
    context: Context,
    camera: Camera,
    scene: SceneryLayers<Cells>,
    options: SceneryOptions = {},
  ): void {
    this.isAnimated = false;
    context.save();
    if (scene.background) {
      const box = cellBox(camera, scene.area.x, scene.area.y, scene.area.width, scene.area.height);
      context.fillStyle = scene.background;
      context.fillRect(box.x, box.y, box.width, box.height);
    }
    const { darkness = 0 } = options;
    for (const layer of scene.layers) {
      const presence = layer.when ? (layer.when === 'night' ? darkness : 1 - darkness) : 1;
      if (presence === 0) continue;
      const pass: Pass = {
        context,
        scene,
        camera: cameraFor(layer, camera, scene, options.parallax ?? false),
        cuttings: this.cuttingsFor(layer.tint),
        time: options.time ?? 0,
      };
      context.globalAlpha = layer.opacity * presence;
      context.globalCompositeOperation = 'source-over';
      // A canvas ignores a mode that it does not know, such as "normal".
      const mode = layer.blendMode === 'add' ? 'lighter' : layer.blendMode;
      context.globalCompositeOperation = mode as GlobalCompositeOperation;
      context.imageSmoothingEnabled =
        camera.scale < scene.tileWidth ||
        (camera.scale > scene.tileWidth && scene.tileWidth > PIXEL_ART);
      if (layer.kind === 'tiles') this.drawTiles(pass, layer);
      else if (layer.kind === 'image') drawImageLayer(pass, layer);
      else for (const prop of layer.props) this.drawProp(pass, prop);
    }
    context.restore();
  }

  /** One tile as a picture of its own, for palettes. */
  pictureOf(gid: number, tint?: Tint): HTMLCanvasElement | undefined {
    const art = this.tiles.artOf(withoutFlags(gid));
    return art && this.cuttingsFor(tint).get(art, gid);
  }

  private cuttingsFor(tint: Tint | undefined): Cuttings {
    return memo(this.cuttings, String(tint), () => new Cuttings(this.pictures, tint));
  }

  private drawTiles(pass: Pass, layer: Layer<'tiles'>): void {
    const { context, camera, scene } = pass;
    const { overhang } = this.tiles;
    const view = visibleCells(camera, scene.area, overhang);
    const few = overhang > 0 || scene.tileWidth !== scene.tileHeight ? FEW_ODD_CELLS : FEW_CELLS;
    if (view.width * view.height > few && camera.scale <= MAX_DETAIL) {
      const animated = this.pagesFor(layer, camera.scale).draw(context, camera, layer.cells, view);
      for (const [x, y] of animated) this.drawCell(pass, layer.cells.get(x, y), x, y);
      return;
    }
    const leftward = /left/.test(scene.renderOrder);
    const upward = /up/.test(scene.renderOrder);
    for (let row = 0; row < view.height; row++) {
      const y = view.y + (upward ? view.height - 1 - row : row);
      for (let column = 0; column < view.width; column++) {
        const x = view.x + (leftward ? view.width - 1 - column : column);
        const gid = layer.cells.get(x, y);
        if (gid) this.drawCell(pass, gid, x, y);
      }
    }
  }

  private pagesFor({ id, tint }: Layer, scale: number): Pages {
    const detail = Math.ceil(scale);
    const tiles = memo(this.shrunken, `${detail} ${tint}`, () => {
      return new ShrunkenTiles(detail, {
        pictureOf: (gid) => this.pictureOf(gid, tint),
        isAnimated: (gid) => this.tiles.artOf(withoutFlags(gid))?.frames !== undefined,
      });
    });
    if (this.pages.get(id)?.tiles !== tiles) this.pages.set(id, { tiles, pages: new Pages(tiles) });
    return this.pages.get(id)!.pages;
  }

  /** A tile stands on the bottom left corner of its cell, however large it is. */
  private drawCell(pass: Pass, gid: number, x: number, y: number): void {
    const art = this.tiles.artOf(withoutFlags(gid));
    if (!art) return;
    const { camera } = pass;
    const { tileWidth, tileHeight } = pass.scene;
    const cell = { x: 0, y: 0, width: tileWidth, height: tileHeight };
    const box = art.fillsCell
      ? fitted(art, cell)
      : { ...cell, width: art.width, height: art.height };
    const isSwapped = (gid & FLIP_DIAGONAL) !== 0;
    const offset = offsetIn(art, box);
    const left = x + (box.x + offset.x) / tileWidth;
    const bottom = y + 1 + (offset.y - box.y) / tileHeight;
    const right = left + (isSwapped ? box.height : box.width) / tileWidth;
    const top = bottom - (isSwapped ? box.width : box.height) / tileHeight;
    const atX = screenX(camera, left);
    const atY = screenY(camera, top);
    const width = screenX(camera, right) - atX;
    const height = screenY(camera, bottom) - atY;
    pass.context.drawImage(this.frameOf(pass, art, gid), atX, atY, width, height);
  }

  private drawProp(pass: Pass, prop: Prop): void {
    const { context, camera, scene } = pass;
    const { art } = prop;
    const box = fitted(art, { ...prop, x: prop.left, y: prop.top });
    const offset = offsetIn(art, box);
    context.save();
    context.globalAlpha *= prop.opacity;
    enterMapPixels(context, camera, scene, prop.x, prop.y);
    context.rotate((prop.rotation * Math.PI) / 180);
    context.translate(offset.x, offset.y);
    context.drawImage(this.frameOf(pass, art, prop.flags), box.x, box.y, box.width, box.height);
    context.restore();
  }

  private frameOf({ cuttings, time }: Pass, art: TileArt, flags: number): HTMLCanvasElement {
    if (art.frames) this.isAnimated = true;
    return cuttings.get(frameAt(art, time), flags);
  }
}

/** Makes the context count in map pixels, from the point `x`, `y` of the map. */
export function enterMapPixels(
  context: Context,
  camera: Camera,
  { tileWidth, tileHeight }: { tileWidth: number; tileHeight: number },
  x: number,
  y: number,
): void {
  context.translate(screenX(camera, x / tileWidth), screenY(camera, y / tileHeight));
  context.scale(camera.scale / tileWidth, (camera.scale * (camera.aspect ?? 1)) / tileHeight);
}

/** A tile's offset grows and shrinks with the tile, as in Tiled. */
function offsetIn({ offset: [x, y] = [0, 0], width, height }: TileArt, drawn: Size) {
  return { x: x && (x * drawn.width) / width, y: y && (y * drawn.height) / height };
}

function fitted(art: TileArt, box: Box): Box {
  if (!art.keepsAspect) return box;
  const scale = Math.min(box.width / art.width, box.height / art.height);
  const size: Size = { width: art.width * scale, height: art.height * scale };
  return {
    ...size,
    x: box.x + (box.width - size.width) / 2,
    y: box.y + (box.height - size.height) / 2,
  };
}

function cameraFor(
  layer: Layer,
  camera: Camera,
  scene: SceneryLayers<Cells>,
  drifts: boolean,
): Camera {
  const center = worldAt(camera, camera.width / 2, camera.height / 2);
  const shift = (axis: 0 | 1, middle: number, tile: number): number =>
    layer.offset[axis] / tile +
    (drifts ? (middle - scene.parallaxOrigin[axis] / tile) * (1 - layer.parallax[axis]) : 0);
  return {
    ...camera,
    x: camera.x - shift(0, center.x, scene.tileWidth),
    y: camera.y - shift(1, center.y, scene.tileHeight),
  };
}

function drawImageLayer({ context, camera, scene, cuttings }: Pass, layer: Layer<'image'>): void {
  const picture = cuttings.get(layer.image);
  const [repeatsX, repeatsY] = layer.repeat;
  const from = worldAt(camera, -1, -1);
  const to = worldAt(camera, camera.width + 1, camera.height + 1);
  context.save();
  enterMapPixels(context, camera, scene, 0, 0);
  context.fillStyle = context.createPattern(picture, 'repeat')!;
  context.fillRect(
    repeatsX ? from.x * scene.tileWidth : 0,
    repeatsY ? from.y * scene.tileHeight : 0,
    repeatsX ? (to.x - from.x) * scene.tileWidth : picture.width,
    repeatsY ? (to.y - from.y) * scene.tileHeight : picture.height,
  );
  context.restore();
}
