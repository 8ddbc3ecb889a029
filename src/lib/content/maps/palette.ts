// A tileset as generators use it: its art and its terrain sets, with no Tiled left in them.
import type { Bundle } from '../../model/bundle';
import type { Palette, TerrainSet } from '../../model/dressing';
import {
  createMap,
  sheetGrid,
  type ResolvedTileset,
  type Tileset,
  type WangSet,
} from '../../tiled';
import type { Catalog } from '../catalog';
import type { Files, ProjectFile } from '../files';
import { pictureSize } from '../pictures';
import type { Reference } from '../validate';
import { isSolidTile } from './solid';
import { pictureUrl, TileArts, wholePicture, type FileAt } from './tile-art';

function terrainSets({ name, type, colors, tiles }: WangSet): TerrainSet[] {
  return colors.flatMap((color, index) => {
    const set: TerrainSet = {
      names: [color.name, ...(index === 0 ? [name] : [])],
      type,
      tiles: {},
    };
    for (const { tileId, wangId } of tiles) {
      const shape = wangId.reduce((mask, has, i) => mask | (+(has === index + 1) << i), 0);
      if (shape !== 0) (set.tiles[shape] ??= []).push(tileId);
    }
    // The tile that joins nothing cannot be listed, so it is the color's own picture.
    if (color.tile >= 0 && !tiles.some(({ tileId }) => tileId === color.tile))
      set.tiles[0] = [color.tile];
    return Object.keys(set.tiles).length > 0 ? set : [];
  });
}

export function compilePalette(path: string, tileset: Tileset, fileAt: FileAt): Palette {
  const { tileWidth, tileHeight, image } = tileset;
  const from: ResolvedTileset = {
    firstGid: 1,
    reference: { firstGid: 1, source: path },
    path,
    tileset,
  };
  const map = createMap({ width: 1, height: 1, tileWidth, tileHeight });
  const source = new TileArts(
    { path, map, tilesets: [from], templates: new Map(), missing: [] },
    fileAt,
  );
  const size = image && pictureSize(fileAt(wholePicture(path, image).picture));
  const ids = image ? [...Array(sheetGrid(tileset, size).tileCount).keys()] : tileset.tiles.keys();
  const arts = Object.fromEntries([...ids].map((id) => [id, source.artIn(from, id)]));
  const paths = new Set(Object.values(arts).map(({ picture }) => picture));
  const tiles = [...tileset.tiles.values()];
  return {
    tileWidth,
    tileHeight,
    overhang: source.overhang,
    arts,
    solid: tiles.filter((tile) => isSolidTile(tile)).map(({ id }) => id),
    odds: Object.fromEntries(
      tiles.flatMap(({ id, probability }) =>
        probability === 1 ? [] : [[id, Math.round(probability * 100)]],
      ),
    ),
    sets: tileset.wangSets.flatMap(terrainSets),
    pictures: Object.fromEntries(
      [...paths].map((one) => [one, pictureUrl(one, fileAt)]).filter(([, url]) => url),
    ),
  };
}

const known = new WeakMap<
  Tileset,
  { palette: Palette; inputs: Map<string, ProjectFile | undefined> }
>();

/** The same object for as long as the tileset and its pictures are the same. */
function paletteOf(path: string, tileset: Tileset, fileAt: FileAt): Palette {
  const earlier = known.get(tileset);
  if (earlier && [...earlier.inputs].every(([one, was]) => fileAt(one) === was))
    return earlier.palette;
  const inputs = new Map<string, ProjectFile | undefined>();
  const palette = compilePalette(path, tileset, (one) => inputs.set(one, fileAt(one)).get(one));
  known.set(tileset, { palette, inputs });
  return palette;
}

/** The tilesets that generators name, as a part of the bundle. `others` are the references of difficulties. */
export function palettesInUse(
  catalog: Catalog,
  others: readonly Reference[],
  files: Files,
): Pick<Bundle, 'tilesets'> {
  const isUsed = (path: string): boolean =>
    catalog.usesOf('tilesets', path).length > 0 || others.some(({ id }) => id === path);
  const palettes = [...catalog.tilesets].flatMap(([path, tileset]) =>
    tileset && isUsed(path)
      ? [[path, paletteOf(path, tileset, (one) => files.get(one.normalize('NFC')))] as const]
      : [],
  );
  return palettes.length > 0 ? { tilesets: Object.fromEntries(palettes) } : {};
}
