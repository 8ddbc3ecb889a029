// Rewrites the paths in a document, as when it is saved in another folder.
import { isAbsolute, relativePath, resolvePath } from './file-paths';
import type * as Model from './model';

type Rewrite = (path: string) => string;

function inProperty(property: Model.Property, rewrite: Rewrite): Model.Property {
  switch (property.type) {
    case 'file':
      return { ...property, value: rewrite(property.value) };
    case 'class':
      return { ...property, value: inProperties(property.value, rewrite) };
    case 'list':
      return { ...property, value: property.value.map((item) => inProperty(item, rewrite)) };
    default:
      return property;
  }
}

const inProperties = (properties: Model.Properties, rewrite: Rewrite): Model.Properties =>
  new Map([...properties].map(([name, property]) => [name, inProperty(property, rewrite)]));

interface Owner {
  readonly properties: Model.Properties;
  readonly image?: Model.Image;
  readonly template?: string;
  readonly editorSettings?: Model.EditorSettings;
}

/** The paths that a thing holds itself, apart from those of its children. */
function inOwn<T extends Owner>(thing: T, rewrite: Rewrite): T {
  const { image, template, editorSettings: settings } = thing;
  const target = settings?.export?.target;
  return {
    ...thing,
    properties: inProperties(thing.properties, rewrite),
    ...(image && { image: { ...image, source: rewrite(image.source) } }),
    ...(template && { template: rewrite(template) }),
    ...(target && {
      editorSettings: { ...settings, export: { ...settings.export, target: rewrite(target) } },
    }),
  };
}

function inLayer<L extends Model.Layer>(layer: L, rewrite: Rewrite): L {
  return {
    ...inOwn(layer, rewrite),
    ...(layer.kind === 'group' && { layers: layer.layers.map((one) => inLayer(one, rewrite)) }),
    ...(layer.kind === 'objects' && { objects: layer.objects.map((one) => inOwn(one, rewrite)) }),
  };
}

function inTileset(tileset: Model.Tileset, rewrite: Rewrite): Model.Tileset {
  const inTile = (tile: Model.Tile): Model.Tile => ({
    ...inOwn(tile, rewrite),
    ...(tile.collision && { collision: inLayer(tile.collision, rewrite) }),
  });
  return {
    ...inOwn(tileset, rewrite),
    tiles: new Map([...tileset.tiles].map(([id, tile]) => [id, inTile(tile)])),
    terrains: tileset.terrains.map((terrain) => inOwn(terrain, rewrite)),
    wangSets: tileset.wangSets.map((set) => ({
      ...inOwn(set, rewrite),
      colors: set.colors.map((color) => inOwn(color, rewrite)),
    })),
  };
}

/** The map as it must be written at `to`, to name the same files as it did at `from`. */
export function moveMap(map: Model.TiledMap, from: string, to: string): Model.TiledMap {
  if (resolvePath(from, '.') === resolvePath(to, '.')) return map;
  const rewrite: Rewrite = (path) =>
    path === '' || isAbsolute(path) ? path : relativePath(to, resolvePath(from, path));
  return {
    ...inOwn(map, rewrite),
    layers: map.layers.map((layer) => inLayer(layer, rewrite)),
    tilesets: map.tilesets.map((reference) =>
      reference.tileset
        ? { ...reference, tileset: inTileset(reference.tileset, rewrite) }
        : { ...reference, source: rewrite(reference.source) },
    ),
  };
}
