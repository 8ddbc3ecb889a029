// Baking: a generated floor as a Tiled map that looks and plays as the floor does.
import { tileLayers, type TileLayer } from '../../generate/dress/layers';
import type { Bundle } from '../../model/bundle';
import { hexOf } from '../../model/color';
import { own } from '../../model/data';
import { withSecretsWalled, SOLID, type LevelMap } from '../../model/level-map';
import {
  Cells,
  createMap,
  createObjectLayer,
  createProperties,
  createTile,
  createTileLayer,
  createTileset,
  resolveMap,
} from '../../tiled';
import type { ResolvedMap, TiledMap, TileLayer as TiledLayer, Tileset } from '../../tiled';
import { adoptGids, withTileset } from '../../tiled/edit/tilesets';
import type { Checked } from '../checker';
import type { Files } from '../files';
import { compilePalette } from './palette';
import { solidCells } from './solid';
import { TERRAIN_PROPERTY } from './terrain';
import { tiledObject } from './to-tiled-objects';

export interface BakeOptions {
  /** Where in the project the map will be, which its paths count from. */
  path: string;
  /** Puts the tilesets inside the map, so that it can be played wherever it is copied to. */
  standsAlone?: boolean;
  /** For a floor whose generator names no tileset. Without this too, the map has no art. */
  art?: { tileset: string; layers: TileLayer[] };
}

type Project = Pick<Checked, 'catalog' | 'content'> & {
  bundle: Pick<Bundle, 'maps'>;
  files: Files;
};

type Draft = Omit<TileLayer, 'vault'> &
  Partial<Pick<TiledLayer, 'properties' | 'tintColor' | 'visible'>>;

const FLOOR_GID = 1;
const WALL_GID = 2;

const ARTLESS = createTileset({
  name: 'plain',
  tileWidth: 16,
  tileHeight: 16,
  tileCount: 2,
  columns: 0,
  tiles: new Map(['floor', 'wall'].map((name, id) => [id, createTile({ id, class: name })])),
});

/** Gives each terrain a layer that names it. It takes the art of its cells, or else tints the ground. */
function withTerrainLayers(layers: Draft[], floor: LevelMap, { content }: Project): Draft[] {
  const walls = layers.findIndex(({ name }) => name === 'Walls');
  const below = walls < 0 ? layers : layers.slice(0, walls);
  const added = Object.entries(floor.terrain ?? {}).flatMap(([ref, cells]) => {
    const blank = (): Draft => ({
      name: ref,
      gids: new Uint32Array(floor.width * floor.height),
      properties: createProperties({ [TERRAIN_PROPERTY]: ref }),
    });
    const tintColor = hexOf(own(content.terrain, ref)?.color ?? 'steelblue');
    const drawn = blank();
    const tinted = { ...blank(), tintColor };
    for (const cell of cells) {
      const top = below.findLast(({ gids }) => gids[cell])!;
      (top === layers[0] ? tinted : drawn).gids[cell] = top.gids[cell]!;
      if (top !== layers[0]) top.gids[cell] = 0;
    }
    return [drawn, tinted];
  });
  return [...below, ...added, ...layers.slice(below.length)].filter(({ gids }) =>
    gids.some(Boolean),
  );
}

function withLayers(map: TiledMap, drafts: Draft[]): TiledMap {
  const { width, height, nextLayerId } = map;
  const added = drafts.map(({ gids, ...rest }, index) => {
    const cells = Cells.from({ x: 0, y: 0, width, height }, gids);
    return createTileLayer({ ...rest, id: nextLayerId + index, width, height, cells });
  });
  return { ...map, layers: [...map.layers, ...added], nextLayerId: nextLayerId + added.length };
}

/** The map's tilesets and its art, or no art if the project has no such tileset. */
function drawn(floor: LevelMap, project: Project, { path, standsAlone, art }: BakeOptions) {
  const { catalog, bundle, files } = project;
  const { dressing } = floor;
  const from = dressing?.tileset ?? art?.tileset ?? '';
  const tileset = catalog.tilesets.get(from);
  const { tileWidth, tileHeight } = tileset ?? ARTLESS;
  const map = createMap({ width: floor.width, height: floor.height, tileWidth, tileHeight });
  const named = (owner: string, one: Tileset, firstGid = 1, isEmbedded = standsAlone) => ({
    firstGid,
    path: owner,
    tileset: one,
    reference: isEmbedded ? { firstGid, tileset: one } : { firstGid, source: owner },
  });
  const empty = resolveMap(map, path, { read: () => undefined });
  let resolved: ResolvedMap = withTileset(
    empty,
    tileset ? named(from, tileset) : named(path, ARTLESS, 1, true),
  ).resolved;
  if (!tileset) {
    const gids = Uint32Array.from(floor.rows.join(''), (mark) =>
      mark === SOLID ? WALL_GID : FLOOR_GID,
    );
    return { resolved, layers: [{ name: 'Ground', gids }] };
  }
  if (dressing?.tileset === undefined) return { resolved, layers: art?.layers ?? [] };
  const palette = compilePalette(from, tileset, (one) => files.get(one));
  const layers = tileLayers(floor, dressing, palette, bundle.maps).map(({ name, gids, vault }) => {
    if (vault === undefined) return { name, gids };
    const sources = catalog.maps
      .get(vault)!
      .resolved!.tilesets.map((one) =>
        standsAlone ? named(one.path, one.tileset!, one.firstGid) : one,
      );
    for (const source of sources) resolved = withTileset(resolved, source).resolved;
    return { name, gids: adoptGids(resolved, sources, gids).gids };
  });
  return { resolved, layers };
}

export function bakeFloor(made: LevelMap, project: Project, options: BakeOptions): TiledMap {
  const floor = withSecretsWalled(made);
  const { resolved, layers } = drawn(floor, project, options);
  let map = withLayers(resolved.map, withTerrainLayers(layers, floor, project));

  // In a vault, a tile may have been solid only by the name of its layer.
  const { blocked } = solidCells({ ...resolved, map }).grid;
  const gids = Uint32Array.from(
    floor.rows.join(''),
    (mark, cell) => +(mark === SOLID && !blocked[cell]),
  );
  if (gids.some(Boolean)) map = withLayers(map, [{ name: 'Collision', gids, visible: false }]);

  const objects = floor.objects.map((object) => tiledObject(object, map));
  return {
    ...map,
    layers: [...map.layers, createObjectLayer({ id: map.nextLayerId, name: 'Objects', objects })],
    nextLayerId: map.nextLayerId + 1,
    nextObjectId: objects.reduce((most, { id }) => Math.max(most, id), 0) + 1,
  };
}
