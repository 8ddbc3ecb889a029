// Changes every path and every property of a map, wherever it stands.
import type * as Model from './model';

export interface Change {
  /** For templates, tilesets, images and export targets. */
  path(path: string): string;
  property(property: Model.Property): Model.Property;
}

/** The very same properties if none changes, since a map may have them by the ten thousand. */
export function changeEach(
  properties: Model.Properties,
  change: (property: Model.Property, name: string) => Model.Property,
): Model.Properties {
  const changed = [...properties].map(([name, one]) => [name, change(one, name)] as const);
  return changed.every(([name, one]) => one === properties.get(name))
    ? properties
    : new Map(changed);
}

interface Owner {
  readonly properties: Model.Properties;
  readonly image?: Model.Image;
  readonly template?: string;
  readonly editorSettings?: Model.EditorSettings;
}

/** What a thing holds itself, apart from its children. */
function inOwn<T extends Owner>(thing: T, change: Change): T {
  const { image, template, editorSettings: settings } = thing;
  const target = settings?.export?.target;
  const properties = changeEach(thing.properties, change.property);
  if (properties === thing.properties && !image && !template && !target) return thing;
  return {
    ...thing,
    properties,
    ...(image && { image: { ...image, source: change.path(image.source) } }),
    ...(template && { template: change.path(template) }),
    ...(target && {
      editorSettings: { ...settings, export: { ...settings.export, target: change.path(target) } },
    }),
  };
}

function inLayer<L extends Model.Layer>(layer: L, change: Change): L {
  return {
    ...inOwn(layer, change),
    ...(layer.kind === 'group' && { layers: layer.layers.map((one) => inLayer(one, change)) }),
    ...(layer.kind === 'objects' && { objects: layer.objects.map((one) => inOwn(one, change)) }),
  };
}

function inTileset(tileset: Model.Tileset, change: Change): Model.Tileset {
  const inTile = (tile: Model.Tile): Model.Tile => ({
    ...inOwn(tile, change),
    ...(tile.collision && { collision: inLayer(tile.collision, change) }),
  });
  return {
    ...inOwn(tileset, change),
    tiles: new Map([...tileset.tiles].map(([id, tile]) => [id, inTile(tile)])),
    terrains: tileset.terrains.map((terrain) => inOwn(terrain, change)),
    wangSets: tileset.wangSets.map((set) => ({
      ...inOwn(set, change),
      colors: set.colors.map((color) => inOwn(color, change)),
    })),
  };
}

export function rewriteMap(map: Model.TiledMap, change: Change): Model.TiledMap {
  return {
    ...inOwn(map, change),
    layers: map.layers.map((layer) => inLayer(layer, change)),
    tilesets: map.tilesets.map((reference) =>
      reference.tileset
        ? { ...reference, tileset: inTileset(reference.tileset, change) }
        : { ...reference, source: change.path(reference.source) },
    ),
  };
}
