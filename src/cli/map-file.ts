import { resolve, sep } from 'node:path';
import { encodeText, textFile } from '../lib/content/encoding';
import { writeMap, type Format, type TiledMap } from '../lib/tiled';
import { writeFile } from '../node/disk/write-file';
import { ProblemsError } from '../node/errors';

export const fullPath = (path: string): string => resolve(path).replaceAll(sep, '/');

export function mapFormatOf(path: string): Format {
  if (/\.(tmx|xml)$/i.test(path)) return 'xml';
  if (/\.(tmj|json)$/i.test(path)) return 'json';
  throw ProblemsError.about(path, "A map's name must end in .tmx, .tmj or .json.");
}

export function saveMap(path: string, map: TiledMap): void {
  writeFile(path, encodeText(textFile(writeMap(map, mapFormatOf(path)))));
}
