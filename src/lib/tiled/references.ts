// The files that a document names, and changing those names in its text.
import { parseXml } from '@rgrove/parse-xml';
import { allLayers } from './layers';
import type { Image, TilesetReference } from './model';
import type { TiledDocument } from './read';
import { imagesOf, isFileImage } from './resolve';
import type { MissingFile } from './resolved';

export interface FileReference {
  readonly kind: MissingFile['kind'];
  readonly written: string;
}

const ofImages = (images: Image[]): FileReference[] =>
  images.filter(isFileImage).map(({ source }) => ({ kind: 'picture', written: source }));

const ofTileset = ({ source, tileset }: TilesetReference): FileReference[] =>
  tileset ? ofImages(imagesOf(tileset)) : [{ kind: 'tileset', written: source }];

function everyReference(document: TiledDocument): FileReference[] {
  if (document.kind === 'tileset') return ofImages(imagesOf(document.tileset));
  if (document.kind === 'template')
    return document.template.tileset ? ofTileset(document.template.tileset) : [];
  const ofLayers = allLayers(document.map.layers).flatMap((layer): FileReference[] => {
    if (layer.kind === 'image') return ofImages(layer.image ? [layer.image] : []);
    if (layer.kind !== 'objects') return [];
    return layer.objects.flatMap(({ template }) =>
      template ? { kind: 'template', written: template } : [],
    );
  });
  return [...document.map.tilesets.flatMap(ofTileset), ...ofLayers];
}

/** Each once, and not what those files name in turn. */
export const referencesIn = (document: TiledDocument): FileReference[] => [
  ...new Map(everyReference(document).map((one) => [one.written, one])).values(),
];

const IN_JSON = /("(?:source|template|image)"\s*:\s*)("(?:[^"\\]|\\.)*")/g;
/** Comments and CDATA are matched only to be passed over. */
const IN_XML = /<!--.*?-->|<!\[CDATA\[.*?\]\]>|(\s(?:source|template)\s*=\s*)("[^"<]*"|'[^'<]*')/gs;

const fromXml = (quoted: string): string =>
  parseXml(`<a b=${quoted}/>`, { ignoreUndefinedEntities: true }).root!.attributes.b!;

const toXml = (path: string): string =>
  `"${path.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')}"`;

/** Changes references, by how they are written, and keeps every other byte. */
export function repoint(text: string, changes: ReadonlyMap<string, string>): string {
  const isJson = /^\s*\{/.test(text);
  return text.replace(isJson ? IN_JSON : IN_XML, (whole, name?: string, quoted?: string) => {
    const path = quoted && changes.get(isJson ? JSON.parse(quoted) : fromXml(quoted));
    return path ? name + (isJson ? JSON.stringify(path) : toXml(path)) : whole;
  });
}
