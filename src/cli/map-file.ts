import { resolve, sep } from 'node:path';
import { writeMap, type Format, type TiledMap } from '../lib/tiled';
import { ProblemsError } from './failure';
import { writeFile } from './folder';

export const fullPath = (path: string): string => resolve(path).replaceAll(sep, '/');

export function mapFormatOf(path: string): Format {
  if (/\.(tmx|xml)$/i.test(path)) return 'xml';
  if (/\.(tmj|json)$/i.test(path)) return 'json';
  throw ProblemsError.about(path, "A map's name must end in .tmx, .tmj or .json.");
}

/** Always as UTF-8, so a declaration that says otherwise is put right. */
export function saveMap(path: string, map: TiledMap): void {
  const text = writeMap(map, mapFormatOf(path));
  writeFile(path, text.replace(/^(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, '$1UTF-8'));
}
