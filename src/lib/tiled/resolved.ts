// A map together with the files that it names. Nothing here is ever saved.
import type { TiledError } from './error';
import { tilesetOf, withoutFlags } from './gid';
import type { Sourced, Template, Tile, TiledMap, Tileset, TilesetReference } from './model';
import type { EffectiveObject } from './objects';

export interface ResolvedTileset {
  readonly firstGid: number;
  readonly reference: TilesetReference;
  /** The file that its pictures are relative to: its own, or the one it is embedded in. */
  readonly path: string;
  /** Absent if its file is missing or broken. */
  readonly tileset?: Tileset;
}

export interface ResolvedTemplate {
  readonly path: string;
  readonly template: Template;
  /** None or one. */
  readonly tilesets: readonly ResolvedTileset[];
}

export interface MissingFile {
  readonly kind: 'tileset' | 'template' | 'picture';
  readonly path: string;
  /** The file that names it, and the thing in that file that does. */
  readonly owner: string;
  readonly namedBy: Sourced;
  /** Present if the file is there but cannot be read. */
  readonly error?: TiledError;
}

export interface ResolvedMap {
  readonly path: string;
  readonly map: TiledMap;
  readonly tilesets: readonly ResolvedTileset[];
  /** By the path as objects write it. */
  readonly templates: ReadonlyMap<string, ResolvedTemplate>;
  readonly missing: readonly MissingFile[];
  /** What a project makes of an object, where that is not just what the map says. */
  readonly interpret?: (object: EffectiveObject) => EffectiveObject;
}

export interface FoundTile {
  readonly from: ResolvedTileset;
  /** Within its tileset. */
  readonly id: number;
  /** Absent for a tile that its tileset says nothing about. */
  readonly tile?: Tile;
}

export function findTile(tilesets: readonly ResolvedTileset[], gid: number): FoundTile | undefined {
  const from = tilesetOf(tilesets, gid);
  if (!from) return undefined;
  const id = withoutFlags(gid) - from.firstGid;
  return { from, id, tile: from.tileset?.tiles.get(id) };
}
