// A map cannot be played without its tilesets and templates, so one that is lost gets a blank.
import { textFile } from '../../content/encoding';
import type { ProjectFile } from '../../content/files';
import { createTileset, formatOf, NO_PROPERTIES, writeTemplate, writeTileset } from '../../tiled';
import type { TiledDocument } from '../../tiled';
import { stemOf } from './source';

const USUAL_SIZE = { tileWidth: 16, tileHeight: 16 };

/** The tileset names a picture that is not there, so that the project goes on warning of it. */
export function standInFor(
  path: string,
  kind: 'tileset' | 'template',
  owner: TiledDocument,
): ProjectFile {
  const format = formatOf(path) ?? 'xml';
  const object = { id: 0, x: 0, y: 0, properties: NO_PROPERTIES };
  if (kind === 'template') return textFile(writeTemplate({ object }, format));
  const { tileWidth, tileHeight } = owner.kind === 'map' ? owner.map : USUAL_SIZE;
  const name = stemOf(path);
  const image = { source: `${name}.png` };
  return textFile(writeTileset(createTileset({ name, tileWidth, tileHeight, image }), format));
}
