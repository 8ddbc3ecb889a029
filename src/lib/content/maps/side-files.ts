// The JSON files that Tiled keeps beside maps: its project and its worlds.
import { parse } from 'jsonc-parser';
import type { Data } from '../../model/data';
import { memoize } from '../../model/memoize';
import { isTiledProject, isWorld, parseWorld } from '../../tiled';
import { Fault } from '../../tiled/syntax/fault';
import { parseJson, type JsonNode } from '../../tiled/syntax/json';
import { textOf, type Files, type ProjectFile } from '../files';
import { positionsIn, type Problem } from '../problem';

export interface SideFile {
  path: string;
  /** Absent if it cannot be read. */
  root?: JsonNode;
  data: Data;
  problems: Problem[];
}

const readSideFile = memoize((file: ProjectFile, path: string): SideFile => {
  const text = textOf(file) ?? '';
  try {
    const root = isWorld(path) ? parseWorld(text) : parseJson(text);
    return { path, root, data: parse(text) as Data, problems: [] };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const lost = isWorld(path) ? 'its maps are not joined' : 'its classes have no defaults';
    const message = `This file cannot be read, so ${lost}. ${error.message}`;
    const place = { file: path, owner: path, ...positionsIn(text)(error.offset) };
    return { path, data: null, problems: [{ ...place, severity: 'warning', message }] };
  }
});

export const sideFilesIn = (files: Files, paths: readonly string[]): SideFile[] =>
  paths
    .filter((path) => isWorld(path) || isTiledProject(path))
    .map((path) => readSideFile(files.get(path)!, path));
