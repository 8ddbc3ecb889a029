// Small LDtk projects, made in code.
import { createRaster, encodePng } from '../../src/lib/pictures';

type Json = Record<string, unknown>;

/** A picture whose every pixel says where it is: red is its x, and green its y. */
export function numberedPicture(width: number, height: number): Uint8Array {
  const raster = createRaster(width, height);
  for (let at = 0; at < width * height; at++)
    raster.data.set([at % width, Math.floor(at / width), 0, 255], at * 4);
  return encodePng(raster);
}

export const LAYER_DEFINITIONS = {
  entities: { uid: 1, identifier: 'Entities', __type: 'Entities', gridSize: 8 },
  collisions: {
    ...{ uid: 2, identifier: 'Collisions', __type: 'IntGrid', gridSize: 8 },
    intGridValues: [
      { value: 1, identifier: 'walls', color: '#112233' },
      { value: 2, identifier: 'water', color: '#0000FF' },
    ],
  },
  art: { uid: 3, identifier: 'Art', __type: 'AutoLayer', gridSize: 8, tilesetDefUid: 9 },
};

export const ldtkLayer = (
  { uid, identifier, __type, gridSize }: (typeof LAYER_DEFINITIONS)['entities'],
  given: Json = {},
): Json => ({
  ...{ layerDefUid: uid, __identifier: identifier, __type, __gridSize: gridSize },
  ...{ __cWid: 24 / gridSize, __cHei: 16 / gridSize, ...given },
});

/** Three cells by two. */
export const ldtkLevel = (identifier: string, layerInstances: Json[] = [], given: Json = {}) => ({
  ...{ identifier, pxWid: 24, pxHei: 16, __bgColor: '#40465B', layerInstances, ...given },
});

/** Its tileset is `art/cave.png`, 32 by 16. */
export const ldtkProject = (given: Json, defs: Json = {}): string =>
  JSON.stringify({
    jsonVersion: '1.5.3',
    worldLayout: 'Free',
    defs: {
      layers: Object.values(LAYER_DEFINITIONS),
      tilesets: [
        {
          uid: 9,
          identifier: 'Cave',
          relPath: 'art/cave.png',
          pxWid: 32,
          pxHei: 16,
          tileGridSize: 8,
        },
      ],
      ...defs,
    },
    ...given,
  });
