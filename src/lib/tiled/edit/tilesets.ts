// Gids belong to one map, so tiles that come from elsewhere must bring their tilesets.
import { relativePath, resolvePath } from '../file-paths';
import { flagsOf, tilesetOf, withFlags, withoutFlags } from '../gid';
import { allLayers } from '../layers';
import type { Image, TiledMap, Tileset } from '../model';
import type { ResolvedMap, ResolvedTileset } from '../resolved';
import { gidSpan } from '../sheet';

/** Clears every tileset, and every gid in use: a missing tileset's size is not known. */
function nextFirstGid({ map, tilesets }: ResolvedMap): number {
  let next = 1;
  const clear = (gid: number): void => void (next = Math.max(next, withoutFlags(gid) + 1));
  for (const { firstGid, tileset } of tilesets)
    clear(firstGid + Math.max(1, tileset ? gidSpan(tileset) : 1) - 1);
  for (const layer of allLayers(map.layers)) {
    if (layer.kind === 'tiles') layer.cells.forEach(clear);
    if (layer.kind === 'objects') for (const { gid } of layer.objects) clear(gid ?? 0);
  }
  return next;
}

/** The tileset with each of its pictures' paths as `change` gives it. */
export function withPicturePaths(tileset: Tileset, change: (source: string) => string): Tileset {
  const move = <T extends { readonly image?: Image }>(owner: T): T =>
    owner.image
      ? { ...owner, image: { ...owner.image, source: change(owner.image.source) } }
      : owner;
  return {
    ...move(tileset),
    tiles: new Map([...tileset.tiles].map(([id, tile]) => [id, move(tile)])),
  };
}

const rehomed = (tileset: Tileset, from: string, to: string): Tileset =>
  withPicturePaths(tileset, (source) => relativePath(to, resolvePath(from, source)));

function identityOf({ reference, path, tileset }: ResolvedTileset): string {
  if (reference.source !== undefined || !tileset) return path;
  const { name, tileWidth, tileHeight, image } = tileset;
  return JSON.stringify([name, tileWidth, tileHeight, image && resolvePath(path, image.source)]);
}

/** A tileset of any map, as this map has it, if it does. */
export const sameTileset = (
  { tilesets }: ResolvedMap,
  wanted: ResolvedTileset,
): ResolvedTileset | undefined => tilesets.find((one) => identityOf(one) === identityOf(wanted));

/** The map with a tileset added, unless it has it already, and where its gids start there. */
export function withTileset(
  target: ResolvedMap,
  wanted: ResolvedTileset,
): { resolved: ResolvedMap; firstGid: number } {
  const had = sameTileset(target, wanted);
  if (had) return { resolved: target, firstGid: had.firstGid };
  const firstGid = nextFirstGid(target);
  const embedded =
    wanted.reference.tileset && rehomed(wanted.reference.tileset, wanted.path, target.path);
  const added: ResolvedTileset = embedded
    ? { firstGid, reference: { firstGid, tileset: embedded }, path: target.path, tileset: embedded }
    : {
        ...wanted,
        firstGid,
        reference: { firstGid, source: relativePath(target.path, wanted.path) },
      };
  const map = { ...target.map, tilesets: [...target.map.tilesets, added.reference] };
  return { resolved: { ...target, map, tilesets: [...target.tilesets, added] }, firstGid };
}

/** Renumbers gids of a map with the tilesets `from` for another map, which gains those it lacks. */
export function adoptGids(
  target: ResolvedMap,
  from: readonly ResolvedTileset[],
  gids: Uint32Array,
): { map: TiledMap; gids: Uint32Array } {
  const firstGids = new Map<ResolvedTileset, number>();
  let resolved = target;
  const adopted = gids.map((gid) => {
    const source = tilesetOf(from, gid);
    if (!source) return 0;
    if (!firstGids.has(source)) {
      const result = withTileset(resolved, source);
      resolved = result.resolved;
      firstGids.set(source, result.firstGid);
    }
    return withFlags(withoutFlags(gid) - source.firstGid + firstGids.get(source)!, flagsOf(gid));
  });
  return { map: resolved.map, gids: adopted };
}
