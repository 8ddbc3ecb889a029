import type { Bundle } from '../../model/bundle';
import { own } from '../../model/data';
import type { LevelMap } from '../../model/level-map';
import { packCells, type Scenery } from '../../model/scenery';
import { flagsOf, withFlags, withoutFlags } from '../../tiled/gid';
import { tileLayers } from './layers';

/** A generated floor with the scenery that its dressing comes to. Any other map is as it was. */
export function withScenery(map: LevelMap, bundle: Pick<Bundle, 'maps' | 'tilesets'>): LevelMap {
  const { dressing, width, height } = map;
  const palette = own(bundle.tilesets ?? {}, dressing?.tileset ?? '');
  if (!dressing || !palette) return map;

  const pictures = { ...palette.pictures };
  const tiles: Scenery['tiles'] = {};
  const numbers = new Map<Scenery['tiles'][number], number>();
  let { overhang } = palette;
  const layers = tileLayers(map, dressing, palette, bundle.maps).map(({ gids, vault }, index) => {
    const source = vault === undefined ? undefined : bundle.maps[vault]!.scenery!;
    Object.assign(pictures, source?.pictures);
    overhang = Math.max(overhang, source?.overhang ?? 0);
    // Each vault numbers its tiles in its own way, so all are numbered anew.
    const renumber = (gid: number): number => {
      const art = source ? source.tiles[withoutFlags(gid)]! : palette.arts[gid - 1]!;
      if (!numbers.has(art)) tiles[numbers.set(art, numbers.size + 1).size] = art;
      return withFlags(numbers.get(art)!, flagsOf(gid));
    };
    return {
      id: index + 1,
      kind: 'tiles',
      cells: packCells(gids.map((gid) => gid && renumber(gid))),
      opacity: 1,
      blendMode: 'normal',
      offset: [0, 0],
      parallax: [1, 1],
    } satisfies Scenery['layers'][number];
  });
  const { tileWidth, tileHeight } = palette;
  const scenery: Scenery = {
    ...{ tileWidth, tileHeight, renderOrder: 'right-down', parallaxOrigin: [0, 0] },
    ...{ area: { x: 0, y: 0, width, height }, layers, tiles, overhang, pictures },
  };
  return { ...map, scenery };
}

/** The cells whose terrain the map's scenery does not show. */
export function undrawnTerrain({ scenery, dressing, terrain = {} }: LevelMap): Set<number> {
  if (!scenery) return new Set(Object.values(terrain).flat());
  return new Set(dressing?.pools.flatMap(({ tiles, cells }) => (tiles === undefined ? cells : [])));
}
