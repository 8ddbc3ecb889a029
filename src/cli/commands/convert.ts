import { Command } from 'commander';
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Data } from '../../lib/model/data';
import {
  moveMap,
  readMap,
  resolveMap,
  withTileSizes,
  TiledError,
  withMemberTypes,
  type TiledMap,
} from '../../lib/tiled';
import { ProblemsError } from '../../node/errors';
import { readLegible, readText } from '../../node/folder';
import { tiledProjectAround } from '../../node/map-source';
import { fullPath, mapFormatOf, saveMap } from '../map-file';
import { forceOption, refuseGameFiles, type ForceFlag } from '../out-file';
import { print, printJson } from '../output';

function loadMap(file: string): TiledMap {
  try {
    return readMap(readLegible(file).text);
  } catch (error) {
    if (!(error instanceof TiledError)) throw Object.assign(error as Error, { path: file });
    const { line, column, message } = error;
    throw new ProblemsError([{ severity: 'error', file, line, column, message }]);
  }
}

/** A file that the map names. One that cannot be read is only missing: its path is still kept. */
function readNamed(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? readText(path).text : undefined;
  } catch {
    return undefined;
  }
}

/** The nearest .tiled-project only refines types, so none is needed. */
function typesAround(folder: string): Data {
  try {
    const path = tiledProjectAround(folder);
    return path === undefined ? null : (JSON.parse(readText(path).text) as Data);
  } catch {
    return null;
  }
}

export const convert = new Command('convert')
  .summary('convert a Tiled map between TMX and JSON')
  .description(
    'Reads a Tiled map and writes it as TMX or JSON. Its tilesets, templates and pictures stay ' +
      'where they are, and the paths to them are made right for the new file.',
  )
  .argument('<in>', 'a map in either format')
  .argument('<out>', 'the file to write: .tmx for TMX, .tmj or .json for JSON')
  .option('--json', 'print one JSON value and nothing else')
  .addOption(forceOption())
  .addHelpText('after', '\nExample:\n  delvewright convert maps/gate.tmx web/gate.tmj')
  .action((from: string, to: string, flags: ForceFlag & { json?: boolean }) => {
    const format = mapFormatOf(to);
    // Writing a map anew in its own place loses nothing.
    if (resolve(from) !== resolve(to)) refuseGameFiles([to], flags);
    let map = withMemberTypes(loadMap(from), typesAround(dirname(resolve(from))));
    if (format === 'json' && map.origin?.element) {
      map = withTileSizes(resolveMap(map, fullPath(from), { read: readNamed }));
    }
    saveMap(to, moveMap(map, fullPath(from), fullPath(to)));
    if (flags.json)
      printJson({ file: to, format: format === 'xml' ? 'tmx' : 'json', problems: [] });
    else print(`Wrote ${to}.`);
  });
