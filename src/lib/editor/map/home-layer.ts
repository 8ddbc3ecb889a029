// Which layer a brush paints on when it is taken up.
import { isPlatformLayer } from '../../content/maps/platforms';
import { isSolidLayer, isSolidTile, type On } from '../../content/maps/solid';
import { terrainIn } from '../../content/maps/terrain';
import { findTile, type PlacedLayer, type ResolvedTileset } from '../../tiled';
import { isWithinReach } from './game-objects';

export interface Brush {
  /** The tile that stands for it, and the tilesets that its gid counts from. */
  gid: number;
  tilesets: readonly ResolvedTileset[];
  /** The layer that it was copied from. */
  layerName?: string;
  /** Whether a gid of the open map is one of its tiles. */
  showsIn(gid: number): boolean;
}

export const isSolidBrush = ({ tilesets, gid }: Brush, on?: On): boolean =>
  isSolidTile(findTile(tilesets, gid)?.tile, on);

/** Whether it leaves its tiles as they are: it makes them no wall, platform or terrain. */
const isPlainOn = (on: On, placed: PlacedLayer): boolean =>
  !isSolidLayer(placed, on) && !isPlatformLayer(placed) && !terrainIn(placed.layer.properties);

const isNamedByTiles = (tilesets: readonly ResolvedTileset[], name: string): boolean =>
  tilesets.some(({ tileset }) =>
    [...(tileset?.tiles.values() ?? [])].some(
      (tile) => tile.properties.get('layer')?.value === name,
    ),
  );

/** The one with the most kinds of the brush's tiles. */
function layerShowing(
  layers: readonly PlacedLayer[],
  brush: Brush,
  on: On,
): PlacedLayer | undefined {
  const counted = layers.flatMap((placed) => {
    const gids = placed.layer.kind === 'tiles' ? [...placed.layer.cells.distinct()] : [];
    const kinds = gids.filter((gid) => brush.showsIn(gid)).length;
    // A collision layer may mark its cells with any tile.
    return kinds > 0 ? { placed, score: 2 * kinds + Number(isPlainOn(on, placed)) } : [];
  });
  return counted.toSorted((a, b) => a.score - b.score).at(-1)?.placed;
}

/**
 * A tile may name the layer that it belongs on, but a chosen layer that no tile names stays chosen.
 * Until one is chosen, other tiles go where they are already, or else where they stay what they are.
 */
export function homeLayer(
  map: On & { layers: readonly PlacedLayer[]; tilesets: readonly ResolvedTileset[] },
  brush: Brush,
  current: PlacedLayer | undefined,
  isChosen: boolean,
): PlacedLayer | undefined {
  const { layers, tilesets } = map;
  const isPlain = (placed: PlacedLayer): boolean => isPlainOn(map, placed);
  const tileLayers = layers.filter(({ layer }) => layer.kind === 'tiles');
  const open = tileLayers.filter(isWithinReach);
  const wanted = findTile(brush.tilesets, brush.gid)?.tile?.properties.get('layer')?.value;
  const named = tileLayers.find(({ layer }) => layer.name === wanted);
  const kept = current?.layer.kind === 'tiles' ? current : undefined;
  if (kept && isChosen) return named && isNamedByTiles(tilesets, kept.layer.name) ? named : kept;
  const home =
    open.find(({ layer }) => layer.name === brush.layerName) ??
    named ??
    layerShowing(open, brush, map);
  const nearest = kept ?? open.at(-1);
  if (home || !nearest || isPlain(nearest) || isSolidBrush(brush, map)) return home ?? nearest;
  const below = open.slice(0, open.indexOf(nearest));
  return below.findLast(isPlain) ?? open.find(isPlain) ?? nearest;
}
