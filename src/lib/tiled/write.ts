// Documents to text. One that was read in the same format keeps its layout.
import { writeMapTo, writeTemplateTo } from './codec/map';
import { JsonOutput, XmlOutput, type Output } from './codec/output';
import { writeTilesetTo } from './codec/tileset';
import type { Format, Sourced, Template, TiledMap, Tileset } from './model';
import type { DocumentKind } from './read';
import { printJson } from './syntax/json-print';

const FORMAT_VERSION = '1.10';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export function formatOf(path: string): Format | undefined {
  if (/\.(tmx|tsx|tx|xml)$/i.test(path)) return 'xml';
  return /\.(tmj|tsj|tj|json)$/i.test(path) ? 'json' : undefined;
}

function print(
  kind: DocumentKind,
  { origin }: Sourced,
  format: Format,
  fill: (root: Output) => void,
): string {
  const root = format === 'xml' ? new XmlOutput(kind, origin) : new JsonOutput(origin);
  if (format === 'json') root.set('type', kind);
  fill(root);
  const {
    before = format === 'xml' ? DECLARATION : '',
    after = '\n',
    indent = ' ',
    lineEnd = '\n',
  } = root.earlier?.layout ?? {};
  const body = root instanceof XmlOutput ? root.print(indent) : printJson(root.toValue());
  return (before + body + after).replace(lineEnd === '\n' ? /\r\n?/g : /\r\n?|\n/g, lineEnd);
}

const versioned = <T extends Sourced>(document: T): T =>
  document.origin?.layout ? document : { version: FORMAT_VERSION, ...document };

export const writeMap = (map: TiledMap, format: Format): string =>
  print('map', map, format, (root) => writeMapTo(root, versioned(map)));

export const writeTileset = (tileset: Tileset, format: Format): string =>
  print('tileset', tileset, format, (root) => writeTilesetTo(root, versioned(tileset)));

export const writeTemplate = (template: Template, format: Format): string =>
  print('template', template, format, (root) => writeTemplateTo(root, template));
