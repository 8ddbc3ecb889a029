// Which part of which picture each tile of a map shows.
import { toBase64 } from '../../model/base64';
import { ASSETS } from '../../model/fields';
import type { Cutting, TileArt, TileSource } from '../../model/scenery';
import { findTile, resolvePath, tileRectangle } from '../../tiled';
import type { Image, ResolvedMap, ResolvedTileset, TiledMap } from '../../tiled';
import type { ProjectFile } from '../files';
import { embeddedHead, pictureFault, pictureSize, shownBytes } from '../pictures';

export type FileAt = (path: string) => ProjectFile | undefined;

const urls = new WeakMap<ProjectFile, string>();

/** An embedded picture's path is its own URL. One that is too large has none, so it is never decoded. */
export function pictureUrl(path: string, fileAt: FileAt): string | undefined {
  if (path.startsWith('data:')) return pictureFault(embeddedHead(path)) ? undefined : path;
  const file = fileAt(path);
  if (file && !urls.has(file) && !pictureFault(file))
    urls.set(file, dataUrl(path, shownBytes(file)));
  return file && urls.get(file);
}

function dataUrl(path: string, bytes: Uint8Array): string {
  // Browsers tell the other formats apart by their content.
  const type = ASSETS.music.test(path)
    ? 'audio/ogg'
    : /\.svg$/i.test(path)
      ? 'image/svg+xml'
      : 'image/png';
  return `data:${type};base64,${toBase64(bytes)}`;
}

export const wholePicture = (owner: string, image: Image): Cutting => ({
  ...{ picture: resolvePath(owner, image.source), x: 0, y: 0, width: 0, height: 0 },
  ...(image.transparentColor && { transparent: image.transparentColor }),
});

/** Finds the art of a map's tiles, and keeps it. Make a new one when a tileset changes. */
export class TileArts implements TileSource {
  readonly overhang: number;
  private readonly byGid = new Map<number, TileArt | undefined>();
  private readonly byId = new Map<string, TileArt>();
  private readonly map: TiledMap;
  private readonly tilesets: readonly ResolvedTileset[];

  constructor(
    resolved: ResolvedMap,
    private readonly fileAt: FileAt,
  ) {
    this.map = resolved.map;
    this.tilesets = resolved.tilesets;
    this.overhang = Math.max(0, ...this.tilesets.map((from) => this.overhangOf(from)));
  }

  artOf(gid: number): TileArt | undefined {
    if (!this.byGid.has(gid)) {
      const found = findTile(this.tilesets, gid);
      this.byGid.set(gid, found && this.artIn(found.from, found.id));
    }
    return this.byGid.get(gid);
  }

  artIn(from: ResolvedTileset, id: number): TileArt {
    const key = `${from.firstGid} ${id} ${from.path}`;
    if (!this.byId.has(key)) this.byId.set(key, this.describe(from, id));
    return this.byId.get(key)!;
  }

  private describe(from: ResolvedTileset, id: number): TileArt {
    const { tileset } = from;
    const art: TileArt = this.cutting(from, id);
    if (tileset?.tileOffset) art.offset = [tileset.tileOffset.x, tileset.tileOffset.y];
    if (tileset?.tileRenderSize === 'grid') art.fillsCell = true;
    if (tileset?.fillMode === 'preserve-aspect-fit') art.keepsAspect = true;
    const frames = tileset?.tiles.get(id)?.animation ?? [];
    if (frames.length > 0) {
      art.frames = frames.map(({ tileId, duration }) => ({
        ...this.cutting(from, tileId),
        duration,
      }));
    }
    return art;
  }

  private cutting({ tileset, path }: ResolvedTileset, id: number): Cutting {
    const image = tileset?.tiles.get(id)?.image ?? tileset?.image;
    if (!tileset || !image?.source) {
      const { tileWidth: width, tileHeight: height } = this.map;
      // A tileset that is missing names itself, which tells it from one that has no art by design.
      return { picture: tileset ? '' : path, x: id * width, y: 0, width, height };
    }
    const whole = wholePicture(path, image);
    return { ...whole, ...tileRectangle(tileset, id, pictureSize(this.fileAt(whole.picture))) };
  }

  private overhangOf(from: ResolvedTileset): number {
    const { tileWidth, tileHeight } = this.map;
    const ids = from.tileset?.image ? [0] : [...(from.tileset?.tiles.keys() ?? [])];
    return ids.reduce((most, id) => {
      const { width, height, offset = [0, 0], fillsCell } = this.artIn(from, id);
      const scale = fillsCell ? Math.max(1, tileWidth / width, tileHeight / height) : 1;
      const shift = scale * Math.max(Math.abs(offset[0]), Math.abs(offset[1]));
      const isSnug = fillsCell || (width === tileWidth && height === tileHeight);
      if (isSnug && shift === 0) return most;
      const reach = (scale * Math.max(width, height) + shift) / Math.min(tileWidth, tileHeight);
      return Math.max(most, Math.ceil(reach));
    }, 0);
  }
}
