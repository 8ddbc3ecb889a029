// A generated floor as layers of tiles, for the player to draw and for baking into a Tiled map.
import type { Dressing, Palette } from '../../model/dressing';
import { scatter, smoothNoise } from '../../model/hash';
import { SOLID, withSecretsWalled, type LevelMap } from '../../model/level-map';
import { chooseTiles, pickTile, shapeBeside, shapeWithin, tilesOfShape, WHOLE } from './tiles';
import { vaultArt } from './vault-art';

export interface TileLayer {
  name: string;
  /** For each cell, a tile of the palette by its id plus 1, or 0. */
  gids: Uint32Array;
  /** Set if these are instead the gids of a vault's own map. */
  vault?: string;
}

type Has = (x: number, y: number) => boolean;

class Dresser {
  readonly layers: TileLayer[] = [];

  constructor(
    private readonly map: LevelMap,
    private readonly palette: Palette,
    private readonly salt: number,
  ) {}

  /** Gives tiles to the cells that `has` picks. With `spills`, a corner set reaches the cells beside them. */
  paint(name: string, written: string | undefined, has: Has, spills?: Has): void {
    const choice = written === undefined ? undefined : chooseTiles(this.palette, written);
    if (!choice) return;
    const { width, height } = this.map;
    const isCorners = 'set' in choice && choice.set.type === 'corner';
    const tilesAt = (x: number, y: number): number[] | undefined => {
      if ('ids' in choice) return has(x, y) ? choice.ids : undefined;
      if (has(x, y)) {
        const shape = shapeWithin(has, x, y);
        return tilesOfShape(choice.set, isCorners && (spills || !(shape & 0xaa)) ? WHOLE : shape);
      }
      const fringe = isCorners && spills?.(x, y) && shapeBeside(has, x, y);
      return fringe ? tilesOfShape(choice.set, fringe) : undefined;
    };
    const gids = new Uint32Array(width * height).map((_, cell) => {
      const x = cell % width;
      const y = Math.floor(cell / width);
      const ids = tilesAt(x, y);
      return ids ? pickTile(this.palette, ids, scatter(x, y, this.salt)) + 1 : 0;
    });
    if (gids.some(Boolean)) this.layers.push({ name, gids });
  }

  decorate({ tiles, amount }: Dressing['decoration'][number], index: number, fits: Has): void {
    const salt = this.salt + index + 1;
    const isSet = 'set' in (chooseTiles(this.palette, tiles) ?? {});
    // Smooth noise is seldom near its ends, so a small share takes a wider slice of it.
    const slice = isSet ? Math.sqrt(amount) * (0.6 + 0.4 * amount) : amount;
    const noise = isSet ? smoothNoise : scatter;
    const has: Has = (x, y) => fits(x, y) && noise(x, y, salt) < slice;
    this.paint(`Decoration ${index + 1}`, tiles, has, fits);
  }
}

/** From the bottom up. */
export function tileLayers(
  map: LevelMap,
  dressing: Dressing,
  palette: Palette,
  maps: Readonly<Record<string, LevelMap>>,
): TileLayer[] {
  const { width, rows } = withSecretsWalled(map);
  const vaults = vaultArt(map, dressing, palette, maps);
  const among =
    (cells: ReadonlySet<number>): Has =>
    (x, y) =>
      x >= 0 && x < width && cells.has(y * width + x);
  const isSolid: Has = (x, y) => (rows[y]?.[x] ?? SOLID) === SOLID;
  const isInVault = among(vaults.cells);
  const isProp = among(vaults.ownSolids);
  const isWet = among(new Set(dressing.pools.flatMap(({ cells }) => cells)));
  const isWall: Has = (x, y) => isSolid(x, y) && !isProp(x, y);
  const isGround: Has = (x, y) => !isSolid(x, y) && !isInVault(x, y);
  const fits = {
    floor: (x, y) => isGround(x, y) && !isWet(x, y),
    wall: (x, y) => isGround(x, y + 1) && [-1, 0, 1].every((dx) => isWall(x + dx, y)),
  } satisfies Record<string, Has>;

  const dresser = new Dresser(map, palette, dressing.salt);
  const decorate = (on: keyof typeof fits): void =>
    dressing.decoration.forEach((one, i) => one.on === on && dresser.decorate(one, i, fits[on]));
  dresser.paint('Floor', dressing.floor, () => true);
  decorate('floor');
  dressing.pools.forEach(({ tiles, cells, bridges }, index) => {
    const under = new Set([...cells, ...(bridges?.cells ?? [])]);
    dresser.paint(`Pool ${index + 1}`, tiles, among(under), isGround);
  });
  dressing.pools.forEach(({ bridges }, index) => {
    if (bridges)
      dresser.paint(
        `Bridges ${index + 1}`,
        bridges.tiles ?? dressing.floor,
        among(new Set(bridges.cells)),
      );
  });
  dresser.layers.push(...vaults.layers);
  dresser.paint('Walls', dressing.walls, isWall);
  decorate('wall');
  dresser.layers.push(...vaults.hangings);
  return dresser.layers;
}
