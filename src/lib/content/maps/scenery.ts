// Turns a Tiled map into a scene to draw: live for the editor, packed as JSON for the player.
import { packCells } from '../../model/scenery';
import type {
  PackedCells,
  Prop,
  SceneryLayers,
  SceneLayer,
  Scenery,
  TileArt,
  Tint,
} from '../../model/scenery';
import { effectiveObject, flagsOf, mapBounds, placeLayers, withoutFlags } from '../../tiled';
import type { Cells, EffectiveObject, PlacedLayer, Rectangle, ResolvedMap } from '../../tiled';
import { isObjectClass } from './game-objects';
import { pictureUrl, TileArts, wholePicture, type FileAt } from './tile-art';

/** These move or go away in play, so they are never part of the scenery. */
const ACTORS = ['monster', 'npc', 'item'];

/** Tiled puts alpha first, and CSS last. */
export const cssColor = (color: string): string =>
  `#${color.slice(-6)}${color.replace('#', '').slice(0, -6)}`;

function tintOf(colors: readonly string[]): Tint {
  const channel = (color: string, i: number): number =>
    parseInt(`${cssColor(color)}ff`.slice(1 + i * 2, 3 + i * 2), 16) / 255;
  return [0, 1, 2, 3].map((i) => colors.reduce((product, color) => product * channel(color, i), 1));
}

function propOf(object: EffectiveObject, arts: TileArts): Prop | [] {
  const { tile, left, top, width, height, rotation, opacity } = object;
  if (!tile || !object.visible || ACTORS.includes(object.class)) return [];
  const { x, y } = object.object;
  const art = arts.artIn(tile.from, tile.id);
  const flags = flagsOf(tile.gid);
  const switched = Number.parseInt(String(tile.tile?.properties.get('switchedTile')?.value));
  const fixture = isObjectClass(object.class) && {
    fixture: object.object.id,
    ...(switched >= 0 && { switchedArt: arts.artIn(tile.from, switched) }),
  };
  return { art, flags, x, y, left, top, width, height, rotation, opacity, ...fixture };
}

/** A layer, or a group around it, with the property `when` shows only by day or by night. */
export const timeOfLayer = ({ layer, groups }: PlacedLayer): 'day' | 'night' | undefined =>
  [layer, ...groups]
    .map(({ properties }) => String(properties.get('when')?.value).trim().toLowerCase())
    .find((word) => word === 'day' || word === 'night');

function sceneLayer(
  resolved: ResolvedMap,
  placed: PlacedLayer,
  arts: TileArts,
): SceneLayer<Cells> | [] {
  const { layer, tintColors } = placed;
  const { tileWidth, tileHeight } = resolved.map;
  const shift = layer.kind === 'tiles' ? layer : { x: 0, y: 0 };
  const when = timeOfLayer(placed);
  const common = {
    ...(when && { when }),
    id: layer.id,
    opacity: placed.opacity,
    blendMode: layer.blendMode,
    ...(tintColors.length > 0 && { tint: tintOf(tintColors) }),
    offset: [placed.offsetX + shift.x * tileWidth, placed.offsetY + shift.y * tileHeight],
    parallax: [placed.parallaxX, placed.parallaxY],
  } satisfies Partial<SceneLayer<Cells>>;
  switch (layer.kind) {
    case 'tiles':
      return { ...common, kind: 'tiles', cells: layer.cells };
    case 'objects': {
      const objects = layer.objects.map((one) => effectiveObject(resolved, placed, one));
      const props = objects.flatMap((one) => propOf(one, arts));
      const blocks = new Set<number | undefined>(
        objects.flatMap((one) => (one.class === 'block' ? one.object.id : [])),
      );
      // A block is pushed onto plates and through doors, wherever it began.
      const rank = ({ fixture }: Prop): number => Number(blocks.has(fixture));
      if (layer.drawOrder !== 'index') props.sort((a, b) => rank(a) - rank(b) || a.y - b.y);
      return props.length > 0 ? { ...common, kind: 'props', props } : [];
    }
    case 'image': {
      if (!layer.image?.source) return [];
      const image = wholePicture(resolved.path, layer.image);
      return { ...common, kind: 'image', image, repeat: [layer.repeatX, layer.repeatY] };
    }
    case 'group':
      return [];
  }
}

export function sceneOf(
  resolved: ResolvedMap,
  arts: TileArts,
  area: Rectangle,
): SceneryLayers<Cells> {
  const { map } = resolved;
  return {
    tileWidth: map.tileWidth,
    tileHeight: map.tileHeight,
    renderOrder: map.renderOrder,
    area,
    ...(map.backgroundColor && { background: cssColor(map.backgroundColor) }),
    parallaxOrigin: [map.parallaxOriginX, map.parallaxOriginY],
    layers: placeLayers(map.layers).flatMap((placed) =>
      placed.visible ? sceneLayer(resolved, placed, arts) : [],
    ),
  };
}

/** An edit leaves most layers as they were. */
const packings = new WeakMap<Cells, { key: string; packed: PackedCells }>();

function packedOnce(cells: Cells, area: Rectangle): PackedCells {
  const key = JSON.stringify(area);
  if (packings.get(cells)?.key !== key)
    packings.set(cells, { key, packed: packCells(cells.copy(area)) });
  return packings.get(cells)!.packed;
}

/** Nothing for a map whose tile and image layers have no art: the player dresses it instead. */
export function sceneryOf(resolved: ResolvedMap, fileAt: FileAt): Scenery | undefined {
  const area = mapBounds(resolved.map);
  const arts = new TileArts(resolved, fileAt);
  const scene = sceneOf(resolved, arts, area);
  const tiles: Scenery['tiles'] = {};
  const ground: TileArt[] = [];
  const props: TileArt[] = [];
  const layers = scene.layers.map((layer) => {
    if (layer.kind === 'image') ground.push(layer.image);
    if (layer.kind === 'props')
      for (const { art, switchedArt = art } of layer.props) props.push(art, switchedArt);
    if (layer.kind !== 'tiles') return layer;
    const cells = packedOnce(layer.cells, area);
    for (const gid of layer.cells.distinct()) {
      const art = arts.artOf(withoutFlags(gid));
      if (art?.picture) ground.push((tiles[withoutFlags(gid)] = art));
    }
    return { ...layer, cells };
  });
  if (!ground.some(({ picture }) => picture.startsWith('data:') || fileAt(picture)))
    return undefined;
  const shown = [...ground, ...props].flatMap((art) => [art, ...(art.frames ?? [])]);
  const paths = [...new Set(shown.map(({ picture }) => picture))];
  const pictures = Object.fromEntries(
    paths.map((path) => [path, pictureUrl(path, fileAt)]).filter(([, url]) => url),
  );
  return { ...scene, layers, tiles, overhang: arts.overhang, pictures };
}
